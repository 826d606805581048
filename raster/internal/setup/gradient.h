// Colour gradients, which often fill the screen. As textured quads they get the fast cases of sprites.
#pragma once

#include <memory>

#include "dailies/raster/draw_list.h"

namespace dailies::raster {

/// If `draw` is one plain quad whose colour changes evenly, gives a draw that shows the same within
/// rounding through a small texture, which is ready. Otherwise gives null.
std::unique_ptr<const Draw> bakeGradient(const Draw& draw);

}  // namespace dailies::raster
