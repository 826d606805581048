// Multisample anti-aliasing: each pixel is the mean of several samples, which have their own coverage, depth and
// stencil.
//
// An opaque draw that uses the depth buffer is shaded at the pixel's centre for all samples, as on a GPU. Other draws
// are shaded at each sample, because their edges may lie in a texture or a shader. Pixels keep their size, so line
// widths, point sizes, scissors and `gl_FragCoord` all keep their meaning.
#pragma once

#include <vector>

#include "dailies/raster/draw_list.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::raster {

/// `count` samples that are spread evenly over a pixel. No two share a row or a column, and a single one is at the
/// centre. Throws std::invalid_argument unless `count` is from 1 to kMaxSamples.
std::vector<SampleOffset> samplePattern(int count);

/// The list that draws only one sample of that pattern.
DrawList listAtSample(DrawList list, int index, int count);

/// As `Rasterizer::draw`, with the pattern of that many `samples`.
StageTimes drawAntialiased(Rasterizer& rasterizer, const DrawList& list, int samples, Bitmap& picture);

}  // namespace dailies::raster
