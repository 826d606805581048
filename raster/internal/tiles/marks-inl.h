// Opaque triangles only mark the pixels that they win. Each pixel is shaded once, when its last mark is known.
#if defined(DAILIES_TILES_MARKS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_MARKS_INL_H
#undef DAILIES_TILES_MARKS_INL_H
#else
#define DAILIES_TILES_MARKS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/pixels-inl.h"
#include "dailies/raster/internal/tiles/samples-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"
#include "dailies/raster/internal/tiles/triangles-inl.h"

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

    DAILIES_INLINE void addIf(bool isChosen, Block block, int32_t place) {
        blocks[count] = static_cast<int32_t>(block.bits);
        places[count] = place;
        count += isChosen ? 1 : 0;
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

    // A block is shaded whole if it shows much of one triangle and no other. Sorting them so costs no branch.
    BlockList plain, uneven, broken;
    ranges.forEach(marked.bounds, [&](Int blocks, Int lowest, Int highest) DAILIES_INLINE_LAMBDA {
        const Mask mayBeOurs = highest > first - 1 && lowest < end, isEven = lowest == highest;
        plain.addWhere(mayBeOurs && isEven, blocks, lowest - first);
        uneven.addWhere(mayBeOurs && !isEven, blocks, 0);
    });
    for (size_t i = 0; i < uneven.count; ++i) {
        const Block block = uneven.block(i);
        const Int mark = load(marks + block.index());
        const uint32_t lanes = bitsOf(isOurs(mark));
        const int32_t oneMark = marks[block.index() + std::countr_zero(lanes) % kLanes];
        const bool isPlain = !any(isOurs(mark) && mark != oneMark) && std::popcount(lanes) > kLanes / 2;
        plain.addIf(isPlain, block, oneMark - first);
        broken.addIf(lanes != 0 && !isPlain, block, 0);
    }

    if (plain.count > 0) {
        // Only a compiled program has so many inputs that this pays.
        const bool groups = marked.run->plan->shaders && plain.count > kMachineVectors;
        BlockList grouped;
        if (groups) plain.groupInto(grouped);
        const BlockList& list = groups ? grouped : plain;
        BlockShader shader(*marked.batch, *marked.run, tile, nullptr);
        shader.addEach(list.count, [&](size_t i) DAILIES_INLINE_LAMBDA {
            return CoveredBlock{isOurs(load(marks + list.block(i).index())), list.block(i), list.places[i]};
        });
        shader.flush();
    }
    if (broken.count > 0) {
        PixelShader shader(*marked.batch, *marked.run, tile);
        for (size_t i = 0; i < broken.count; ++i) {
            const Int mark = load(marks + broken.block(i).index());
            shader.add(broken.block(i), isOurs(mark), mark - first);
        }
        shader.flush();
    }
}

/// `sample` is null unless the tile has several.
inline void shadeMarks(Tile& tile, const SharedSample* sample) {
    std::vector<MarkedRun>& runs = tile.memory().markedRuns;
    if (runs.empty()) return;
    Box bounds = runs.front().bounds;
    for (const MarkedRun& marked : runs) bounds = enclose(bounds, marked.bounds);
    if (sample) sample->recallColors(bounds, runs.front().firstMark);
    const MarkRanges ranges(tile.memory().marks.data(), bounds);
    for (const MarkedRun& marked : runs) shadeMarkedRun(marked, ranges, tile);
    if (sample) sample->rememberColors(bounds, runs.front().firstMark);
    runs.clear();
}

/// Where one run's marks go, and what a pixel must pass for it: `test(mask, block, depth)` gives the pixels that do.
template <class Test>
struct Marker {
    int32_t* marks;
    int32_t firstMark;
    Test test;

    DAILIES_INLINE Mask mark(Block block, Mask covered, Int depth, Int place) const {
        const Mask mask = test(covered, block, depth);
        int32_t* const stored = marks + block.index();
        store(select(mask, place + firstMark, load(stored)), stored);
        return mask;
    }
};

