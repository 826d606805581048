// The plain definition of which pixels a triangle has.
#pragma once

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster::scalar {

/// Whether the centre of pixel (x, y) is in a triangle. Of the centres on its edges, it has those
/// on the left and at the bottom.
inline bool covers(std::array<ScreenPoint, 3> corners, int x, int y) {
    if (signedArea(corners[0], corners[1], corners[2]) < 0) std::swap(corners[1], corners[2]);
    const int64_t centreX = x * kSubsteps + kSubsteps / 2, centreY = y * kSubsteps + kSubsteps / 2;
    for (size_t i = 0; i < 3; ++i) {
        const ScreenPoint from = corners[i], to = corners[(i + 1) % 3];
        const int64_t dx = to.x - from.x, dy = to.y - from.y;
        const int64_t side = dx * (centreY - from.y) - dy * (centreX - from.x);
        const bool ownsEdge = dy < 0 || (dy == 0 && dx > 0);
        if (side < 0 || (side == 0 && !ownsEdge)) return false;
    }
    return true;
}

}  // namespace dailies::raster::scalar
