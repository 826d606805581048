// One texture lookup on many vectors. Each step is a short loop over them all, whose turns the processor can overlap.
#if defined(DAILIES_SHADING_SAMPLE_BATCH_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_SAMPLE_BATCH_INL_H
#undef DAILIES_SHADING_SAMPLE_BATCH_INL_H
#else
#define DAILIES_SHADING_SAMPLE_BATCH_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"

DAILIES_BEGIN_LANES

/// The vectors of one value, which lie `stride` words apart.
template <class Word>
struct Strided {
    Word* words;
    size_t stride;

    DAILIES_INLINE Word* at(size_t vector) const { return words + vector * stride; }
    DAILIES_INLINE Int operator[](size_t vector) const { return load(at(vector)); }
};

struct SampleCoordinates {
    Strided<const int32_t> u, v;
    Strided<const int32_t> detail;  ///< Read only if the sampler needs it.
};

/// The fields of a Tap for each vector of a batch.
struct TapArrays {
    const Offsets* offsets;
    const Int *across, *down;
};

/// What all of some bilinear samples have in common. A pass over the whole screen mostly reads neighbouring texels, or
/// whole texels on one axis, and then needs far fewer loads.
struct TapPattern {
    bool areAdjacent = true;  ///< Each four lanes start within the four texels from the first lane's on.
    bool mixAcross = false, mixDown = false;

    bool isGeneral() const { return !areAdjacent && mixDown; }
};

DAILIES_INLINE TapPattern patternOf(const TapArrays& taps, size_t count) {
    Int distances = 0, across = 0, down = 0;
    for (size_t i = 0; i < count; ++i) {
        const Int offset = load(taps.offsets[i]);
        distances = distances | (offset - firstOfEachFour(offset));
        across = across | taps.across[i];
        down = down | taps.down[i];
    }
    return {all((distances & ~3) == 0), !all((across & 255) == 0), !all((down & 255) == 0)};
}

/// As fetchBilinear, for a tap of this pattern.
template <bool kAdjacent, bool kAcross, bool kDown>
DAILIES_INLINE Pixels fetchInPattern(const Texels& texels, const Offsets& offsets, Int across, Int down) {
    const auto fetchRow = [&](const Rgba8* row) DAILIES_INLINE_LAMBDA {
        if constexpr (!kAdjacent) {
            return fetchLinear(row, offsets, across);
        } else if constexpr (kAcross) {
            return mix(fetchAdjacent(row, offsets), fetchAdjacent(row + 1, offsets), across);
        } else {
            return fetchAdjacent(row, offsets);
        }
    };
    if constexpr (!kAdjacent && kDown) return fetchBilinear(texels, offsets, across, down);
    return kDown ? mix(fetchRow(texels.data), fetchRow(texels.row(1)), down) : fetchRow(texels.data);
}

/// Texels are found first and fetched later, once they are in the cache.
class SampleBatch {
public:
    /// With `onlyAlpha`, the other channels of the results may be anything.
    DAILIES_INLINE void begin(const TextureUnit& unit, size_t count, bool onlyAlpha = false) {
        _count = count;
        _texels = &texelsOf(unit);
        _pairs = onlyAlpha ? alphaPairsOf(unit) : nullptr;
        _sampler = unit.sampler;
        _levelCount = 1;
    }

    /// Takes the samples that a program has located itself. They must last until they are fetched.
    DAILIES_INLINE void adopt(Strided<const int32_t> offsets, Strided<const int32_t> across,
                              Strided<const int32_t> down) {
        const auto arrayOf = [&]<class T>(Strided<const int32_t> row, PerVector<T>& own) DAILIES_INLINE_LAMBDA {
            if (row.stride == kLanes) return reinterpret_cast<const T*>(row.words);
            for (size_t i = 0; i < _count; ++i) own[i] = row[0];
            return std::as_const(own).data();
        };
        Level& own = _levels[0];
        _taps[0] = {arrayOf(offsets, own.offsets), arrayOf(across, own.across), arrayOf(down, own.down)};
    }

    /// `sampler` stands in for the unit's.
    [[gnu::noinline]] void locate(const Sampler& sampler, const SampleCoordinates& at) {
        const size_t count = _count;
        _sampler = sampler;
        if (sampler.mip == MipFilter::None) return locateLevel(0, at, 0);

        const Strided<const int32_t> detail = at.detail;
        const Int rounding = sampler.mip == MipFilter::Nearest ? 128 : 0, most = _texels->lastLevel() << 8;
        Int least = most, greatest = 0, anyBits = 0;
        for (size_t i = 0; i < count; ++i) {
            const Int limited = _details[i] = min(max(detail[i], 0) + rounding, most);
            least = min(least, limited);
            greatest = max(greatest, limited);
            anyBits = anyBits | limited;
        }
        if (sampler.mip == MipFilter::Linear && !all((anyBits & 255) == 0)) _levelCount = 2;
        const int level = lowest(least) >> 8;
        for (int which = 0; which < _levelCount; ++which)
            locateLevel(which, at, level == highest(greatest) >> 8 ? std::optional(level) : std::nullopt);
    }

    /// From the first face of a cube map to others.
    void moveToFaces(Strided<const int32_t> faces) {
        for (size_t i = 0; i < _count; ++i) {
            const Int origin = clamp(faces[i], 0, _texels->faceCount - 1) * _texels->faceSize();
            for (int which = 0; which < _levelCount; ++which)
                store(load(_levels[which].offsets[i]) + origin, &_levels[which].offsets[i]);
        }
    }

