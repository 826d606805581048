#include "dailies/golden/picture/successive_pictures.h"

#include <bit>
#include <span>

#include "dailies/golden/picture/picture.h"

namespace dailies::golden {
namespace {

void makeOpaque(raster::Bitmap& picture, const raster::PixelRect& part) {
    // Whole pixels are stored, as a loop over single bytes is not vectorised.
    constexpr auto kFullAlpha = std::bit_cast<uint32_t>(raster::Rgba8{0, 0, 0, 255});
    for (int y = part.y; y < part.y + part.height; ++y)
        for (raster::Rgba8& pixel : std::span(picture.row(y) + part.x, part.width))
            pixel = std::bit_cast<raster::Rgba8>(std::bit_cast<uint32_t>(pixel) | kFullAlpha);
}

}  // namespace

const raster::Bitmap& SuccessivePictures::opaquePictureOf(const Snapshot& snapshot) {
    const Trace& trace = snapshot.trace;
    if (samplesOf(trace) > 1 || cropOf(trace) != raster::PixelRect{0, 0, trace.width, trace.height}) {
        _chosen = chosenPictureOf(snapshot);
        makeOpaque(_chosen, {0, 0, _chosen.width(), _chosen.height()});
        return _chosen;
    }
    for (const raster::PixelRect& part : _rasterizer.redraw(*snapshot.frame.screen, _whole)) makeOpaque(_whole, part);
    return _whole;
}

}  // namespace dailies::golden
