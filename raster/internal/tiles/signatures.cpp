#include "dailies/raster/internal/tiles/signatures.h"

#include <xxhash.h>

#include <string>
#include <type_traits>
#include <utility>

#include "dailies/raster/program.h"

namespace dailies::raster {
namespace {

/// Hashes values field by field, so that padding plays no part.
class Signer {
public:
    template <class... Values>
    uint64_t sign(const Values&... values) {
        _bytes.clear();
        addAll(values...);
        return XXH3_64bits(_bytes.data(), _bytes.size());
    }

private:
    template <class T>
    static constexpr bool kIsPlain = std::has_unique_object_representations_v<T> || std::is_same_v<T, float>;

    template <class... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

    template <class T>
    void add(const T& value) {
        static_assert(kIsPlain<T> && !std::is_pointer_v<T>, "a type with padding or pointers needs its fields listed");
        _bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
    }
    template <size_t kCount>
    void add(const std::array<float, kCount>& values) {
        _bytes.append(reinterpret_cast<const char*>(values.data()), sizeof(values));
    }
    template <class T>
    void add(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values) add(value);
    }
    template <class T>
    void add(const std::optional<T>& value) {
        value ? addAll(true, *value) : add(false);
    }
    template <class T>
    void add(const std::shared_ptr<const T>& value) {
        value ? addAll(true, *value) : add(false);
    }
    void add(const Texture& texture) {
        addAll(texture.hash(), texture.format(), texture.faceCount(), texture.levelCount());
    }
    void add(const Program& program) { add(program.hash); }

// A field that is added to one of these types stops this file from compiling until it is listed here.
#define DAILIES_SIGN_FIELDS(Type, ...)     \
    void add(const Type& value) {          \
        const auto& [__VA_ARGS__] = value; \
        addAll(__VA_ARGS__);               \
    }
    DAILIES_SIGN_FIELDS(Clear, color, depth, stencil, stencilMask, scissor)
    DAILIES_SIGN_FIELDS(Depth, test, write, biasUnits, biasSlope, atNearPlane, atFarPlane)
    DAILIES_SIGN_FIELDS(AlphaTest, test, reference)
    DAILIES_SIGN_FIELDS(State, viewport, scissor, cull, polygonMode, lineWidth, pointSize, alphaTest, stencil, depth,
                        blend, colorMask, backStencil, frontIsClockwise, pointSprites)
    DAILIES_SIGN_FIELDS(Combine, operation, first, second, weight, constant)
    DAILIES_SIGN_FIELDS(TextureUnit, texture, sampler, coordinates, uvSet, transform, color, alpha)
    DAILIES_SIGN_FIELDS(Fog, mode, color, start, end, density)
    DAILIES_SIGN_FIELDS(AttributeSource, kind, index, constant)
    DAILIES_SIGN_FIELDS(Light, kind, position, direction, diffuse, specular, attenuation, inverseRange, cosInner,
                        cosOuter, spotExponent)
    DAILIES_SIGN_FIELDS(Lighting, rate, ambientLight, lights, ambient, diffuse, specular, emissive, shininess, tracking,
                        twoSided)
    DAILIES_SIGN_FIELDS(Material, units, tint, lighting, flat, effect, glow, fog, program, uniforms, attributes)
#undef DAILIES_SIGN_FIELDS

    std::string _bytes;
};

/// Goes on from `signature` with one primitive. Its number within its draw changes no pixel, and is left out.
uint64_t withPrimitive(uint64_t signature, const Batch& batch, const PrimitiveRun& run, size_t index) {
    if (run.kind == PrimitiveRun::Kind::Sprites) {
        Sprite sprite = batch.sprites[index];
        sprite.primitive = 0;
        return XXH3_64bits_withSeed(&sprite, sizeof(sprite), signature);
    }
    for (const int32_t corner : batch.triangles[index].corners)
        signature = XXH3_64bits_withSeed(&batch.vertices[corner], run.vertexStride() * sizeof(float), signature);
    return signature;
}

}  // namespace

void TileSignatures::begin(const DrawList& list, size_t batchCount) {
    const uint64_t target =
        Signer().sign(list.width, list.height, list.hasDepth, list.hasStencil, list.colorBits, list.samples);
    _grid = {list.width, list.height};
    if (std::exchange(_targetSignature, target) != target) _tiles.assign(_grid.count(), {});
    _runs.resize(batchCount);
}

void TileSignatures::signRuns(const DrawList& list, const Batch& batch, size_t index) {
    Signer signer;
    const Material* material = nullptr;
    uint64_t ofMaterial = 0;
    _runs[index].clear();
    for (const PrimitiveRun& run : batch.runs) {
        if (run.kind == PrimitiveRun::Kind::Clear) {
            _runs[index].push_back(signer.sign(std::get<Clear>(list.steps[run.step])));
            continue;
        }
        const DrawPlan& plan = *run.plan;
        if (std::exchange(material, plan.material) != plan.material) ofMaterial = signer.sign(*material);
        _runs[index].push_back(signer.sign(ofMaterial, plan.state(), plan.draw->topology, plan.mirrors, run.kind,
                                           run.varyingCount, run.sharedColor, run.sharedAlpha));
    }
}

bool TileSignatures::hasChanged(const TileTask& task, std::vector<TileRun>& scratch) {
    gatherRuns(task, scratch);
    uint64_t signature = 0;
    size_t batch = 0;
    for (const TileRun& part : scratch) {
        while (&task.batches[batch].batch != part.batch) ++batch;
        const PrimitiveRun& run = *part.run;
        const uint64_t ofRun = _runs[batch][&run - part.batch->runs.data()];
        if (run.kind == PrimitiveRun::Kind::Clear) {
            signature = XXH3_64bits_withSeed(&ofRun, sizeof(ofRun), signature);
            continue;
        }
        for (const BinEntry entry : part.entries)
            signature = withPrimitive(signature + ofRun, *part.batch, run, run.first + (entry & kPlaceMask));
    }
    TileState& tile = _tiles[task.tile];
    return tile.hasChanged = std::exchange(tile.signature, signature) != signature;
}

std::vector<PixelRect> TileSignatures::changes() const {
    std::vector<PixelRect> changes;
    for (int tile = 0; tile < _grid.count(); ++tile) {
        if (!_tiles[tile].hasChanged) continue;
        const Box box = _grid.boxOf(tile);
        if (box.left > 0 && _tiles[tile - 1].hasChanged)
            changes.back().width += box.width();
        else
            changes.push_back({box.left, _grid.height - box.top, box.width(), box.height()});
    }
    return changes;
}

}  // namespace dailies::raster