/// Returns whether any pixel was won.
template <class Test>
[[gnu::noinline]] bool markBlocks(const TriangleLanes& triangles, std::span<const Block> blocks,
                                  const Marker<Test> marker) {
    Mask won = firstLanes(0);
    for (const Block block : blocks)
        won = won ||
              marker.mark(block, triangles.covers(block), triangles.depthOf(block), triangles.placeOf(block.slot()));
    return any(won);
}

template <class Test>
[[gnu::noinline]] bool markWide(const TriangleLanes& triangles, int slot, const Marker<Test> marker) {
    const DepthPlane plane = triangles.depthPlane(slot);
    const Int place = triangles.placeOf(slot);
    Mask won = firstLanes(0);
    triangles.coverage().walk(slot, [&](Block block, Mask covered, Real x, Real y) DAILIES_INLINE_LAMBDA {
        won = won || marker.mark(block, covered, asInt(depthAt(plane, x, y)), place);
    });
    return any(won);
}

template <class Test>
bool markAll(const TriangleLanes& triangles, const Marker<Test>& marker) {
    bool won = false;
    triangles.forEach([&](std::span<const Block> blocks) { won |= markBlocks(triangles, blocks, marker); },
                      [&](int slot) { won |= markWide(triangles, slot, marker); });
    return won;
}

/// The test of nearly all opaque draws: the depth test alone, keeping what is nearer.
struct KeepNearest {
    int32_t* depths;
    int32_t slack;  ///< 1 if an equal depth passes.

    DAILIES_INLINE Mask operator()(Mask mask, Block block, Int depth) const {
        const Int stored = load(depths + block.index());
        const Mask nearer = mask && depth < stored + slack;
        store(select(nearer, depth, stored), depths + block.index());
        return nearer;
    }
};

struct TestInFull {
    BlockTests tests;

    DAILIES_INLINE Mask operator()(Mask mask, Block block, Int depth) const {
        return tests.stencilAndDepth(tests.scissor(mask, block), block, depth);
    }
};

/// Sets aside a mark for each primitive of the tile's runs, and returns the first.
inline int32_t reserveMarks(TileMemory& memory) {
    int32_t count = 0;
    for (const TileRun& part : memory.runs) count += static_cast<int32_t>(part.run->count);
    if (memory.nextMark >= INT32_MAX - count) {
        memory.marks.fill(0);
        memory.nextMark = 1;
    }
    return std::exchange(memory.nextMark, memory.nextMark + count);
}

inline void markTriangles(const TileRun& part, Tile& tile) {
    const int32_t firstMark = part.firstMark;
    int32_t* const marks = tile.memory().marks.data();
    const Tests& kinds = part.tests;
    const BlockTests tests(part, tile);
    const bool keepsNearest = kinds.depthWrite && (kinds.depth == Compare::Less || kinds.depth == Compare::LessEqual) &&
                              !kinds.usesStencil && !tests.crops();
    const KeepNearest keepNearest{keepsNearest ? tile.depths() : nullptr, kinds.depth == Compare::LessEqual ? 1 : 0};

    const Box& box = tile.box();
    Boxes shown{box.right, box.top, box.left, box.bottom};
    forEachVector(part, tile, true, [&](const TriangleLanes& triangles) DAILIES_INLINE_LAMBDA {
        const bool won = keepsNearest ? markAll<KeepNearest>(triangles, {marks, firstMark, keepNearest})
                                      : markAll<TestInFull>(triangles, {marks, firstMark, {tests}});
        if (!won) return;
        const Boxes& bounds = triangles.bounds();
        shown = {min(shown.left, bounds.left), min(shown.bottom, bounds.bottom), max(shown.right, bounds.right),
                 max(shown.top, bounds.top)};
    });
    const Box bounds =
        tile.toLocal({lowest(shown.left), lowest(shown.bottom), highest(shown.right), highest(shown.top)});
    if (!bounds.empty()) tile.memory().markedRuns.push_back({part.batch, part.run, firstMark, bounds});
}

DAILIES_END_LANES

#endif
