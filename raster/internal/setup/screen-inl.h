// From clip space to the screen: projection, snapping, culling, bounds and depth.
#if defined(DAILIES_SETUP_SCREEN_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_SCREEN_INL_H
#undef DAILIES_SETUP_SCREEN_INL_H
#else
#define DAILIES_SETUP_SCREEN_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"

DAILIES_BEGIN_LANES

struct ClipPosition {
    Real x, y, z, w;
};

DAILIES_INLINE Real transformRow(const Matrix& m, int row, const Real3& p) {
    return p.x * m[row] + p.y * m[4 + row] + p.z * m[8 + row] + m[12 + row];
}

DAILIES_INLINE ClipPosition transform(const Matrix& m, const Real3& p) {
    return {transformRow(m, 0, p), transformRow(m, 1, p), transformRow(m, 2, p), transformRow(m, 3, p)};
}

DAILIES_INLINE Int flag(Mask mask, int32_t bit) { return select(mask, Int(bit), Int(0)); }

DAILIES_INLINE Int outcodeOf(const DrawPlan& plan, const ClipPosition& p) {
    const Mask finite = abs(p.x) + abs(p.y) + abs(p.z) + abs(p.w) < 1e37f;
    return flag(p.x < p.w * plan.x.guardLow, kLeft) | flag(p.x > p.w * plan.x.guardHigh, kRight) |
           flag(p.y < p.w * plan.y.guardLow, kBelow) | flag(p.y > p.w * plan.y.guardHigh, kAbove) |
           flag(p.z < -p.w || p.w < 1e-30f, kNear) | flag(p.z > p.w, kFar) | flag(!finite, kNotFinite);
}

struct ScreenPoint {
    Int x, y;  ///< In substeps.
};

struct ScreenPosition {
    ScreenPoint point;
    Real depth, inverseW;
};

/// Stays near the guard band whatever `position` is.
DAILIES_INLINE Int snap(const ViewportAxis& axis, Real position) {
    const Real substeps = clamp(position, axis.guardLow, axis.guardHigh) * axis.scale + axis.offset;
    return nearestInt(substeps);
}

DAILIES_INLINE ScreenPosition project(const DrawPlan& plan, const ClipPosition& p) {
    const Real inverseW = 1.0f / p.w;
    return {{snap(plan.x, p.x * inverseW), snap(plan.y, p.y * inverseW)},
            p.z * inverseW * plan.depthScale + plan.depthOffset,
            inverseW};
}

/// Twice the area in square substeps; positive if the corners run anticlockwise.
DAILIES_INLINE Real signedArea(const ScreenPoint& a, const ScreenPoint& b, const ScreenPoint& c) {
    return cross(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
}

DAILIES_INLINE Mask survivesCulling(Cull cull, Real area) {
    switch (cull) {
        case Cull::None: return area != 0.0f;
        case Cull::Clockwise: return area > 0.0f;
        case Cull::Anticlockwise: return area < 0.0f;
        case Cull::All: break;
    }
    return firstLanes(0);
}

/// A Box for each lane.
struct Boxes {
    Int left, bottom, right, top;
};

DAILIES_INLINE Mask isEmpty(const Boxes& boxes) { return boxes.left >= boxes.right || boxes.bottom >= boxes.top; }

/// The pixels of `within` whose centres lie in the upright rectangle round `corners`, or up to `margin` substeps
/// outside.
template <size_t kCorners>
DAILIES_INLINE Boxes boundsOf(const std::array<ScreenPoint, kCorners>& corners, const Box& within, int margin = 0) {
    ScreenPoint low = corners[0], high = corners[0];
#pragma GCC unroll 4
    for (size_t i = 1; i < kCorners; ++i) {
        low = {min(low.x, corners[i].x), min(low.y, corners[i].y)};
        high = {max(high.x, corners[i].x), max(high.y, corners[i].y)};
    }
    const Int before = kSubsteps / 2 - 1 - margin, after = kSubsteps / 2 - 1 + margin;
    return {max((low.x + before) >> 8, Int(within.left)), max((low.y + before) >> 8, Int(within.bottom)),
            min((high.x + after) >> 8, Int(within.right)), min((high.y + after) >> 8, Int(within.top))};
}

/// The pixels in which a primitive may cover a sample.
template <size_t kCorners>
DAILIES_INLINE Boxes reachOf(const std::array<ScreenPoint, kCorners>& corners, const DrawPlan& plan) {
    return boundsOf(corners, plan.viewport, plan.sampleReach);
}

/// The corners of a parallelogram in order round it, given one of them and its two neighbours.
DAILIES_INLINE std::array<ScreenPoint, 4> parallelogramOf(const std::array<ScreenPoint, 3>& p) {
    return {p[0], p[1], ScreenPoint{p[1].x + p[2].x - p[0].x, p[1].y + p[2].y - p[0].y}, p[2]};
}

/// The bytes of a TileRange.
DAILIES_INLINE Int tileRangeOf(const Boxes& b) {
    return b.left >> kTileWidthBits | (b.bottom >> kTileHeightBits) << 8 | ((b.right - 1) >> kTileWidthBits) << 16 |
           ((b.top - 1) >> kTileHeightBits) << 24;
}

/// From the fields that every vertex of a batch starts with. It is moved so that the pixels' centres stand for
/// `sample`.
DAILIES_INLINE ScreenPosition positionOf(const std::array<Int, 4>& words, SampleOffset sample = {}) {
    return {{words[kVertexX] - int32_t{sample.x}, words[kVertexY] - int32_t{sample.y}},
            asReal(words[kVertexDepth]),
            asReal(words[kVertexInverseW])};
}

DAILIES_INLINE ScreenPosition readPosition(const float* vertices, Int start, SampleOffset sample = {}) {
    return positionOf(gather4(vertices, start), sample);
}

/// The centre of a pixel, in substeps.
DAILIES_INLINE Real centreOf(Int pixel) { return toReal(pixel * kSubsteps + kSubsteps / 2); }

struct DepthPlane {
    Real x, y, depth;  ///< Of the first corner.
    Real perX, perY, bias;
};

DAILIES_INLINE DepthPlane depthPlaneOf(const std::array<ScreenPosition, 3>& corners, Real area, const Depth& state) {
    const ScreenPosition &a = corners[0], &b = corners[1], &c = corners[2];
    const Real toB = b.depth - a.depth, toC = c.depth - a.depth, inverseArea = 1.0f / area;
    const Real perX = (toB * toReal(c.point.y - a.point.y) - toC * toReal(b.point.y - a.point.y)) * inverseArea;
    const Real perY = (toC * toReal(b.point.x - a.point.x) - toB * toReal(c.point.x - a.point.x)) * inverseArea;
    const Real bias = max(abs(perX), abs(perY)) * (state.biasSlope * kSubsteps) + state.biasUnits;
    return {toReal(a.point.x), toReal(a.point.y), a.depth, perX, perY, bias};
}

DAILIES_INLINE Real roundDepth(Real depth) { return round(clamp(depth, 0.0f, static_cast<float>(kFarDepth))); }

DAILIES_INLINE Real depthAt(const DepthPlane& plane, Real x, Real y) {
    return roundDepth((x - plane.x) * plane.perX + ((y - plane.y) * plane.perY + plane.bias) + plane.depth);
}

DAILIES_END_LANES

#endif
