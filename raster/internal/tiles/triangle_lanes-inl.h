// A tile's triangles, set up a vector at a time. Parallelograms count as triangles here.
#if defined(DAILIES_TILES_TRIANGLE_LANES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_TRIANGLE_LANES_INL_H
#undef DAILIES_TILES_TRIANGLE_LANES_INL_H
#else
#define DAILIES_TILES_TRIANGLE_LANES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/sprites-inl.h"

DAILIES_BEGIN_LANES

/// Reads the vertices of a different triangle for each lane, for Interpolator::setTriangles.
struct GatheredTriangles {
    const float* vertices;
    std::array<Offsets, 3> starts;

    DAILIES_INLINE GatheredTriangles(const Batch& batch, const PrimitiveRun& run, Int places) {
        set(batch, run, places);
    }
    GatheredTriangles() = default;

    DAILIES_INLINE void set(const Batch& batch, const PrimitiveRun& run, Int places) {
        vertices = batch.vertices.data();
        const std::array<Int, 4> corners = gather4(&batch.triangles[run.first], places << 2);
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; ++i) starts[i].set(corners[i]);
    }

    DAILIES_INLINE std::array<Int, 4> operator()(int corner, int field) const {
        starts[corner].forget();
        return gather4(vertices + field, starts[corner]);
    }
};

/// Where up to a vector of a run's triangles lie, at the tile's sample.
struct PlacedTriangles {
    Int places;
    std::array<ScreenPoint, 3> points;
    Real area;
    Boxes bounds;      ///< Within the tile and the scissor.
    Mask isShown;      ///< The lane has a triangle, whose bounds are not empty.
    DepthPlane depth;  ///< With positions counted as a Block counts its centres.
    bool areParallelograms;

    /// `places` and `isShown` must have been set for the triangles that `vertices` reads.
    DAILIES_INLINE void place(const TileRun& part, const GatheredTriangles& vertices, const Tile& tile) {
        const std::array corners{positionOf(vertices(0, 0), tile.sample()), positionOf(vertices(1, 0), tile.sample()),
                                 positionOf(vertices(2, 0), tile.sample())};
        points = {corners[0].point, corners[1].point, corners[2].point};
        area = signedArea(points[0], points[1], points[2]);
        depth = depthPlaneOf(corners, area, part.run->plan->state().depth);
        areParallelograms = part.run->kind == PrimitiveRun::Kind::Parallelograms;
        const Box visible = intersect(part.run->plan->visible, tile.box());
        bounds = areParallelograms ? boundsOf(parallelogramOf(points), visible) : boundsOf(points, visible);
        isShown = isShown && !isEmpty(bounds);
        // Positions are whole numbers, so counting them from the tile's first pixel changes no difference.
        depth.x = depth.x - centreOf(tile.box().left);
        depth.y = depth.y - centreOf(tile.box().bottom);
    }
};

/// Finds the blocks that a vector of triangles cover, and their depths there.
class TriangleLanes {
public:
    /// Depths, stencils and marks need aligned blocks.
    [[gnu::noinline]] TriangleLanes(const PlacedTriangles& triangles, const Box& tile, bool alignsBlocks) {
        const Mask isClockwise = triangles.area < 0.0f;
        if (triangles.areParallelograms) {
            _coverage.set(parallelogramOf(triangles.points), isClockwise, triangles.bounds, tile, alignsBlocks);
        } else {
            _coverage.set(triangles.points, isClockwise, triangles.bounds, tile, alignsBlocks);
        }
        _slots = bitsOf(triangles.isShown) & ~_coverage.slotsBeside();
        _wideSlots = triangles.areParallelograms ? 0 : bitsOf(isWide(triangles));
        store(triangles.places, _places.data());

        const DepthPlane& plane = triangles.depth;
        store(plane.x, _x.data());
        store(plane.y, _y.data());
        store(plane.depth, _depth.data());
        store(plane.perX, _perX.data());
        store(plane.perY, _perY.data());
        store(plane.bias, _bias.data());
    }

    /// Calls `visitWide(slot)` for each triangle that is wide enough to walk, and `visitStretch(blocks)` for the
    /// others, in order.
    template <class VisitStretch, class VisitWide>
    DAILIES_INLINE void forEach(const VisitStretch& visitStretch, const VisitWide& visitWide) const {
        splitSlots(
            _slots, _wideSlots,
            [&](uint32_t narrow) DAILIES_INLINE_LAMBDA { _coverage.forEachStretch(narrow, visitStretch); }, visitWide);
    }

    const Coverage& coverage() const { return _coverage; }
    int32_t placeOf(int slot) const { return _places[slot]; }
    DAILIES_INLINE Mask covers(Block block) const { return _coverage.covers(block); }

    /// With positions counted as a Block counts its centres.
    DAILIES_INLINE DepthPlane depthPlane(int slot) const {
        return {_x[slot], _y[slot], _depth[slot], _perX[slot], _perY[slot], _bias[slot]};
    }

    /// As the tile holds it.
    DAILIES_INLINE Int depthOf(Block block) const {
        return asInt(depthAt(depthPlane(block.slot()), block.centresX(), block.centresY()));
    }

private:
    /// Walking pays only along rows of several blocks, which a sliver lacks however far it reaches.
    DAILIES_INLINE static Mask isWide(const PlacedTriangles& triangles) {
        constexpr int kLeastWidth = 40, kLeastLongestRow = 24;
        const auto [a, b, c] = triangles.points;
        const Real height = toReal(max(max(a.y, b.y), c.y) - min(min(a.y, b.y), c.y));
        return triangles.bounds.right - triangles.bounds.left > kLeastWidth &&
               abs(triangles.area) > height * float{kLeastLongestRow * kSubsteps};
    }

    PerLane<float> _x, _y, _depth, _perX, _perY, _bias;
    PerLane<int32_t> _places;
    Coverage _coverage;
    uint32_t _slots, _wideSlots;  ///< A bit for each lane.
};

/// Calls `visit(triangles)` with PlacedTriangles for all of a run's triangles in order.
template <class Visit>
DAILIES_INLINE void forEachVector(const TileRun& part, const Tile& tile, const Visit& visit) {
    // Placing waits for memory and for a division, so several vectors are placed before any branch depends on one.
    constexpr size_t kTogether = 8;
    std::array<PlacedTriangles, kTogether> placed;
    std::array<GatheredTriangles, kTogether> vertices;
    for (std::span<const BinEntry> rest = part.entries; !rest.empty();) {
        size_t count = 0;
        for (; count < kTogether && !rest.empty(); ++count) {
            const size_t taken = std::min<size_t>(kLanes, rest.size());
            placed[count].places = placesOf(rest.first(taken));
            placed[count].isShown = firstLanes(static_cast<int>(taken));
            vertices[count].set(*part.batch, *part.run, placed[count].places);
            rest = rest.subspan(taken);
        }
        for (size_t i = 0; i < count; ++i) placed[i].place(part, vertices[i], tile);
        for (size_t i = 0; i < count; ++i) visit(placed[i]);
    }
}

DAILIES_END_LANES

#endif
