// The vertex stage of the built-in program, a vector of vertices at a time.
#if defined(DAILIES_SETUP_VERTICES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_VERTICES_INL_H
#undef DAILIES_SETUP_VERTICES_INL_H
#else
#define DAILIES_SETUP_VERTICES_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/lighting-inl.h"

DAILIES_BEGIN_LANES

inline constexpr int kWordsPerVertex = sizeof(Vertex) / sizeof(int32_t);

struct SourceVertices {
    Real3 position;
    Int color;
    Real u, v;
};

DAILIES_INLINE SourceVertices readVertices(const Geometry& geometry, Int index) {
    const Int start = index * kWordsPerVertex;
    const std::array<Int, 4> front = gather4(geometry.vertices.data(), start);
    const std::array<Int, 4> back = gather4(&geometry.vertices[0].position[2], start);
    return {{asReal(front[0]), asReal(front[1]), asReal(front[2])}, front[3], asReal(back[2]), asReal(back[3])};
}

/// Reads items of fewer than four floats without passing the end of their array.
template <size_t kSize>
DAILIES_INLINE std::array<Int, 4> gatherItems(const std::vector<std::array<float, kSize>>& items, Int index) {
    if (all(index < static_cast<int32_t>(items.size()) - 1)) return gather4(items.data(), index * int32_t{kSize});
    const PerLane<int32_t> indices = lanesOf(index);
    PerLane<Float4> copies{};
    for (int lane = 0; lane < kLanes; ++lane) std::memcpy(&copies[lane], &items[indices[lane]], kSize * sizeof(float));
    return gather4(copies.data(), laneIndex() * 4);
}

DAILIES_INLINE Real3 readNormals(const Geometry& geometry, Int index) {
    if (geometry.normals.empty()) return spread(Float3{0, 0, 1});
    const std::array<Int, 4> words = gatherItems(geometry.normals, index);
    return {asReal(words[0]), asReal(words[1]), asReal(words[2])};
}

struct Uv {
    Real u, v;
};

DAILIES_INLINE Uv transformUv(const TextureUnit& unit, const Uv& uv) {
    const std::array<float, 6>& m = unit.transform;
    return {uv.u * m[0] + uv.v * m[1] + m[2], uv.u * m[3] + uv.v * m[4] + m[5]};
}

/// OpenGL's sphere map.
DAILIES_INLINE Uv reflectionUv(const Real3& eye, const Real3& normal) {
    const Real3 view = normalize(eye), reflected = view - normal * (2.0f * dot(normal, view));
    const Real scale = 0.5f / length({reflected.x, reflected.y, reflected.z + 1.0f});
    return {reflected.x * scale + 0.5f, reflected.y * scale + 0.5f};
}

/// Writes a whole vector of a run's vertices and clip positions, and up to three floats beyond. `varyings` can be read
/// in whole groups of four.
DAILIES_INLINE void writeVertices(const PrimitiveRun& run, const ClipPosition& clip, const Real* varyings,
                                  float* vertices, Float4* clipPositions) {
    // The last group of varyings may spill into the next vertex, whose position is written later.
    const int stride = run.vertexStride();
    for (int i = 0; i < run.varyingCount; i += 4) {
        const Real* group = varyings + i;
        scatter4({asInt(group[0]), asInt(group[1]), asInt(group[2]), asInt(group[3])}, vertices + kVertexVaryings + i,
                 stride);
    }
    const Int outcode = outcodeOf(*run.plan, clip);
    const ScreenPosition screen = project(*run.plan, clip);
    const Real inverseW = select(outcode == 0, screen.inverseW, -toReal(outcode));
    scatter4({asInt(screen.depth), screen.point.x, screen.point.y, asInt(inverseW)}, vertices, stride);
    scatter4({asInt(clip.x), asInt(clip.y), asInt(clip.z), asInt(clip.w)}, clipPositions, 4);
}

