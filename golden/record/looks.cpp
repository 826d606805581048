#include "dailies/golden/record/internal/looks.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <type_traits>
#include <utility>

#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/golden/record/shared/mixing.h"
#include "dailies/golden/trace/shared/programs.h"
#include "dailies/raster/program.h"

namespace dailies::golden {
namespace {

/// Keeps 16 bits of the mantissa, so that a game's last-bit differences between compilers seldom show.
/// Processors disagree on the bits of a NaN, and a zero's sign depends on how it was reached.
uint32_t roughBits(float value) {
    return std::isnan(value) ? 1 : (std::bit_cast<uint32_t>(value + 0.0f) + 0x40) & ~uint32_t{0x7f};
}

/// Rounds to the nearest sixteenth.
uint32_t sixteenths(float value) {
    constexpr float kFarthest = 1 << 17, kRounder = 3 << 18;  // Floats near the second are a sixteenth apart.
    return std::abs(value) < kFarthest ? std::bit_cast<uint32_t>(value + kRounder) : roughBits(value);
}

template <class Value>
void mixIn(uint64_t& hash, const Value& value) {
    if constexpr (std::is_same_v<Value, float>) {
        hash = mixed(hash, roughBits(value));
    } else if constexpr (std::is_same_v<Value, raster::Rgba8>) {
        hash = mixed(hash, std::bit_cast<uint32_t>(value));
    } else if constexpr (std::is_same_v<Value, raster::PixelRect>) {
        for (const int part : {value.x, value.y, value.width, value.height}) mixIn(hash, part);
    } else if constexpr (std::is_scalar_v<Value>) {
        hash = mixed(hash, static_cast<uint64_t>(value));
    } else if constexpr (requires { value.has_value(); }) {
        if (value) mixIn(hash, *value);
    } else {
        for (const auto& element : value) mixIn(hash, element);
    }
}

void mixAll(uint64_t& hash, const auto&... values) { (mixIn(hash, values), ...); }

void addState(const raster::State& state, Look& look) {
    mixAll(look.place, state.viewport, state.scissor, state.cull, state.polygonMode, state.lineWidth, state.pointSize);
    for (const raster::BlendRule rule : {state.blend.color, state.blend.alpha})
        mixAll(look.colour, rule.source, rule.dest, rule.equation);
    for (const raster::Stencil& stencil : {state.stencil, state.backStencil.value_or(state.stencil)})
        mixAll(look.colour, stencil.test, stencil.reference, stencil.readMask, stencil.writeMask, stencil.onFail,
               stencil.onDepthFail, stencil.onPass);
    const auto [r, g, b, a] = state.colorMask;
    mixAll(look.colour, state.blend.constant, state.alphaTest.test, state.alphaTest.reference, state.depth.test,
           state.depth.write, state.depth.biasUnits, state.depth.biasSlope, r, g, b, a);
}

void addLighting(const raster::Lighting& lit, uint64_t& hash) {
    mixAll(hash, lit.rate, lit.ambientLight, lit.ambient, lit.diffuse, lit.specular, lit.emissive, lit.shininess);
    for (const raster::Light& light : lit.lights)
        mixAll(hash, light.kind, light.position, light.direction, light.diffuse, light.specular, light.attenuation,
               light.inverseRange, light.cosInner, light.cosOuter, light.spotExponent);
}

/// A matrix is taken to place things, and any other uniform to colour them.
void addUniforms(const raster::Material& material, Look& look) {
    for (const raster::Variable& uniform : material.program->uniforms) {
        const size_t words = size_t{uniform.wordsPerElement()} * uniform.count;
        if (uniform.isSampler() || uniform.offset + words > material.uniforms.size()) continue;
        uint64_t& hash = uniform.columns > 1 ? look.place : look.colour;
        for (const uint32_t word : std::span(material.uniforms).subspan(uniform.offset, words))
            mixIn(hash, uniform.type == raster::Variable::Type::Float ? roughBits(std::bit_cast<float>(word)) : word);
    }
    for (const raster::AttributeSource& source : material.attributes)
        if (source.kind == raster::AttributeSource::Kind::Constant) mixIn(look.colour, source.constant);
}

/// The draws into a render target are hashed in the frame that makes them, so it need not be drawn.
uint64_t wholeHashOf(const raster::Texture* texture) {
    return texture == nullptr || texture->isRenderTarget() ? 0 : texture->hash();
}

/// The draw's first texture, if its vertices say which part of that it shows.
const raster::Texture* atlasOf(const raster::Draw& draw) {
    const std::vector<raster::TextureUnit>& units = materialOf(draw).units;
    if (units.empty() || draw.geometry->vertices.empty()) return nullptr;
    const raster::TextureUnit& unit = units.front();
    const bool isPlain = unit.coordinates == raster::TextureUnit::Coordinates::FromVertex && unit.uvSet == 0 &&
                         unit.transform == std::array<float, 6>{1, 0, 0, 0, 1, 0};
    return isPlain && unit.texture && !unit.texture->isRenderTarget() ? unit.texture.get() : nullptr;
}

raster::Matrix productOf(const raster::Matrix& a, const raster::Matrix& b) {
    raster::Matrix product{};
    for (size_t i = 0; i < product.size(); ++i)
        for (size_t k = 0; k < 4; ++k) product[i] += a[4 * k + i % 4] * b[i / 4 * 4 + k];
    return product;
}

/// The corners of a submission's primitives, in order.
class Corners {
public:
    Corners(const raster::Draw& draw, const Submission& submission)
        : geometry(*draw.geometry),
          areQuads(draw.topology == raster::Topology::Quads),
          first(draw.first + submission.firstPrimitive * formats::cornersOf(draw.topology)),
          count(submission.primitiveCount * formats::cornersOf(draw.topology)) {}

