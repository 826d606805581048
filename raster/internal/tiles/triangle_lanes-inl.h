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

    DAILIES_INLINE GatheredTriangles(const Batch& batch, const PrimitiveRun& run, Int places)
        : vertices(batch.vertices.data()) {
        const std::array<Int, 4> corners = gather4(&batch.triangles[run.first], places << 2);
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; ++i) starts[i].set(corners[i]);
    }

    DAILIES_INLINE std::array<Int, 4> operator()(int corner, int field) const {
        starts[corner].forget();
        return gather4(vertices + field, starts[corner]);
    }
};

class TriangleLanes {
public:
    /// Takes at most a vector of entries.
    [[gnu::noinline]] TriangleLanes(const TileRun& part, std::span<const BinEntry> entries, const Box& tile,
                                    SampleOffset sample, bool alignsBlocks)
        : _triangles(*part.batch, *part.run, placesOf(entries)) {
        const DrawPlan& plan = *part.run->plan;
        const std::array<ScreenPosition, 3> corners{positionOf(_triangles(0, 0), sample),
                                                    positionOf(_triangles(1, 0), sample),
                                                    positionOf(_triangles(2, 0), sample)};
        const std::array<ScreenPoint, 3> points{corners[0].point, corners[1].point, corners[2].point};
        const Real area = signedArea(points[0], points[1], points[2]);
        if (part.run->kind == PrimitiveRun::Kind::Triangles) {
            setShape(points, area, plan, tile, alignsBlocks);
        } else {
            setShape(parallelogramOf(points), area, plan, tile, alignsBlocks);
        }
        _slots = bitsOf(firstLanes(static_cast<int>(entries.size())) && !isEmpty(_bounds)) & ~_coverage.slotsBeside();
        _wideSlots = part.run->kind == PrimitiveRun::Kind::Triangles ? bitsOf(isWide(points, area)) : 0;
        store(placesOf(entries), _places.data());

        // Positions are whole numbers, so counting them from the tile's first pixel changes no difference.
        const DepthPlane plane = depthPlaneOf(corners, area, plan.state().depth);
        store(plane.x - centreOf(tile.left), _x.data());
        store(plane.y - centreOf(tile.bottom), _y.data());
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
    const GatheredTriangles& vertices() const { return _triangles; }
    const Boxes& bounds() const { return _bounds; }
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
    DAILIES_INLINE Mask isWide(const std::array<ScreenPoint, 3>& corners, Real area) const {
        constexpr int kLeastWidth = 40, kLeastLongestRow = 24;
        const auto [a, b, c] = corners;
        const Real height = toReal(max(max(a.y, b.y), c.y) - min(min(a.y, b.y), c.y));
        return _bounds.right - _bounds.left > kLeastWidth && abs(area) > height * float{kLeastLongestRow * kSubsteps};
    }

    template <size_t kCorners>
    DAILIES_INLINE void setShape(const std::array<ScreenPoint, kCorners>& corners, Real area, const DrawPlan& plan,
                                 const Box& tile, bool alignsBlocks) {
        _bounds = boundsOf(corners, intersect(plan.visible, tile));
        _coverage.set(corners, area < 0.0f, _bounds, tile, alignsBlocks);
    }

    GatheredTriangles _triangles;
    Boxes _bounds;
    PerLane<float> _x, _y, _depth, _perX, _perY, _bias;
    PerLane<int32_t> _places;
    Coverage _coverage;
    uint32_t _slots, _wideSlots;  ///< A bit for each lane.
};

/// Calls `visit(triangles)` for all of a run's triangles in order. Depths, stencils and marks need aligned blocks.
template <class Visit>
DAILIES_INLINE void forEachVector(const TileRun& part, const Tile& tile, bool alignsBlocks, const Visit& visit) {
    for (std::span<const BinEntry> rest = part.entries; !rest.empty();) {
        const size_t count = std::min<size_t>(kLanes, rest.size());
        visit(TriangleLanes(part, rest.first(count), tile.box(), tile.sample(), alignsBlocks));
        rest = rest.subspan(count);
    }
}

DAILIES_END_LANES

#endif
