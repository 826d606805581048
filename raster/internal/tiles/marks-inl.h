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

/// Marks the pixels of small triangles one at a time. They wait in a queue, as their order does not matter.
class PixelMarker {
public:
    explicit PixelMarker(const MarkNearest& marker) : _marker(marker) {}

    /// `pixels` are as SmallTriangles lists them.
    [[gnu::noinline]] void add(const PlacedTriangles& triangles, std::span<const int32_t> pixels, int32_t firstMark) {
        if (_count + pixels.size() > kCapacity) flush();
        const DepthPlane planes = triangles.depth;
        const Int marks = triangles.places + firstMark;
        for (size_t i = 0, to = _count; i < pixels.size(); i += kLanes, to += kLanes) {
            const Int pixel = load(&pixels[i]), lane = pixel >> 16;
            const auto own = [&](Real value) DAILIES_INLINE_LAMBDA { return asReal(permute(asInt(value), lane)); };
            const DepthPlane plane{own(planes.x),    own(planes.y),    own(planes.depth),
                                   own(planes.perX), own(planes.perY), own(planes.bias)};
            store(asInt(depthAt(plane, toReal(centresXOf(pixel)), toReal(centresYOf(pixel)))), &_depths[to]);
            store(permute(marks, lane), &_marks[to]);
            store(indicesOf(pixel), &_indices[to]);
        }
        _count += pixels.size();
    }

    [[gnu::noinline]] void flush() {
        const MarkNearest marker = _marker;
        const size_t count = std::exchange(_count, 0);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; ++i) {
            int32_t &depth = marker.depths[_indices[i]], &mark = marker.marks[_indices[i]];
            if (_depths[i] > depth) continue;
            if (_depths[i] == depth && (_marks[i] > mark) != marker.laterWinsTies) [[unlikely]]
                continue;
            depth = _depths[i];
            mark = _marks[i];
        }
    }

private:
    static constexpr size_t kCapacity = SmallTriangles::kMostPixels;

    std::array<int32_t, kCapacity + kLanes> _indices, _depths, _marks;
    MarkNearest _marker;
    size_t _count = 0;
};

inline void markTriangles(const TileRun& part, Tile& tile) {
    const int32_t firstMark = part.firstMark;
    int32_t* const marks = tile.memory().marks.data();
    const Box& box = tile.box();
    const MarkTested tested{marks, BlockTests(part, tile)};
    const bool isNearestKept = keepsNearest(*part.run->plan, part.tests, box);
    const MarkNearest nearest{marks, isNearestKept ? tile.depths() : nullptr, part.tests.depth == Compare::LessEqual};
    PixelMarker pixelMarker(nearest);
    // Returns false only if no pixel was won.
    const auto mark = [&](const PlacedTriangles& triangles) DAILIES_INLINE_LAMBDA {
        if (!isNearestKept) return markAll(triangles, box, firstMark, tested);
        const SmallTriangles small(triangles, box);
        if (!small.areSmall()) return markAll(triangles, box, firstMark, nearest);
        pixelMarker.add(triangles, small.pixels(), firstMark);
        return !small.pixels().empty();
    };

    Boxes shown{box.right, box.top, box.left, box.bottom};
    forEachVector(part, tile, [&](const PlacedTriangles& triangles) DAILIES_INLINE_LAMBDA {
        if (!mark(triangles)) return;
        const Boxes& bounds = triangles.bounds;
        shown = {min(shown.left, bounds.left), min(shown.bottom, bounds.bottom), max(shown.right, bounds.right),
                 max(shown.top, bounds.top)};
    });
    pixelMarker.flush();
    const Box bounds =
        tile.toLocal({lowest(shown.left), lowest(shown.bottom), highest(shown.right), highest(shown.top)});
    if (!bounds.empty()) tile.memory().markedRuns.push_back({part.batch, part.run, firstMark, bounds});
}

DAILIES_END_LANES

#endif
