// Where draws land in their target.
#pragma once

#include <cstddef>

#include "dailies/raster/draw_list.h"

namespace dailies {

/// Encloses every pixel that the draws of `list` from `firstStep` on may touch, from the lower left corner.
raster::PixelRect boundsOfDraws(const raster::DrawList& list, size_t firstStep);

}  // namespace dailies
