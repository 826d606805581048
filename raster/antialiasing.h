// Anti-aliasing by accumulation (Haeberli and Akeley, 1990): a list is drawn once for each sample, moved each time by a
// fraction of a pixel, and the pictures are averaged.
//
// Pixels keep their size, so line widths, point sizes, scissors and `gl_FragCoord` all keep their meaning.
#pragma once

#include "dailies/raster/draw_list.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::raster {

inline constexpr int kMaxSamples = 64;

/// Where a sample lies, in pixels from its pixel's centre, with y up. No two of the `count` share a row or a column.
Float2 samplePosition(int index, int count);

/// The list whose pixel centres see what `list` has at that sample. It has the same steps in the same order.
DrawList listAtSample(const DrawList& list, int index, int count);

/// As `Rasterizer::draw`, but each pixel is the rounded mean of its `samples`. Beyond the picture, this needs eight
/// bytes a pixel however many samples there are. Throws std::invalid_argument unless they are from 1 to kMaxSamples.
StageTimes drawAntialiased(Rasterizer& rasterizer, const DrawList& list, int samples, Bitmap& picture);

}  // namespace dailies::raster
