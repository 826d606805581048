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
        std::array<const SampleMemory::Shaded*, SampleMemory::kRemembered - 1> earlier{};
        const size_t earlierCount = std::min(_index, earlier.size());
        for (size_t i = 0; i < earlierCount; ++i) earlier[i] = &shadedAt(_index - 1 - i);
        forEachBlock(box, [&, firstMark = _firstMark](Block block) DAILIES_INLINE_LAMBDA {
            const size_t at = block.index();
            const Int mark = load(marks + at), triangle = mark - firstMark;
            Mask isUnknown = mark > firstPending - 1;
            if (!any(isUnknown)) return;
            store(select(isUnknown, triangle, load(shown + at)), shown + at);
            if (earlierCount == 0) return;
            const Mask isPending = isUnknown;
            Int color = loadBlock(block.cornerIn(colors));
            for (size_t i = 0; i < earlierCount && any(isUnknown); ++i) {
                const Mask isFound = isUnknown && triangle == load(&earlier[i]->triangles[at]);
                color = select(isFound, load(&earlier[i]->colors[at]), color);
                isUnknown = isUnknown && !isFound;
            }
            storeBlock(color, block.cornerIn(colors));
            store(select(isPending && !isUnknown, Int(0), mark), marks + at);
        });
    }

    /// For when all of those pixels have their colours.
    void rememberColors(const Box& box, int32_t firstPending) const {
        if (isLast()) return;
        Rgba8* const colors = _tile.colors();
        SampleMemory::Shaded& own = shadedAt(_index);
        forEachBlock(box, [&, lastOld = firstPending - _firstMark - 1](Block block) DAILIES_INLINE_LAMBDA {
            int32_t* const kept = &own.colors[block.index()];
            const Mask isNew = load(&own.triangles[block.index()]) > lastOld;
            store(select(isNew, loadBlock(block.cornerIn(colors)), load(kept)), kept);
        });
    }

    /// Adds the finished sample to the sums. After the last one, the tile holds their means.
    void accumulate() const {
        if (_index == 0) {
            const Int rounding = static_cast<int32_t>(_count / 2) * 0x00010001;
            return forEachSum([&](Rgba8*, Int& redBlue, Int& greenAlpha, const Pixels& pixels) DAILIES_INLINE_LAMBDA {
                redBlue = wordsOf(pixels.redBlue) + rounding;
                greenAlpha = wordsOf(pixels.greenAlpha) + rounding;
            });
        }
        if (!isLast()) {
            return forEachSum([](Rgba8*, Int& redBlue, Int& greenAlpha, const Pixels& pixels) DAILIES_INLINE_LAMBDA {
                redBlue = redBlue + wordsOf(pixels.redBlue);
                greenAlpha = greenAlpha + wordsOf(pixels.greenAlpha);
            });
        }
        // Multiplying by this reciprocal and shifting divides exactly, for any sum of up to kMaxSamples bytes.
        const UnsignedShortTag tag;
        const int shift = std::bit_width(_count - 1) - 1;
        const auto reciprocal = hn::Set(tag, static_cast<uint16_t>(((1U << (16 + shift)) + _count - 1) / _count));
        const auto meanOf = [&](Int sums, Channels last) DAILIES_INLINE_LAMBDA {
            const auto total = hn::BitCast(tag, (sums + wordsOf(last)).raw);
            return hn::BitCast(ShortTag(), hn::ShiftRightSame(hn::MulHigh(total, reciprocal), shift));
        };
        forEachSum([&](Rgba8* to, Int redBlue, Int greenAlpha, const Pixels& pixels) DAILIES_INLINE_LAMBDA {
            store(pack({meanOf(redBlue, pixels.redBlue), meanOf(greenAlpha, pixels.greenAlpha)}), to);
        });
    }

private:
    static SampleMemory& memoryOf(Tile& tile) {
        std::unique_ptr<SampleMemory>& memory = tile.memory().samples;
        if (!memory) memory = std::make_unique_for_overwrite<SampleMemory>();
        return *memory;
    }

    DAILIES_INLINE static Int wordsOf(Channels channels) { return hn::BitCast(IntTag(), channels); }

    /// Calls `visit(place, redBlueSums, greenAlphaSums, pixels)` for each vector of the tile's rows.
    template <class Visit>
    DAILIES_INLINE void forEachSum(const Visit& visit) const {
        Rgba8* row = _tile.colors();
        Int* sums = reinterpret_cast<Int*>(_memory.sums.data());
        for (int y = _tile.box().height(); y > 0; --y, row += TileMemory::kPitch)
            for (int x = 0; x < kTileWidth; x += kLanes, sums += 2)
                visit(row + x, sums[0], sums[1], unpack(load(row + x)));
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
