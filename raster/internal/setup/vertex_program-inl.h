// The vertex stage of a compiled program.
#if defined(DAILIES_SETUP_VERTEX_PROGRAM_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_VERTEX_PROGRAM_INL_H
#undef DAILIES_SETUP_VERTEX_PROGRAM_INL_H
#else
#define DAILIES_SETUP_VERTEX_PROGRAM_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/machine/machine-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/setup/vertices-inl.h"

DAILIES_BEGIN_LANES

DAILIES_INLINE std::array<Int, 4> wordsOf(Real x, Real y, Real z, Real w) {
    return {asInt(x), asInt(y), asInt(z), asInt(w)};
}

inline std::array<Int, 4> readAttribute(const Geometry& geometry, const AttributeSource& source, Int index) {
    using Kind = AttributeSource::Kind;
    if (source.kind == Kind::Generic && source.index < geometry.attributes.size())
        return gather4(geometry.attributes[source.index]->data(), index << 2);
    if (source.kind == Kind::Normal && !geometry.normals.empty()) {
        const Real3 normal = readNormals(geometry, index);
        return wordsOf(normal.x, normal.y, normal.z, 1.0f);
    }
    if (source.kind == Kind::Uv && geometry.hasFurtherUvs(source.index)) {
        const std::array<Int, 4> words = gatherItems(geometry.furtherUvs[source.index - 1], index);
        return wordsOf(asReal(words[0]), asReal(words[1]), 0.0f, 1.0f);
    }
    const bool isInVertex =
        source.kind == Kind::Position || source.kind == Kind::Color || (source.kind == Kind::Uv && source.index == 0);
    if (!isInVertex || geometry.vertices.empty())
        return wordsOf(source.constant[0], source.constant[1], source.constant[2], source.constant[3]);

    const SourceVertices vertices = readVertices(geometry, index);
    if (source.kind == Kind::Uv) return wordsOf(vertices.u, vertices.v, 0.0f, 1.0f);
    const Color value = source.kind == Kind::Color ? toColor(vertices.color) : Color{vertices.position, 1.0f};
    return wordsOf(value.rgb.x, value.rgb.y, value.rgb.z, value.alpha);
}

class VertexProgramStage {
public:
    VertexProgramStage(const BoundShader& shader, const Geometry& geometry)
        : _machine(shader), _material(*shader.material), _geometry(geometry) {}

    /// Runs on `count` vectors, at most kMachineVectors. `indicesOf(vector)` names their vertices.
    template <class Indices>
    void run(size_t count, const Indices& indicesOf) {
        for (size_t vector = 0; vector < count; ++vector) setInputs(vector, indicesOf(vector));
        _machine.run(count);
    }

    DAILIES_INLINE ClipPosition clipPosition(size_t vector) const {
        const auto component = [&](uint32_t i)
                                   DAILIES_INLINE_LAMBDA { return outputOf(kOutputFirstComponent + i, vector); };
        return {component(0), component(1), component(2), component(3)};
    }

    DAILIES_INLINE Real varying(uint32_t index, size_t vector) const {
        return outputOf(kFirstVaryingOutput + index, vector);
    }

private:
    DAILIES_INLINE Real outputOf(uint32_t id, size_t vector) const { return asReal(_machine.output(id)[vector]); }

    void setInputs(size_t vector, Int index) {
        const std::span<const Instruction> inputs = _machine.inputs();
        std::array<Int, 4> attribute{0, 0, 0, 0};
        for (size_t i = 0, slotRead = SIZE_MAX; i < inputs.size(); ++i) {
            const uint32_t id = inputs[i].immediate;
            if (id < kFirstUserInput) {
                _machine.setInput(i, vector, id == kInputActive ? Int(-1) : index);
                continue;
            }
            const size_t slot = (id - kFirstUserInput) / 4;
            if (std::exchange(slotRead, slot) != slot)
                attribute = readAttribute(
                    _geometry, slot < _material.attributes.size() ? _material.attributes[slot] : AttributeSource{},
                    index);
            _machine.setInput(i, vector, attribute[(id - kFirstUserInput) % 4]);
        }
    }

    Machine _machine;
    const Material& _material;
    const Geometry& _geometry;
};

DAILIES_END_LANES

#endif
