// The rows of blocks that the hulls of a vector of sprites may touch.
#if defined(DAILIES_TILES_HULL_ROWS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_HULL_ROWS_INL_H
#undef DAILIES_TILES_HULL_ROWS_INL_H
#else
#define DAILIES_TILES_HULL_ROWS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"

DAILIES_BEGIN_LANES

class HullRows {
public:
    /// `corners` run round the quads, `insets` are the two words of their Hulls, and `bounds` lie in `tile`.
    DAILIES_INLINE HullRows(const std::array<ScreenPoint, 4>& corners, Real area, const std::array<Int, 2>& insets,
                            const Boxes& bounds, const Box& tile, bool alignsBlocks)
        : _left(lanesOf(toReal(bounds.left - tile.left))),
          _right(lanesOf(toReal(bounds.right - 1 - tile.left))),
          _bottom(lanesOf((bounds.bottom - tile.bottom) & (alignsBlocks ? -kBlockHeight : -1))),
          _top(lanesOf(bounds.top - tile.bottom)),
          _columnMask(alignsBlocks ? -kBlockWidth : -1) {
        // From corner 0 to the middle of the first row of blocks, in pixels.
        const Real x = (centreOf(tile.left) - toReal(corners[0].x)) * (1.0f / kSubsteps),
                   y = (centreOf(tile.bottom) - toReal(corners[0].y)) * (1.0f / kSubsteps) + kHalfHeight;
        const auto across = [&](const ScreenPoint& sideEnd, Real scale) DAILIES_INLINE_LAMBDA {
            const Real perX = toReal(sideEnd.y - corners[0].y) * scale, perY = toReal(corners[0].x - sideEnd.x) * scale;
            return Measure{x * perX + y * perY, perX, perY, (abs(perX) + abs(perY)) * kSlack};
        };
        const Real scale = float{kSubsteps} / area;
        const Measure s = across(corners[3], scale), t = across(corners[1], -scale);
        const std::array<Measure, 4> measures{s, t, meanOf(s, t),
                                              meanOf(s, {1.0f - t.value, -t.perX, -t.perY, t.error})};
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) {
            const auto insetOf = [&](Int word) DAILIES_INLINE_LAMBDA {
                return toReal(word >> (8 * i) & 255) * (1.0f / Hull::kSteps);
            };
            setSlab(_slabs[i], measures[i], insetOf(insets[0]), 1.0f - insetOf(insets[1]));
        }
    }

    /// Calls `visit(rows)` with a vector of rows at a time.
    template <class Visit>
    DAILIES_INLINE void forEachVector(int slot, const Visit& visit) const {
        for (int bottom = _bottom[slot]; bottom < _top[slot]; bottom += kLanes * kBlockHeight)
            visit(rowsFrom(slot, bottom));
    }

private:
    static constexpr float kHalfHeight = (kBlockHeight - 1) / 2.0f;
    /// In pixels. It allows for corners that were snapped, and for all rounding here.
    static constexpr float kSlack = 1.0f / 16;

    /// One of the quantities that a Hull bounds, as a plane over the tile.
    struct Measure {
        Real value, perX, perY, error;
    };

    /// In the row of blocks at y, the pixels between two parallel sides run from `left + y * perY` to likewise `right`.
    struct Slab {
        PerLane<float> left, right, perY;
    };

    DAILIES_INLINE static Measure meanOf(const Measure& a, const Measure& b) {
        return {(a.value + b.value) * 0.5f, (a.perX + b.perX) * 0.5f, (a.perY + b.perY) * 0.5f,
                (a.error + b.error) * 0.5f};
    }

    DAILIES_INLINE static void setSlab(Slab& slab, const Measure& measure, Real low, Real high) {
        // A level side counts as one that rises very slowly.
        const Real least = measure.error * (1.0f / (8 * kTileWidth));
        const Real perX = select(abs(measure.perX) < least, least, measure.perX), inverse = 1.0f / perX;
        const Real margin = measure.error + abs(measure.perY) * kHalfHeight;
        const Real atLow = (low - margin - measure.value) * inverse, atHigh = (high + margin - measure.value) * inverse;
        store(select(perX < 0.0f, atHigh, atLow), slab.left.data());
        store(select(perX < 0.0f, atLow, atHigh), slab.right.data());
        store(-measure.perY * inverse, slab.perY.data());
    }

    DAILIES_INLINE BlockRows rowsFrom(int slot, int bottom) const {
        const Int y = laneIndex() * kBlockHeight + bottom;
        Real left = _left[slot], right = _right[slot];
#pragma GCC unroll 4
        for (const Slab& slab : _slabs) {
            const Real shift = toReal(y) * slab.perY[slot];
            left = max(left, shift + slab.left[slot]);
            right = min(right, shift + slab.right[slot]);
        }
        return blockRowsOf(left, right, y, y < _top[slot], slot, _columnMask);
    }

    std::array<Slab, 4> _slabs;
    PerLane<float> _left, _right;
    PerLane<int32_t> _bottom, _top;
    int32_t _columnMask;
};

DAILIES_END_LANES

#endif
