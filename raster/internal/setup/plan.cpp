#include "dailies/raster/internal/setup/plan.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <stdexcept>

#include "dailies/raster/internal/target_memory.h"
#include "dailies/raster/internal/texture_storage.h"
#include "dailies/raster/placement.h"

namespace dailies::raster {
namespace {

/// Takes NaN to 0.
double saturate(double value) { return value > 0 ? std::min(value, 1.0) : 0; }

float halfDepthOf(float depth) { return static_cast<float>(saturate(depth) * kFarDepth / 2); }

Matrix multiply(const Matrix& a, const Matrix& b) {
    if (b == kIdentity) return a;
    Matrix product;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 4; ++row) {
            double sum = 0;
            for (int k = 0; k < 4; ++k) sum += static_cast<double>(a[4 * k + row]) * b[4 * column + k];
            product[4 * column + row] = static_cast<float>(sum);
        }
    }
    return product;
}

/// Sets the inverse transpose, scaled so that its largest entry is 1. A flattened model has one too.
void planNormals(const Matrix& matrix, DrawPlan& plan) {
    const auto at = [&](int row, int column) -> double { return matrix[4 * (column % 3) + row % 3]; };
    double cofactors[3][3], largest = 0, determinant = 0;
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            cofactors[i][j] = at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1);
            largest = std::max(largest, std::abs(cofactors[i][j]));
        }
        determinant += at(i, 0) * cofactors[i][0];
    }
    plan.mirrors = determinant < 0;
    const double scale = largest > 0 ? (plan.mirrors ? -1 : 1) / largest : 0;
    for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j) plan.normalMatrix[i][j] = static_cast<float>(cofactors[i][j] * scale);
}

ViewportAxis planAxis(int start, int length, int targetLength) {
    // As in OpenGL there is a largest viewport. Within it, floats place a vertex to a pixel or better.
    constexpr int kLimit = 1 << 20;
    const double half = std::clamp(length, 1, kLimit) / 2.0, centre = std::clamp(start, -kLimit, kLimit) + half;
    const double middle = targetLength / 2.0;
    return {static_cast<float>(half * kSubsteps), static_cast<float>(centre * kSubsteps),
            static_cast<float>((middle - kGuardBand - centre) / half),
            static_cast<float>((middle + kGuardBand - centre) / half)};
}

bool makesHighlights(const Lighting& lighting) {
    return lighting.specular != Float3{} &&
           std::ranges::any_of(lighting.lights, [](const Light& light) { return light.specular != Float3{}; });
}

Layout planLayout(const Program& program) {
    const auto placeOf = [](std::optional<uint32_t> varying) {
        return varying ? static_cast<int>(*varying) : Layout::kAbsent;
    };
    return {.firstFlat = static_cast<int>(program.varyingCount - program.flatCount),
            .pointSize = placeOf(program.pointSizeVarying),
            .pointCoordinate = placeOf(program.pointCoordinateVarying),
            .color = static_cast<int>(program.varyingCount)};
}

Layout planLayout(const Material& material, const Lighting* lighting, bool highlights) {
    if (material.program) return planLayout(*material.program);
    int next = 2 * static_cast<int>(material.units.size());
    const auto take = [&](bool needed, int count) { return needed ? (next += count) - count : Layout::kAbsent; };
    const bool perPixel = lighting && lighting->rate == Lighting::Rate::PerPixel, perVertex = lighting && !perPixel;

    const auto hasPosition = [](const Light& light) { return light.kind != Light::Kind::Directional; };

    Layout layout;
    layout.uv = take(material.effect == Effect::Disc, 2);
    layout.normal = take(perPixel, 3);
    layout.eye = take(perPixel && (highlights || std::ranges::any_of(lighting->lights, hasPosition)), 3);
    layout.fogDepth = take(material.fog.has_value(), 1);
    if (material.flat) layout.firstFlat = next;
    layout.specular = take(perVertex && highlights, 3);
    layout.backSpecular = take(perVertex && highlights && lighting->twoSided, 3);
    layout.backColor = take(perVertex && lighting->twoSided, 3);
    layout.color = next;
    return layout;
}

bool onlyModulates(const Material& material, Effect butFor = Effect::None) {
    if (!std::ranges::all_of(material.tint, [](float channel) { return channel >= 0 && channel <= 1; })) return false;
    if (material.effect != butFor || material.fog || material.program) return false;
    return material.units.empty() || (material.units.size() == 1 && modulatesPrevious(material.units[0]));
}

/// A sprite's texture coordinates come straight from its vertices, and wrap by a mask or a clamp.
bool suitsSprites(const TextureUnit& unit) {
    const auto wraps = [](Wrap wrap, int size) {
        return wrap == Wrap::Clamp || (wrap == Wrap::Repeat && std::has_single_bit(static_cast<unsigned>(size)));
    };
    const Texels& texels = texelsOf(unit);
    return unit.coordinates == TextureUnit::Coordinates::FromVertex && unit.uvSet == 0 &&
           wraps(unit.sampler.wrapU, texels.width) && wraps(unit.sampler.wrapV, texels.height);
}