/// A vector of vertices on its way through the stage.
class VertexStage {
public:
    explicit VertexStage(const PrimitiveRun& run) : _run(run), _plan(*run.plan), _geometry(*run.plan->draw->geometry) {}

    void process(Int index, float* vertices, Float4* clipPositions) {
        const SourceVertices source = readVertices(_geometry, index);
        _uv = {source.u, source.v};
        if (_run.interpolatesColor()) _color = toColor(source.color);
        if (_plan.needsEyeSpace) toEyeSpace(source.position, readNormals(_geometry, index));
        setCoordinates(index);
        if (_run.interpolatesColor()) setColors();
        writeVertices(_run, transform(_plan.modelViewProjection, source.position), _varyings, vertices, clipPositions);
    }

private:
    DAILIES_INLINE void toEyeSpace(const Real3& position, const Real3& normal) {
        const Matrix& modelView = _plan.draw->modelView;
        const std::array<Float3, 3>& rows = _plan.normalMatrix;
        _eye = {transformRow(modelView, 0, position), transformRow(modelView, 1, position),
                transformRow(modelView, 2, position)};
        _normal = {dot(spread(rows[0]), normal), dot(spread(rows[1]), normal), dot(spread(rows[2]), normal)};

        const Layout& layout = _plan.layout;
        if (layout.normal != Layout::kAbsent) write3(_normal, _varyings + layout.normal);
        if (layout.eye != Layout::kAbsent) write3(_eye, _varyings + layout.eye);
        // As in Mesa, a vertex behind the eye counts as being that far in front.
        if (layout.fogDepth != Layout::kAbsent) _varyings[layout.fogDepth] = abs(_eye.z);
    }

    /// A set that the geometry lacks is set 0.
    DAILIES_INLINE Uv coordinatesFor(const TextureUnit& unit, Int index) const {
        if (unit.coordinates == TextureUnit::Coordinates::SphereMap) return reflectionUv(_eye, normalize(_normal));
        if (!_geometry.hasFurtherUvs(unit.uvSet)) return _uv;
        const std::array<Int, 4> words = gatherItems(_geometry.furtherUvs[unit.uvSet - 1], index);
        return {asReal(words[0]), asReal(words[1])};
    }

    DAILIES_INLINE void setUv(size_t place, const Uv& uv) {
        _varyings[place] = uv.u;
        _varyings[place + 1] = uv.v;
    }

    DAILIES_INLINE void setCoordinates(Int index) {
        const std::vector<TextureUnit>& units = _plan.material->units;
        for (size_t i = 0; i < units.size(); ++i) setUv(2 * i, transformUv(units[i], coordinatesFor(units[i], index)));
        if (_plan.layout.uv != Layout::kAbsent) setUv(_plan.layout.uv, _uv);
    }

    void lightSide(const Real3& normal, int colorPlace, int specularPlace) {
        const LitColor lit = illuminate(*_plan.lighting, _plan.hasHighlights, _eye, normal, _color);
        write3(saturate(lit.color.rgb), _varyings + colorPlace);
        _varyings[_plan.layout.color + 3] = saturate(lit.color.alpha);
        if (specularPlace != Layout::kAbsent) write3(saturate(lit.specular), _varyings + specularPlace);
    }

    DAILIES_INLINE void setColors() {
        const Layout& layout = _plan.layout;
        if (_plan.lightsVertices()) {
            const Real3 normal = normalize(_normal);
            lightSide(normal, layout.color, layout.specular);
            if (layout.backColor != Layout::kAbsent) lightSide(-normal, layout.backColor, layout.backSpecular);
        } else {
            write3(_color.rgb, _varyings + layout.color);
            _varyings[layout.color + 3] = _color.alpha;
        }
    }

    Real3 _eye, _normal;
    Color _color;
    Uv _uv;
    Real _varyings[Layout::kMaxBuiltInVaryings];
    const PrimitiveRun& _run;
    const DrawPlan& _plan;
    const Geometry& _geometry;
};

DAILIES_END_LANES

#endif
