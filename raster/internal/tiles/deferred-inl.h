// Deferred shading: each marked pixel is shaded once, when its last mark is known.
#if defined(DAILIES_TILES_DEFERRED_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_DEFERRED_INL_H
#undef DAILIES_TILES_DEFERRED_INL_H
#else
#define DAILIES_TILES_DEFERRED_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/tiles/block_shader-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/samples-inl.h"

DAILIES_BEGIN_LANES

/// The lowest and highest mark of each block, from which a run finds its blocks a vector at a time.
class MarkRanges {
public:
    /// Only the blocks that touch `box` are looked at.
    MarkRanges(const int32_t* marks, const Box& box) {
        forEachVector(box, [&](Block first) DAILIES_INLINE_LAMBDA {
            // Group g of vector k is a row of block 4 g + k.
            std::array<Int, 4> low, high;
#pragma GCC unroll 4
            for (int k = 0; k < 4; ++k) {
                const int32_t* const block = marks + first.index() + k * kLanes;
                low[k] = high[k] = loadRows(block, 4 * kLanes);
#pragma GCC unroll 4
                for (int row = 1; row < kBlockHeight; ++row) {
                    const Int next = loadRows(block + row * kBlockWidth, 4 * kLanes);
                    low[k] = min(low[k], next);
                    high[k] = max(high[k], next);
                }
            }
            low = transpose(low);
            high = transpose(high);
            store(min(min(low[0], low[1]), min(low[2], low[3])), &_lowest[first.index() / kLanes]);
            store(max(max(high[0], high[1]), max(high[2], high[3])), &_highest[first.index() / kLanes]);
        });
    }

    /// Calls `visit(blocks, lowest, highest)` for vectors that hold all the blocks of `box`, and others beside them.
    template <class Visit>
    DAILIES_INLINE void forEach(const Box& box, const Visit& visit) const {
        forEachVector(box, [&](Block first) DAILIES_INLINE_LAMBDA {
            visit((laneIndex() << 2) + static_cast<int32_t>(first.bits), load(&_lowest[first.index() / kLanes]),
                  load(&_highest[first.index() / kLanes]));
        });
    }

private:
    template <class Visit>
    DAILIES_INLINE static void forEachVector(const Box& box, const Visit& visit) {
        constexpr int kWidth = kLanes * kBlockWidth;
        for (int y = box.bottom & -kBlockHeight; y < box.top; y += kBlockHeight)
            for (int x = box.left & -kWidth; x < box.right; x += kWidth) visit(blockAt(x, y));
    }

    std::array<int32_t, kBlocksPerTile> _lowest, _highest;
};

/// Blocks, each with the place of a triangle that shows in it.
struct BlockList {
    std::array<int32_t, kBlocksPerTile + kLanes> blocks, places;
    size_t count = 0;

    Block block(size_t i) const { return {static_cast<uint32_t>(blocks[i])}; }

    DAILIES_INLINE void addWhere(Mask chosen, Int moreBlocks, Int morePlaces) {
        store(compress(moreBlocks, chosen), &blocks[count]);
        store(compress(morePlaces, chosen), &places[count]);
        count += countOf(chosen);
    }

    /// Brings the blocks of each triangle together, so that it is set up once and interpolated in long loops.
    /// Triangles whose places differ by a multiple of the bucket count stay mingled, which is only slower.
    void groupInto(BlockList& grouped) const {
        constexpr size_t kBuckets = 64;
        std::array<uint16_t, kBuckets> next{};
        for (size_t i = 0; i < count; ++i) ++next[places[i] % kBuckets];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
        for (size_t i = 0, end = count; i < end; ++i) {
            const size_t to = next[places[i] % kBuckets]++;
            grouped.blocks[to] = blocks[i];
            grouped.places[to] = places[i];
        }
        grouped.count = count;
    }
};

/// Shades the pixels that still bear the marks of `marked`. They are opaque, so any order will do.
inline void shadeMarkedRun(const MarkedRun& marked, const MarkRanges& ranges, Tile& tile) {
    const int32_t* marks = tile.memory().marks.data();
    const int32_t first = marked.firstMark, end = first + static_cast<int32_t>(marked.run->count);
    const auto isOurs = [=](Int mark) DAILIES_INLINE_LAMBDA { return mark > first - 1 && mark < end; };

    BlockList plain, uneven;
    ranges.forEach(marked.bounds, [&](Int blocks, Int lowest, Int highest) DAILIES_INLINE_LAMBDA {
        const Mask mayBeOurs = highest > first - 1 && lowest < end, isEven = lowest == highest;
        plain.addWhere(mayBeOurs && isEven, blocks, lowest - first);
        uneven.addWhere(mayBeOurs && !isEven, blocks, 0);
    });
    // An uneven block may show only triangles from before and after this run.
    size_t mixedCount = 0;
    for (size_t i = 0, count = uneven.count; i < count; ++i) {
        const Block block = uneven.block(i);
        uneven.blocks[mixedCount] = static_cast<int32_t>(block.bits);
        mixedCount += any(isOurs(load(marks + block.index()))) ? 1 : 0;
    }
    // A few plain blocks are quicker to pack with the others than to shade apart.
    if (plain.count <= mixedCount / 2) {
        std::copy_n(plain.blocks.begin(), plain.count, uneven.blocks.begin() + mixedCount);
        mixedCount += std::exchange(plain.count, 0);
    }
    if (plain.count + mixedCount == 0) return;

    BlockShader shader(*marked.batch, *marked.run, tile, nullptr);
    // Only a compiled program has so many inputs that this pays.
    const bool groups = marked.run->plan->shaders && plain.count > kMachineVectors;
    BlockList grouped;
    if (groups) plain.groupInto(grouped);
    const BlockList& list = groups ? grouped : plain;
    shader.addEach(list.count, [&](size_t i) DAILIES_INLINE_LAMBDA {
        return CoveredBlock<int32_t>{firstLanes(kLanes), list.block(i), list.places[i]};
    });
    shader.addEach(mixedCount, [&](size_t i) DAILIES_INLINE_LAMBDA {
        const Int mark = load(marks + uneven.block(i).index());
        return CoveredBlock<Int>{isOurs(mark), uneven.block(i), mark - first};
    });
    shader.flush();
}

/// `sample` is null unless the tile has several.
inline void shadeMarks(Tile& tile, const SharedSample* sample) {
    std::vector<MarkedRun>& runs = tile.memory().markedRuns;
    if (runs.empty()) return;
    Box bounds = runs.front().bounds;
    for (const MarkedRun& marked : runs) bounds = enclose(bounds, marked.bounds);
    const int32_t firstPending = std::ranges::min(runs, {}, &MarkedRun::firstMark).firstMark;
    if (sample) sample->recallColors(bounds, firstPending);
    const MarkRanges ranges(tile.memory().marks.data(), bounds);
    for (const MarkedRun& marked : runs) shadeMarkedRun(marked, ranges, tile);
    if (sample) sample->rememberColors(bounds, firstPending);
    runs.clear();
}

DAILIES_END_LANES

#endif
