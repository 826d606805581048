// Opaque triangles only mark the pixels that they win. The marks are a visibility buffer, which is shaded later.
#if defined(DAILIES_TILES_MARKS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_MARKS_INL_H
#undef DAILIES_TILES_MARKS_INL_H
#else
#define DAILIES_TILES_MARKS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/small_triangles-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

/// Marks the pixels of one run that pass all of its tests.
struct MarkTested {
    int32_t* marks;
    BlockTests tests;

    /// Gives the pixels that it marked.
    DAILIES_INLINE Mask operator()(Block block, Mask covered, Int depth, Int mark) const {
        const Mask passed = tests.stencilAndDepth(tests.scissor(covered, block), block, depth);
        store(select(passed, mark, load(marks + block.index())), marks + block.index());
        return passed;
    }

    DAILIES_INLINE static bool isRowHidden(const DepthPlane&, Block, int) { return false; }
};

/// The same for nearly all opaque draws, which have the depth test alone and keep what is nearer. Their triangles may
/// come in any order, because marks tell which of two is the later.
struct MarkNearest {
    int32_t *marks, *depths;
    bool laterWinsTies;

    DAILIES_INLINE Mask operator()(Block block, Mask covered, Int depth, Int mark) const {
        // The next triangle often needs the same block, so as little as can be lies between each load and its store.
        const size_t at = block.index();
        const Int offered = select(covered, depth, Int(INT32_MAX)), stored = load(depths + at),
                  other = load(marks + at);
        store(min(offered, stored), depths + at);
        const Int tie = (laterWinsTies ? other - mark : mark - other) >> 31;
        const Mask passed = offered + tie < stored;
        store(select(passed, mark, other), marks + at);
        return passed;
    }

    /// Whether a plane lies behind all that a row of blocks holds. Its depths there lie between those at the two ends.
    DAILIES_INLINE bool isRowHidden(const DepthPlane& plane, Block first, int length) const {
        const Real x = first.centresX(), y = first.centresY();
        const Real lastX = x + static_cast<float>((length - 1) * kBlockWidth * kSubsteps);
        const Int nearest = asInt(min(depthAt(plane, x, y), depthAt(plane, lastX, y)));
        const int32_t* stored = depths + first.index();
        Int farthest = max(load(stored), load(stored + (length - 1) * kLanes));
        if (!all(farthest < nearest)) return false;
        for (int i = 1; i < length - 1; ++i) farthest = max(farthest, load(stored + i * kLanes));
        return all(farthest < nearest);
    }
};

/// Returns whether any pixel was won.
template <class Marker>
[[gnu::noinline]] bool markBlocks(const TriangleLanes& triangles, std::span<const Block> blocks, int32_t firstMark,
                                  const Marker marker) {
    Mask won = firstLanes(0);
    for (const Block block : blocks)
        won = won || marker(block, triangles.covers(block), triangles.depthOf(block),
                            Int(triangles.placeOf(block.slot())) + firstMark);
    return any(won);
}

template <class Marker>
[[gnu::noinline]] bool markWide(const TriangleLanes& triangles, int slot, int32_t firstMark, const Marker marker) {
    const DepthPlane plane = triangles.depthPlane(slot);
    const Int mark = triangles.placeOf(slot) + firstMark;
    Mask won = firstLanes(0);
    triangles.coverage().walk(
        slot,
        [&](Block block, Mask covered, Real x, Real y)
            DAILIES_INLINE_LAMBDA { won = won || marker(block, covered, asInt(depthAt(plane, x, y)), mark); },
        [&](Block first, int length) DAILIES_INLINE_LAMBDA { return marker.isRowHidden(plane, first, length); });
    return any(won);
}

template <class Marker>
bool markAll(const PlacedTriangles& placed, const Box& tile, int32_t firstMark, const Marker& marker) {
    const TriangleLanes triangles(placed, tile, true);
    bool won = false;
    triangles.forEach([&](std::span<const Block> blocks) { won |= markBlocks(triangles, blocks, firstMark, marker); },
                      [&](int slot) { won |= markWide(triangles, slot, firstMark, marker); });
    return won;
}

/// Marks the listed pixels of small triangles one at a time, and returns whether any was won.
[[gnu::noinline]] inline bool markPixels(const PlacedTriangles& triangles, std::span<const int32_t> pixels,
                                         int32_t firstMark, const MarkNearest marker) {
    const DepthPlane planes = triangles.depth;
    const Int marks = triangles.places + firstMark;
    constexpr size_t kChunk = 256;
    alignas(64) int32_t indices[kChunk], depths[kChunk], ownMarks[kChunk];
    bool won = false;
    for (; !pixels.empty(); pixels = pixels.subspan(std::min(kChunk, pixels.size()))) {
        const size_t count = std::min(kChunk, pixels.size());
        for (size_t i = 0; i < count; i += kLanes) {
            const Int pixel = load(&pixels[i]), lane = pixel >> 16;
            const auto own = [&](Real value) DAILIES_INLINE_LAMBDA { return asReal(permute(asInt(value), lane)); };
            const DepthPlane plane{own(planes.x),    own(planes.y),    own(planes.depth),
                                   own(planes.perX), own(planes.perY), own(planes.bias)};
            store(asInt(depthAt(plane, toReal(centresXOf(pixel)), toReal(centresYOf(pixel)))), depths + i);
            store(permute(marks, lane), ownMarks + i);
            store(indicesOf(pixel), indices + i);
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < count; ++i) {
            int32_t &depth = marker.depths[indices[i]], &mark = marker.marks[indices[i]];
            if (depths[i] > depth) continue;
            if (depths[i] == depth && (ownMarks[i] > mark) != marker.laterWinsTies) [[unlikely]]
                continue;
            depth = depths[i];
            mark = ownMarks[i];
            won = true;
        }
    }
    return won;
}

inline bool markNearest(const PlacedTriangles& triangles, const Box& tile, int32_t firstMark,
                        const MarkNearest& marker) {
    const SmallTriangles small(triangles, tile);
    return small.areSmall() ? markPixels(triangles, small.pixels(), firstMark, marker)
                            : markAll(triangles, tile, firstMark, marker);
}

inline void markTriangles(const TileRun& part, Tile& tile) {
    const int32_t firstMark = part.firstMark;
    int32_t* const marks = tile.memory().marks.data();
    const MarkTested tested{marks, BlockTests(part, tile)};
    const bool isNearestKept = keepsNearest(*part.run->plan, part.tests, tile.box());
    const MarkNearest nearest{marks, isNearestKept ? tile.depths() : nullptr, part.tests.depth == Compare::LessEqual};

    const Box& box = tile.box();
    Boxes shown{box.right, box.top, box.left, box.bottom};
    forEachVector(part, tile, [&](const PlacedTriangles& triangles) DAILIES_INLINE_LAMBDA {
        const bool won = isNearestKept ? markNearest(triangles, box, firstMark, nearest)
                                       : markAll(triangles, box, firstMark, tested);
        if (!won) return;
        const Boxes& bounds = triangles.bounds;
        shown = {min(shown.left, bounds.left), min(shown.bottom, bounds.bottom), max(shown.right, bounds.right),
                 max(shown.top, bounds.top)};
    });
    const Box bounds =
        tile.toLocal({lowest(shown.left), lowest(shown.bottom), highest(shown.right), highest(shown.top)});
    if (!bounds.empty()) tile.memory().markedRuns.push_back({part.batch, part.run, firstMark, bounds});
}

DAILIES_END_LANES

#endif
