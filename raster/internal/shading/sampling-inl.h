// From texture coordinates to filtered texels. Positions in a texture are in 256ths of a texel.
#if defined(DAILIES_SHADING_SAMPLING_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_SAMPLING_INL_H
#undef DAILIES_SHADING_SAMPLING_INL_H
#else
#define DAILIES_SHADING_SAMPLING_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/combining-inl.h"

DAILIES_BEGIN_LANES

/// The level of detail in 256ths, given the square of the longer step in texels from pixel to pixel.
/// As in llvmpipe, the logarithm is exact at powers of two and straight in between.
DAILIES_INLINE Int detailOf(Real squaredStep) { return (asInt(clamp(squaredStep, 1.0f, 0x1p40f)) - (127 << 23)) >> 16; }

/// One bilinear sample.
struct Tap {
    Int offset;        ///< Of its first texel.
    Int across, down;  ///< The weights of the next column and row, in their low bytes.
    Int inside;        ///< The share that is not border colour, up to 256.
};

inline bool hasBorder(const Sampler& sampler) { return sampler.wrapU == Wrap::Border || sampler.wrapV == Wrap::Border; }

/// Brings a coordinate into 0..1, or near it if there is a border.
DAILIES_INLINE Real fold(Real t, Wrap wrap) {
    switch (wrap) {
        case Wrap::Clamp:
        case Wrap::AcrossFaces: return saturate(t);
        case Wrap::Repeat: return max(t - floor(t), Real(0.0f));
        case Wrap::Mirror: return saturate(1.0f - abs(t - 2.0f * floor(t * 0.5f) - 1.0f));
        case Wrap::Border: break;
    }
    return clamp(t, -1.0f, 2.0f);
}

struct AxisSample {
    Int position;
    Int inside;  ///< The share that is not border colour, up to 256.
};

/// Where a sample starts: half a texel early if it is bilinear, and otherwise on its texel.
DAILIES_INLINE Int startOf(Int position, const Sampler& sampler, Mask minifies) {
    const auto startFor = [&](Filter filter) DAILIES_INLINE_LAMBDA {
        return filter == Filter::Linear ? position - 128 : position & ~255;
    };
    return sampler.minify == sampler.magnify ? startFor(sampler.minify)
                                             : select(minifies, startFor(sampler.minify), startFor(sampler.magnify));
}

DAILIES_INLINE AxisSample locateOnAxis(Real t, Int size, Wrap wrap, const Sampler& sampler, Mask minifies) {
    if (wrap == Wrap::Clamp && sampler.minify == sampler.magnify) {
        // Clamping once, before rounding, gives the same as the general way below.
        const float margin = sampler.minify == Filter::Linear ? 128 : 0;
        const Real limited = clamp(t * toReal(size), margin, toReal(size) - std::max(margin, 1.0f));
        return {startOf(nearestSmallInt(limited), sampler, minifies), 256};
    }
    const Real folded = fold(t, wrap);
    const Real scaled = folded * toReal(size);
    const Int position =
        startOf(wrap == Wrap::Border ? nearestInt(scaled) : nearestSmallInt(scaled), sampler, minifies);
    if (wrap == Wrap::Repeat)
        return {select(position < 0, position + size, select(position < size, position, Int(0))), 256};
    const Int inside = wrap == Wrap::Border ? clamp(min(position + 256, size - position), 0, 256) : Int(256);
    return {clamp(position, 0, size - 256), inside};
}

/// A mip level for each lane.
struct MipLevels {
    Int origin, pitch;
    Int width, height;  ///< In 256ths of a texel.
};

DAILIES_INLINE MipLevels levelsOf(const Texels& texels, Int level) {
    const Int width = Int(texels.width) >> level, height = Int(texels.height) >> level;
    return {select(level > 0, ((level - width) << 1) + texels.mipOrigin(), Int(0)), texels.pitch,
            max(width, Int(1)) << 8, max(height, Int(1)) << 8};
}

DAILIES_INLINE Tap locateTap(const MipLevels& levels, const Sampler& sampler, Real u, Real v, Mask minifies) {
    const AxisSample x = locateOnAxis(u, levels.width, sampler.wrapU, sampler, minifies);
    const AxisSample y = locateOnAxis(v, levels.height, sampler.wrapV, sampler, minifies);
    return {(y.position >> 8) * levels.pitch + ((x.position >> 8) + levels.origin), x.position, y.position,
            (x.inside * y.inside + 128) >> 8};
}

/// Calls `use(sampler)`, with a constant for the commonest filters and wraps, so that the compiler folds their choices
/// away.
template <class Use>
DAILIES_INLINE void withFoldedSampler(const Sampler sampler, const Use& use) {
    const auto useIf = [&](Filter filter, Wrap wrap) DAILIES_INLINE_LAMBDA {
        if (sampler.minify != filter || sampler.magnify != filter || sampler.wrapU != wrap || sampler.wrapV != wrap)
            return false;
        use(Sampler{filter, filter, sampler.mip, wrap, wrap});
        return true;
    };
    if (!useIf(Filter::Linear, Wrap::Clamp) && !useIf(Filter::Linear, Wrap::Repeat) &&
        !useIf(Filter::Nearest, Wrap::Clamp) && !useIf(Filter::Nearest, Wrap::Repeat))
        use(sampler);
}

DAILIES_INLINE Int mixWithBorder(Int texels, Rgba8 border, Int inside) {
    return select(inside == 256, texels, pack(mix(unpack(wordOf(border)), unpack(texels), inside)));
}

/// How one axis of a sprite's TexelPlane becomes a position in level 0.
struct SpriteAxis {
    int32_t mask, limit;

    SpriteAxis(int size, Wrap wrap, Filter filter)
        : mask((wrap == Wrap::Repeat ? size * 256 - 1 : -1) & (filter == Filter::Linear ? -1 : ~255)),
          limit(wrap == Wrap::Repeat ? size * 256 - 1 : (size - 1) * 256) {}

    /// For lanes or for a single number.
    template <class Coordinate>
    DAILIES_INLINE Coordinate positionOf(Coordinate coordinate) const {
        if constexpr (std::integral<Coordinate>) {
            return std::clamp(coordinate >> 8 & mask, 0, limit);
        } else {
            return clamp(coordinate >> 8 & mask, 0, limit);
        }
    }
};

/// A sprite's texture, with the magnifying filter: set-up makes no sprite where another would apply.
struct SpriteSampler {
    Texels texels;
    SpriteAxis u, v;
    bool filters;

    explicit SpriteSampler(const TextureUnit& unit)
        : texels(texelsOf(unit)),
          u(texels.width, unit.sampler.wrapU, unit.sampler.magnify),
          v(texels.height, unit.sampler.wrapV, unit.sampler.magnify),
          filters(unit.sampler.magnify == Filter::Linear) {}
};

/// The fragments of a sprite with Effect::Grey, worked out as for triangles.
DAILIES_INLINE Int greyedWords(Int texels, Int colors) {
    const Color color = toColor(texels) * toColor(colors);
    return toWord({greyOf(color.rgb), color.alpha});
}

DAILIES_INLINE Int spriteWords(const Material& material, const Pixels& texels, Rgba8 color) {
    return material.effect == Effect::Grey ? greyedWords(pack(texels), wordOf(color))
                                           : pack(scale(texels, unpack(Int(wordOf(color)))));
}

DAILIES_END_LANES

#endif
