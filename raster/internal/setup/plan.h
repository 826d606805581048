// What follows from a draw's state, worked out once before any of its primitives.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "dailies/raster/draw_list.h"
#include "dailies/raster/internal/box.h"
#include "dailies/raster/internal/machine/bound_shader.h"

namespace dailies::raster {

class AlphaMap;

/// Positions are snapped to this many steps per pixel, and texture coordinates to as many per texel.
inline constexpr int kSubsteps = 256;

/// Primitives are clipped only where they reach this many pixels from the middle of the target.
inline constexpr int kGuardBand = 16000;

/// The bits of an outcode. The first six name the planes that a vertex is beyond.
enum Outcode : int { kLeft = 1, kRight = 2, kBelow = 4, kAbove = 8, kNear = 16, kFar = 32, kNotFinite = 64 };

/// One axis of the way from normalised device coordinates to substeps.
struct ViewportAxis {
    float scale = 0, offset = 0;
    float guardLow = 0, guardHigh = 0;  ///< The guard band, in normalised device coordinates.
};

/// Where each interpolated value lies among a vertex's varyings. For the built-in program, unit i has its coordinates
/// at 2i.
struct Layout {
    static constexpr int kAbsent = -1;
    static constexpr int kMaxBuiltInVaryings = 48, kMaxVaryings = 4 * kMaxVaryingVectors + 1;

    int firstFlat = kMaxVaryings;  ///< From here on, all take the value at the primitive's last vertex.
    int pointSize = kAbsent, pointCoordinate = kAbsent;
    int uv = kAbsent;  ///< Set 0 as it came, for effects.
    int normal = kAbsent, eye = kAbsent, fogDepth = kAbsent;
    int specular = kAbsent, backSpecular = kAbsent, backColor = kAbsent;
    int color = 0;  ///< Last, so that it can be left out where it is the same for all vertices.
};

/// The tests as they act on this target: one that has no buffer or no effect is off.
struct Tests {
    Compare alpha = Compare::Always;
    int alphaReference = 0;  ///< To compare with twice the 8-bit alpha, so that it can lie between two.
    Compare depth = Compare::Always;
    bool depthWrite = false;
    bool usesStencil = false, changesStencil = false;

    bool usesDepth() const { return depth != Compare::Always || depthWrite; }
    bool usesBuffers() const { return usesDepth() || usesStencil; }
    bool any() const { return alpha != Compare::Always || usesBuffers(); }
};

struct BoundShaders {
    BoundShader vertex, fragment;
};

struct DrawPlan {
    DrawPlan(const Draw& draw, const DrawList& list, NativeSet set);

    const Draw* draw;
    const Material* material;                     ///< Never null.
    const Lighting* lighting;                     ///< Null also for a compiled program.
    std::unique_ptr<const BoundShaders> shaders;  ///< Null for the built-in program.
    const DrawPlan* back = nullptr;  ///< For the triangles that face away, if they have a stencil of their own.

    Matrix modelViewProjection;
    std::array<Float3, 3> normalMatrix{};  ///< By rows; of any scale.
    ViewportAxis x, y;
    float depthScale, depthOffset;  ///< From normalised device coordinates to stored depths.
    Box viewport;                   ///< The part of it inside the target.
    Box visible;                    ///< That, inside the scissor.

    bool hasHighlights;
    Layout layout;
    Tests tests;
    bool needsEyeSpace = false;
    bool mirrors = false;        ///< Front faces are clockwise. The built-in program knows that only in eye space.
    bool modulatesOnly = false;  ///< A fragment is a colour from 0 to 1, times one texture at most.
    bool combines = false;       ///< Some unit does other than multiply.
    bool allowsSprites = false;
    int sampleReach = 0;           ///< How many substeps a sample may lie from its pixel's centre, along either axis.
    bool shadesAtCentres = false;  ///< Samples take the colour at their pixel's centre, even beyond the primitive.
    /// Of the sprites' texture. Null if they have none, or nothing is known of it.
    const AlphaMap* alphaMap = nullptr;

    const State& state() const { return draw->state; }
    bool lightsVertices() const { return lighting && lighting->rate == Lighting::Rate::PerVertex; }
    bool lightsPixels() const { return lighting && lighting->rate == Lighting::Rate::PerPixel; }

    /// The bytes of a pixel that the colour mask lets change are 255.
    int32_t channelMask() const {
        const ColorMask& mask = state().colorMask;
        return static_cast<int32_t>(mask.r * 0xffu | mask.g * 0xff00u | mask.b * 0xff0000u | mask.a * 0xff000000u);
    }
    bool writesAllChannels() const { return channelMask() == -1; }
    /// Whether rectangular sprites can be drawn in strips, where only the `remaining` tests can make a difference.
    bool allowsStrips(const Tests& remaining) const { return modulatesOnly && !remaining.any(); }
    bool computesDepth() const { return shaders && material->program->writesDepth; }
    /// Whether a fragment must be shaded before it is known if it is kept.
    bool discards() const {
        return tests.alpha != Compare::Always || computesDepth() || (shaders && material->program->discards);
    }
    /// Whether a pixel that passes the tests takes the fragment's colour.
    bool isOpaque() const { return state().blend.overwrites() && writesAllChannels() && !discards(); }
    /// Whether a fragment with full alpha comes out of the blend unchanged.
    bool copiesOpaqueFragments() const;
    /// Whether a fragment whose four channels are zero changes nothing.
    bool ignoresClearFragments() const;
};

inline bool isDistanceField(Effect effect) { return effect == Effect::DistanceField || effect == Effect::Glow; }

Tests planTests(const State& state, const DrawList& list);

/// Whether sampling depends on how far the texture is magnified or minified.
inline bool needsDetail(const Sampler& sampler) {
    return sampler.mip != MipFilter::None || sampler.minify != sampler.magnify;
}

/// Whether a unit only multiplies what came before by its texture.
inline bool modulatesPrevious(const TextureUnit& unit) {
    const auto modulates = [](const Combine& how) {
        return how.operation == Combine::Operation::Multiply && how.first == Combine::Source::Texture &&
               how.second == Combine::Source::Previous;
    };
    return modulates(unit.color) && modulates(unit.alpha);
}

/// The stored form of a depth from 0 to 1.
int quantizeDepth(float depth);

/// Throws std::invalid_argument unless a target or texture can be of this size.
void requireSize(int width, int height);

}  // namespace dailies::raster