    size_t indexOf(size_t corner) const { return areQuads ? first + corner : geometry.indices[first + corner]; }
    const raster::Vertex& operator[](size_t corner) const { return geometry.vertices[indexOf(corner)]; }

    const raster::Geometry& geometry;
    const bool areQuads;
    const size_t first, count;
};

/// Each quad, or else all the corners together, shows one rectangle of the atlas.
uint64_t hashTexturing(const Corners& corners, const raster::Texture* atlas, TexelHashes& texels) {
    uint64_t hash = 0;
    if (atlas == nullptr) {
        for (size_t i = 0; i < corners.count; ++i) mixIn(hash, corners[i].uv);
        return hash;
    }
    constexpr float kSlack = 1.0f / 64;
    const auto width = static_cast<float>(atlas->width()), height = static_cast<float>(atlas->height());
    const size_t patch = corners.areQuads ? 4 : corners.count;
    for (size_t start = 0; start < corners.count; start += patch) {
        float left = width, right = 0, top = height, bottom = 0;
        for (size_t i = start; i < start + patch; ++i) {
            const float u = corners[i].uv[0] * width, v = corners[i].uv[1] * height;
            left = std::min(left, u), right = std::max(right, u), top = std::min(top, v), bottom = std::max(bottom, v);
        }
        raster::PixelRect region{0, 0, atlas->width(), atlas->height()};
        if (left > -kSlack && top > -kSlack && right < width + kSlack && bottom < height + kSlack) {
            const int x = std::min(static_cast<int>(left + kSlack), region.width - 1);
            const int y = std::min(static_cast<int>(top + kSlack), region.height - 1);
            region = {x, y, std::clamp(static_cast<int>(right + 1 - kSlack) - x, 1, region.width - x),
                      std::clamp(static_cast<int>(bottom + 1 - kSlack) - y, 1, region.height - y)};
        }
        hash = mixed(hash, texels.of(*atlas, region));
        for (size_t i = start; i < start + patch; ++i)
            hash = mixed(hash, uint64_t{sixteenths(corners[i].uv[0] * width - region.x)} << 32 |
                                   sixteenths(corners[i].uv[1] * height - region.y));
    }
    return hash;
}

/// Whether a fragment with this vertex colour leaves its pixel as it is.
bool leavesNoMark(const raster::State& state, raster::Rgba8 colour) {
    using enum raster::BlendFactor;
    const raster::BlendRule& rule = state.blend.color;
    return colour.a == 0 && (rule.source == SourceAlpha || (colour.r | colour.g | colour.b) == 0) &&
           (rule.dest == One || rule.dest == OneMinusSourceAlpha) && rule.equation == raster::BlendEquation::Add &&
           !state.depth.write && state.stencil.test == raster::Compare::Always;
}

std::optional<Look> lookWhereItLands(const raster::Draw& draw, const Corners& corners, const raster::Matrix& m) {
    const raster::State& state = draw.state;
    const float halfWidth = state.viewport.width / 2.0f, halfHeight = state.viewport.height / 2.0f;
    const bool hasDepth = state.depth.test != raster::Compare::Always || state.depth.write;
    // Lines and points reach beyond their corners.
    unsigned sidesPassed = formats::cornersOf(draw.topology) >= 3 ? 0b1111 : 0;
    bool isClear = true;
    Look look;
    for (size_t i = 0; i < corners.count; ++i) {
        const raster::Vertex& vertex = corners[i];
        const raster::Float3& at = vertex.position;
        const auto row = [&](size_t r) { return m[r] * at[0] + m[4 + r] * at[1] + m[8 + r] * at[2] + m[12 + r]; };
        const float x = row(0), y = row(1), w = row(3);
        sidesPassed &= unsigned{x < -w} | unsigned{x > w} << 1 | unsigned{y < -w} << 2 | unsigned{y > w} << 3;
        look.place = mixed(look.place, uint64_t{sixteenths(x / w * halfWidth)} << 32 | sixteenths(y / w * halfHeight));
        if (hasDepth) mixIn(look.place, row(2) / w);
        mixIn(look.colour, vertex.color);
        isClear = isClear && leavesNoMark(state, vertex.color);
    }
    return sidesPassed != 0 || isClear ? std::nullopt : std::optional(look);
}

Look lookInOwnSpace(const Corners& corners) {
    const raster::Geometry& geometry = corners.geometry;
    Look look;
    for (size_t i = 0; i < corners.count; ++i) {
        const size_t index = corners.indexOf(i);
        for (const raster::AttributeArray& attribute : geometry.attributes) mixIn(look.place, (*attribute)[index]);
        if (geometry.vertices.empty()) continue;
        mixIn(look.place, geometry.vertices[index].position);
        mixIn(look.colour, geometry.vertices[index].color);
    }
    return look;
}

}  // namespace

void Look::add(const Look& other) {
    *this = {mixed(place, other.place), mixed(colour, other.colour), mixed(texture, other.texture)};
}

uint64_t Look::whole() const { return mixed(mixed(mixed(0, place), colour), texture); }

Look lookOf(const raster::Clear& clear) {
    Look look;
    mixIn(look.place, clear.scissor);
    mixAll(look.colour, clear.color, clear.depth, clear.stencil);
    return look;
}

uint64_t TexelHashes::of(const raster::Texture& texture, const raster::PixelRect& region) {
    constexpr size_t kMostRegions = 1 << 18, kMostCopiedTexels = 1 << 26;
    const uint64_t whole = texture.hash();
    if (region.width == texture.width() && region.height == texture.height()) return whole;
    uint64_t key = whole;
    mixIn(key, region);
    if (const auto known = _regions.find(key); known != _regions.end()) return known->second;

    if (_regions.size() >= kMostRegions) _regions.clear();
    if (!_copies.contains(whole)) {
        if (_copiedTexels >= kMostCopiedTexels) _copies.clear(), _copiedTexels = 0;
        _copiedTexels += _copies.emplace(whole, texture.read()).first->second.pixelCount();
    }
    const raster::Bitmap& copy = _copies.at(whole);
    uint64_t hash = 0;
    for (int y = region.y; y < region.y + region.height; ++y)
        hash = XXH3_64bits_withSeed(copy.row(y) + region.x, region.width * sizeof(raster::Rgba8), hash);
    return _regions[key] = hash;
}

void LookReader::beginFrame() {
    _meshes.clear();
    _styled = nullptr;
}

std::optional<Look> LookReader::read(const raster::DrawList& target, const Submission& submission) {
    constexpr size_t kMostCornersOfAFlatThing = 384;
    const raster::Step& step = target.steps[submission.step];
    if (const auto* clear = std::get_if<raster::Clear>(&step)) return lookOf(*clear);
    const auto& draw = std::get<raster::Draw>(step);
    const Corners corners(draw, submission);
    if (corners.count == 0) return std::nullopt;
    if (std::exchange(_styled, &draw) != &draw) {
        _style = styleOf(draw);
        _toClip = productOf(draw.projection, draw.modelView);
    }

    const raster::Material& material = materialOf(draw);
    const bool isTextured = !material.units.empty() && !corners.geometry.vertices.empty();
    const auto withTexturing = [&](Look look) {
        if (isTextured) look.texture = hashTexturing(corners, atlasOf(draw), _texels);
        return look;
    };
    Look look = _style;
    if (!material.program && !material.lighting && (corners.areQuads || corners.count <= kMostCornersOfAFlatThing)) {
        const std::optional<Look> landed = lookWhereItLands(draw, corners, _toClip);
        if (!landed) return std::nullopt;
        look.add(withTexturing(*landed));
        return look;
    }
    const auto [mesh, isNew] = _meshes.try_emplace({&corners.geometry, corners.first, corners.count, atlasOf(draw)});
    if (isNew) mesh->second = withTexturing(lookInOwnSpace(corners));
    look.add(mesh->second);
    if (!material.program) mixIn(look.place, _toClip);
    return look;
}

Look LookReader::styleOf(const raster::Draw& draw) {
    const raster::Material& material = materialOf(draw);
    Look look;
    addState(draw.state, look);
    for (const raster::TextureUnit& unit : material.units) {
        const raster::Sampler& sampler = unit.sampler;
        const bool isAtlas = &unit == material.units.data() && atlasOf(draw) != nullptr;
        mixAll(look.texture, isAtlas ? 0 : wholeHashOf(unit.texture.get()), unit.transform, sampler.minify,
               sampler.magnify, sampler.mip, sampler.wrapU, sampler.wrapV);
        for (const raster::Combine& combine : {unit.color, unit.alpha})
            mixAll(look.colour, combine.operation, combine.first, combine.second, combine.constant);
    }
    if (material.program) {
        mixIn(look.colour, hashOf(draw));
        addUniforms(material, look);
        return look;
    }
    mixAll(look.colour, material.tint, material.effect, material.glow, material.flat);
    if (material.lighting) addLighting(*material.lighting, look.colour);
    if (const auto& fog = material.fog) mixAll(look.colour, fog->mode, fog->color, fog->start, fog->end, fog->density);
    return look;
}

/// A trace's hashes of the shaders, unlike the program's own, are the same whatever the line ends.
uint64_t LookReader::hashOf(const raster::Draw& drawWithProgram) {
    const auto [entry, isNew] = _programs.try_emplace(materialOf(drawWithProgram).program->hash);
    if (isNew) {
        const TraceProgram traced = ProgramTracer().trace(drawWithProgram);
        mixAll(entry->second, traced.vertex.hash, traced.fragment.hash);
    }
    return entry->second;
}

}  // namespace dailies::golden
