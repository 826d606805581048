// What the samples of a tile share: the colours of solid triangles, and the sums that become the picture.
#if defined(DAILIES_TILES_SAMPLES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_SAMPLES_INL_H
#undef DAILIES_TILES_SAMPLES_INL_H
#else
#define DAILIES_TILES_SAMPLES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/tiles/blocks-inl.h"

DAILIES_BEGIN_LANES

/// One of several samples of a tile. A triangle that is shaded at centres has one colour in a pixel, so a sample
/// takes it from an earlier one that showed the same triangle there.
class SharedSample {
public:
    /// `firstMark` is that of the tile's first triangle at this sample.
    SharedSample(Tile& tile, size_t index, size_t count, int32_t firstMark)
        : _tile(tile), _memory(memoryOf(tile)), _index(index), _count(count), _firstMark(firstMark) {
        shadedAt(index).triangles.fill(-1);
    }

    /// Gives known colours to the pixels of `box` whose marks are `firstPending` or higher, and takes those marks away.
    void recallColors(const Box& box, int32_t firstPending) const {
        int32_t* const marks = _tile.memory().marks.data();
        Rgba8* const colors = _tile.colors();
        int32_t* const shown = shadedAt(_index).triangles.data();
        const size_t oldest = _index - std::min(_index, _memory.latest.size() - 1);
        forEachBlock(box, [&](Block block) DAILIES_INLINE_LAMBDA {
            const size_t at = block.index();
            Int mark = load(marks + at);
            const Mask isPending = mark >= firstPending;
            if (!any(isPending)) return;
            const Int triangle = mark - _firstMark;
            store(select(isPending, triangle, load(shown + at)), shown + at);
            Int color = loadBlock(block.cornerIn(colors));
            for (size_t earlier = oldest; earlier < _index; ++earlier) {
                const Mask isKnown = isPending && triangle == load(&shadedAt(earlier).triangles[at]);
                color = select(isKnown, load(&shadedAt(earlier).colors[at]), color);
                mark = select(isKnown, Int(0), mark);
            }
            storeBlock(color, block.cornerIn(colors));
            store(mark, marks + at);
        });
    }

    /// For when all of those pixels have their colours.
    void rememberColors(const Box& box, int32_t firstPending) const {
        if (isLast()) return;
        Rgba8* const colors = _tile.colors();
        SampleMemory::Shaded& own = shadedAt(_index);
        forEachBlock(box, [&](Block block) DAILIES_INLINE_LAMBDA {
            int32_t* const kept = &own.colors[block.index()];
            const Mask isNew = load(&own.triangles[block.index()]) >= firstPending - _firstMark;
            store(select(isNew, loadBlock(block.cornerIn(colors)), load(kept)), kept);
        });
    }

    /// Adds the finished sample to the sums. After the last one, the tile holds their means.
    void accumulate() const {
        Rgba8* const colors = _tile.colors();
        const Int rounding = static_cast<int32_t>(_count / 2) * 0x00010001;
        const float reciprocal = 1.0f / static_cast<float>(_count);
        const auto meansOf = [&](Int sums) DAILIES_INLINE_LAMBDA {
            // Half a step keeps a quotient clear of whole numbers, so that rounding cannot move its floor.
            const auto divide = [&](Int sum) DAILIES_INLINE_LAMBDA {
                return nearestSmallInt(floor((toReal(sum) + 0.5f) * reciprocal));
            };
            return divide(sums & 0xffff) | divide(sums >> 16) << 16;
        };
        const bool isFirst = _index == 0, resolves = isLast();
        forEachBlock(_tile.localBox(), [&](Block block) DAILIES_INLINE_LAMBDA {
            int32_t *const redBlueSum = &_memory.redBlueSums[block.index()], *const greenAlphaSum =
                                                                                 &_memory.greenAlphaSums[block.index()];
            const Int color = loadBlock(block.cornerIn(colors));
            const Int redBlue = (color & 0x00ff00ff) + (isFirst ? rounding : load(redBlueSum));
            const Int greenAlpha = (color >> 8 & 0x00ff00ff) + (isFirst ? rounding : load(greenAlphaSum));
            if (resolves) return storeBlock(meansOf(redBlue) | meansOf(greenAlpha) << 8, block.cornerIn(colors));
            store(redBlue, redBlueSum);
            store(greenAlpha, greenAlphaSum);
        });
    }

private:
    static SampleMemory& memoryOf(Tile& tile) {
        std::unique_ptr<SampleMemory>& memory = tile.memory().samples;
        if (!memory) memory = std::make_unique_for_overwrite<SampleMemory>();
        return *memory;
    }

    SampleMemory::Shaded& shadedAt(size_t sample) const { return _memory.latest[sample % _memory.latest.size()]; }
    bool isLast() const { return _index + 1 == _count; }

    Tile& _tile;
    SampleMemory& _memory;
    size_t _index, _count;
    int32_t _firstMark;
};

DAILIES_END_LANES

#endif