bool canMakeSprites(const DrawPlan& plan) {
    const Draw& draw = *plan.draw;
    // Triangles that use depth are a mesh, in which looking for quads would be a waste.
    const bool quads =
        draw.topology == Topology::Quads || (draw.topology == Topology::Triangles && !plan.tests.usesDepth());
    // A sprite's colour is rounded to bytes, which a tint would make show in its grey.
    const Material& material = *plan.material;
    const bool isPlain = plan.modulatesOnly || (onlyModulates(material, Effect::Grey) && !material.units.empty() &&
                                                material.tint == Float4{1, 1, 1, 1});
    return quads && isPlain && !draw.state.backStencil && !plan.lighting && !plan.shadesAtCentres &&
           draw.state.polygonMode == PolygonMode::Fill && std::ranges::all_of(plan.material->units, suitsSprites);
}

}  // namespace

Matrix modelViewProjectionOf(const Draw& draw) { return multiply(draw.projection, draw.modelView); }

DrawPlan::DrawPlan(const Draw& draw, const DrawList& list, NativeSet set)
    : draw(&draw),
      material(&materialOf(draw)),
      lighting(material->program ? nullptr : material->lighting.get()),
      modelViewProjection(modelViewProjectionOf(draw)),
      x(planAxis(draw.state.viewport.x, draw.state.viewport.width, list.width)),
      y(planAxis(draw.state.viewport.y, draw.state.viewport.height, list.height)),
      depthScale(halfDepthOf(draw.state.depth.atFarPlane) - halfDepthOf(draw.state.depth.atNearPlane)),
      depthOffset(halfDepthOf(draw.state.depth.atFarPlane) + halfDepthOf(draw.state.depth.atNearPlane)),
      viewport(crop({0, 0, list.width, list.height}, draw.state.viewport)),
      visible(crop(viewport, draw.state.scissor)),
      hasHighlights(lighting && makesHighlights(*lighting)),
      layout(planLayout(*material, lighting, hasHighlights)),
      tests(planTests(draw.state, list)),
      modulatesOnly(!lightsPixels() && !hasHighlights && onlyModulates(*material)) {
    if (material->program)
        shaders =
            std::make_unique<BoundShaders>(BoundShaders{{draw, Stage::Vertex, set}, {draw, Stage::Fragment, set}});
    if (!list.samples.empty()) {
        sampleReach = kSubsteps / 2;
        shadesAtCentres = tests.usesDepth() && isOpaque();
    }
    if (shaders) {
        mirrors = draw.state.frontIsClockwise;
        return;
    }
    const auto isSphereMap = [](const TextureUnit& unit) {
        return unit.coordinates == TextureUnit::Coordinates::SphereMap;
    };
    needsEyeSpace = lighting || material->fog || std::ranges::any_of(material->units, isSphereMap);
    if (needsEyeSpace) planNormals(draw.modelView, *this);
    combines = !std::ranges::all_of(material->units, modulatesPrevious);
    allowsSprites = canMakeSprites(*this);
    if (allowsSprites && !material->units.empty() && material->units[0].texture && !draw.state.blend.overwrites())
        alphaMap = material->units[0].texture->storage().alphaMap();
}

bool DrawPlan::copiesOpaqueFragments() const {
    const auto copies = [](const BlendRule& rule) {
        return rule.equation == BlendEquation::Add &&
               (rule.source == BlendFactor::One || rule.source == BlendFactor::SourceAlpha) &&
               (rule.dest == BlendFactor::Zero || rule.dest == BlendFactor::OneMinusSourceAlpha);
    };
    return writesAllChannels() && copies(state().blend.color) && copies(state().blend.alpha);
}

bool DrawPlan::ignoresClearFragments() const {
    const auto ignores = [](const BlendRule& rule) {
        const bool keepsDest = rule.dest == BlendFactor::One || rule.dest == BlendFactor::OneMinusSourceAlpha ||
                               rule.dest == BlendFactor::OneMinusSourceColor;
        const bool adds = rule.equation == BlendEquation::Add || rule.equation == BlendEquation::ReverseSubtract;
        return rule.equation == BlendEquation::Max || (adds && keepsDest);
    };
    return !tests.depthWrite && !tests.changesStencil && ignores(state().blend.color) && ignores(state().blend.alpha);
}

Tests planTests(const State& state, const DrawList& list) {
    Tests tests;
    tests.alpha = state.alphaTest.test;
    if (tests.alpha != Compare::Always) {
        const double level = saturate(state.alphaTest.reference) * 255, nearest = std::floor(level + 0.5);
        tests.alphaReference =
            static_cast<int>(std::abs(level - nearest) < 1e-3 ? 2 * nearest : 2 * std::floor(level) + 1);
    }
    if (list.hasDepth) {
        tests.depth = state.depth.test;
        tests.depthWrite = state.depth.write;
    }
    const Stencil& stencil = state.stencil;
    const bool canFail = stencil.test != Compare::Always;
    const bool keeps = stencil.onDepthFail == StencilOp::Keep && stencil.onPass == StencilOp::Keep &&
                       (stencil.onFail == StencilOp::Keep || !canFail);
    tests.changesStencil = list.hasStencil && !keeps && stencil.writeMask != 0;
    tests.usesStencil = tests.changesStencil || (list.hasStencil && canFail);
    return tests;
}

int quantizeDepth(float depth) { return static_cast<int>(std::lrint(saturate(depth) * kFarDepth)); }

void requireSize(int width, int height) {
    if (width < 0 || height < 0 || width > kMaxSide || height > kMaxSide)
        throw std::invalid_argument(
            fmt::format("cannot draw {}x{} pixels: each side must be from 0 to {}", width, height, kMaxSide));
}

}  // namespace dailies::raster
