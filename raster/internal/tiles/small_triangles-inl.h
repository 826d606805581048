// Lists the pixels of triangles so small that they would leave most of a block empty.
//
// Each lane steps through the bounds of a triangle of its own, and those that are inside add their pixel to the list.
#if defined(DAILIES_TILES_SMALL_TRIANGLES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_SMALL_TRIANGLES_INL_H
#undef DAILIES_TILES_SMALL_TRIANGLES_INL_H
#else
#define DAILIES_TILES_SMALL_TRIANGLES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

class SmallTriangles {
public:
    /// For a whole vector of triangles. Blocks are quicker for larger ones.
    static constexpr int kMostSteps = 64;
    static constexpr size_t kMostPixels = size_t{kMostSteps} * kLanes;

    /// Lists nothing unless they are small.
    DAILIES_INLINE SmallTriangles(const PlacedTriangles& triangles, const Box& tile) {
        const Boxes& bounds = triangles.bounds;
        const Int width = select(triangles.isShown, bounds.right - bounds.left, 0),
                  height = select(triangles.isShown, bounds.top - bounds.bottom, 0);
        const int columns = highest(width), rows = highest(height);
        const auto [a, b, c] = triangles.points;
        const Int reach = abs(b.x - a.x) | abs(b.y - a.y) | abs(c.x - a.x) | abs(c.y - a.y);
        const int mostSteps = kMostSteps * static_cast<int>(countOf(triangles.isShown)) / kLanes;
        _areSmall = !triangles.areParallelograms && columns * rows <= mostSteps && all(reach < kFarthestCorner);
        if (!_areSmall) return;

        std::array<EdgePlane, 3> edges = edgesOf(triangles);
        Int firstOfRow = (bounds.left - tile.left) | (bounds.bottom - tile.bottom) << 8 | laneIndex() << 16;
        int32_t* next = _pixels.data();
        for (int row = 0; row < rows; ++row, firstOfRow = firstOfRow + (1 << 8)) {
            const Int end = firstOfRow + select(height > row, width, 0);
            Int atA = edges[0].atCorner, atB = edges[1].atCorner, atC = edges[2].atCorner, pixel = firstOfRow;
            for (int column = 0; column < columns; ++column, pixel = pixel + 1) {
                const Mask isInside = pixel < end && !((atA | atB | atC) < 0);
                store(compress(pixel, isInside), next);
                next += countOf(isInside);
                atA = atA + edges[0].perX;
                atB = atB + edges[1].perX;
                atC = atC + edges[2].perX;
            }
#pragma GCC unroll 3
            for (EdgePlane& edge : edges) edge.atCorner = edge.atCorner + edge.perY;
        }
        _count = next - _pixels.data();
        store(Int(0), next);
    }

    bool areSmall() const { return _areSmall; }

    /// Each has the bits of a Block, whose slot is its triangle's lane. A vector of zeros follows the last.
    /// Those of different triangles are in no particular order.
    std::span<const int32_t> pixels() const { return {_pixels.data(), _count}; }

private:
    /// In substeps from the first. Within this, edge functions cannot overflow.
    static constexpr int32_t kFarthestCorner = 1 << 13;

    /// With their values at the first pixel of each triangle's bounds.
    DAILIES_INLINE static std::array<EdgePlane, 3> edgesOf(const PlacedTriangles& triangles) {
        const Int x = triangles.bounds.left * kSubsteps + kSubsteps / 2,
                  y = triangles.bounds.bottom * kSubsteps + kSubsteps / 2;
        const auto edgeBetween = [&](const ScreenPoint& from, const ScreenPoint& to) DAILIES_INLINE_LAMBDA {
            const EdgePlane edge = slopesOf(from, to, triangles.area < 0.0f);
            return EdgePlane{valueNearStart(edge, x - from.x, y - from.y), edge.perX, edge.perY};
        };
        const std::array<ScreenPoint, 3>& p = triangles.points;
        return {edgeBetween(p[0], p[1]), edgeBetween(p[1], p[2]), edgeBetween(p[2], p[0])};
    }

    std::array<int32_t, kMostPixels + kLanes> _pixels;
    size_t _count = 0;
    bool _areSmall;
};

DAILIES_END_LANES

#endif