    DAILIES_INLINE void prefetchTexels() const {
        const Texels texels = *_texels;
        if (const AlphaPair* pairs = _pairs) {
            for (const Offsets& offsets : std::span(_taps[0].offsets, _count)) prefetch(pairs, offsets);
        } else if (_levelCount == 1 && patternOf(_taps[0], 1).areAdjacent) {
            // The next batch will be the blocks above these. Four blocks share a cache line.
            for (size_t i = 0; i < _count; i += 4)
                for (int row = 1; row <= std::max(kLanes / 4, 1); ++row)
                    __builtin_prefetch(texels.row(kLanes / 4 + row) + lanesOf(load(_taps[0].offsets[i]))[0]);
        } else {
            for (const TapArrays& taps : std::span(_taps).first(_levelCount)) {
                for (const Offsets& offsets : std::span(taps.offsets, _count)) {
                    prefetch(texels.data, offsets);
                    prefetch(texels.row(1), offsets);
                }
            }
        }
    }

    /// Writes a vector of packed texels for each vector of samples.
    [[gnu::noinline]] void fetch(const Strided<int32_t> results) const {
        fetchLevel(0, results);
        if (_levelCount == 1) return;
        std::array<PerLane<int32_t>, kMachineVectors> coarser;
        fetchLevel(1, {coarser[0].data(), kLanes});
        for (size_t i = 0, count = _count; i < count; ++i)
            store(pack(mix(unpack(results[i]), unpack(load(coarser[i].data())), _details[i])), results.at(i));
    }

private:
    template <class T>
    using PerVector = std::array<T, kMachineVectors>;

    struct Level {
        PerVector<Offsets> offsets;
        PerVector<Int> across, down;
        PerVector<Int> inside;  ///< Set only if there is a border.
    };

    /// Null unless the unit's samples of alpha can come from its texture's pairs, and making those will pay.
    static const AlphaPair* alphaPairsOf(const TextureUnit& unit) {
        if (kLanes == 1 || !unit.texture || unit.sampler.mip != MipFilter::None || hasBorder(unit.sampler))
            return nullptr;
        Texture::Storage& storage = unit.texture->storage();
        return storage.texels().data && !storage.isRenderTarget() && storage.faceCount() == 1 ? storage.alphaPairs()
                                                                                              : nullptr;
    }

    /// `which` is 0 for the finer level and 1 for the coarser. Most batches have one finer level all over.
    [[gnu::noinline]] void locateLevel(int which, const SampleCoordinates at, std::optional<int> sharedLevel) {
        const Texels texels = *_texels;
        const Int last = texels.lastLevel();
        const MipLevels shared = levelsOf(texels, min(Int(sharedLevel.value_or(0) + which), last));
        const size_t count = _count;
        Level& level = _levels[which];
        _taps[which] = {level.offsets.data(), level.across.data(), level.down.data()};
        withConstant(sharedLevel.has_value(), [&](auto isShared) DAILIES_INLINE_LAMBDA {
            withFoldedSampler(_sampler, [&](const Sampler& sampler) DAILIES_INLINE_LAMBDA {
                for (size_t i = 0; i < count; ++i) {
                    const MipLevels levels =
                        isShared ? shared : levelsOf(texels, min((_details[i] >> 8) + which, last));
                    const Mask minifies = sampler.minify != sampler.magnify ? at.detail[i] > 0 : firstLanes(0);
                    const Tap tap = locateTap(levels, sampler, asReal(at.u[i]), asReal(at.v[i]), minifies);
                    store(tap.offset, &level.offsets[i]);
                    level.across[i] = tap.across;
                    level.down[i] = tap.down;
                    if (hasBorder(sampler)) level.inside[i] = tap.inside;
                }
            });
        });
    }

    [[gnu::noinline]] void fetchLevel(int which, const Strided<int32_t> results) const {
        const Texels texels = *_texels;
        const TapArrays taps = _taps[which];
        const size_t count = _count;
        const auto fetchEach = [&](const auto& wordsOf) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < count; ++i)
                store(wordsOf(taps.offsets[i], taps.across[i], taps.down[i]), results.at(i));
        };
        if (const AlphaPair* pairs = _pairs)
            return fetchEach([&](const auto&... tap)
                                 DAILIES_INLINE_LAMBDA { return fetchBilinearAlpha(pairs, tap...); });

        // Surfaces that are turned or in perspective show at once that they have no pattern.
        TapPattern pattern = patternOf(taps, 1);
        if (!pattern.isGeneral()) pattern = patternOf(taps, count);
        if (!pattern.areAdjacent && !pattern.mixAcross && !pattern.mixDown) {
            fetchEach([&](const Offsets& offsets, Int, Int)
                          DAILIES_INLINE_LAMBDA { return fetchNearest(texels, offsets); });
        } else {
            withConstant(pattern.areAdjacent, [&](auto adjacent) DAILIES_INLINE_LAMBDA {
                withConstant(pattern.mixAcross || !adjacent, [&](auto across) DAILIES_INLINE_LAMBDA {
                    withConstant(pattern.mixDown, [&](auto down) DAILIES_INLINE_LAMBDA {
                        fetchEach([&](const auto&... tap) DAILIES_INLINE_LAMBDA {
                            return pack(fetchInPattern<adjacent, across, down>(texels, tap...));
                        });
                    });
                });
            });
        }
        for (size_t i = 0; hasBorder(_sampler) && i < count; ++i)
            store(mixWithBorder(results[i], _sampler.border, _levels[which].inside[i]), results.at(i));
    }

    std::array<Level, 2> _levels;  ///< The finer and the coarser.
    std::array<TapArrays, 2> _taps;
    PerVector<Int> _details;  ///< Set only if there are mipmaps. They name levels that exist.
    size_t _count;
    int _levelCount;
    const Texels* _texels;
    const AlphaPair* _pairs;
    Sampler _sampler;
};

DAILIES_END_LANES

#endif
