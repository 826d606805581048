// A picture with true coverage in its alpha channel.
#pragma once

#include "dailies/raster/draw_list.h"

namespace dailies::app {

/// Draws `list` so that its translucent clears show through, with straight alpha as PNG wants it.
///
/// A frame's own alpha will not do, because the engines blend alpha with the colour's factors. So this
/// draws over black and over white, and takes coverage from the difference.
raster::Bitmap drawWithAlpha(const raster::DrawList& list, int samples = 1);

}  // namespace dailies::app
