// The picture that the user asked for: anti-aliased, of one node, or cropped.
//
// What was asked for is noted among the properties of the trace's root, so that a golden records it. The frame, and the
// boxes in the trace, keep the size and the coordinates of the whole screen.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/app/scene_options.h"
#include "dailies/golden/trace/snapshot.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {

/// Takes up `options.node` and `options.crop`, and notes the samples. Throws InputError, naming `scene`, if there is no
/// such part.
Snapshot withChosenPicture(Snapshot snapshot, const std::string& scene, const app::SceneOptions& options, int samples);

int samplesOf(const Trace& trace);
/// The pixels of the frame that the picture shows, from the top left.
raster::PixelRect cropOf(const Trace& trace);
/// What `crop` shows of a box of the frame, counted from the crop's corner.
raster::PixelRect boxWithin(const raster::PixelRect& crop, const raster::PixelRect& box);
/// Whether the picture shows one node or one area, and not the whole scene.
bool showsPart(const Trace& trace);

/// Rasterizes the frame with its samples, and crops it.
raster::Bitmap chosenPictureOf(const Snapshot& snapshot,
                               raster::Rasterizer::Alpha alpha = raster::Rasterizer::Alpha::AsDrawn);
/// Takes the picture's area out of an image of the whole frame.
raster::Bitmap croppedLike(const Trace& trace, raster::Bitmap whole);
/// Spreads a mask of the picture's pixels over those of the whole frame. An empty mask stays empty.
std::vector<uint8_t> uncroppedLike(const Trace& trace, std::vector<uint8_t> mask);

/// The snapshot whose pixel centres see what one of the picture's samples does.
Snapshot snapshotAtSample(Snapshot snapshot, int sample);

}  // namespace dailies::golden
