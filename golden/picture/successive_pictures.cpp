#include "dailies/golden/picture/successive_pictures.h"

#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "dailies/golden/picture/picture.h"

namespace dailies::golden {
namespace {

void makeOpaque(raster::Bitmap& picture, const raster::PixelRect& part) {
    // The compiler vectorises a loop over integers, but not one over the alpha bytes or over Rgba8.
    constexpr auto kFullAlpha = std::bit_cast<uint32_t>(raster::Rgba8{0, 0, 0, 255});
    for (int y = part.y; y < part.y + part.height; ++y) {
        for (raster::Rgba8& pixel : std::span(picture.row(y) + part.x, part.width)) {
            uint32_t word = 0;
            std::memcpy(&word, &pixel, sizeof(word));
            word |= kFullAlpha;
            std::memcpy(static_cast<void*>(&pixel), &word, sizeof(word));
        }
    }
}

}  // namespace

HashedPicture SuccessivePictures::opaquePictureOf(const Snapshot& snapshot) {
    const Trace& trace = snapshot.trace;
    if (samplesOf(trace) > 1 || cropOf(trace) != raster::PixelRect{0, 0, trace.width, trace.height}) {
        _chosen = chosenPictureOf(snapshot);
        makeOpaque(_chosen, {0, 0, _chosen.width(), _chosen.height()});
        return {_chosen, hashOfPixels(_chosen)};
    }
    const std::vector<raster::PixelRect> changes = _rasterizer.redraw(*snapshot.frame.screen, _whole);
    for (const raster::PixelRect& part : changes) makeOpaque(_whole, part);
    return {_whole, _hasher.update(_whole, changes)};
}

}  // namespace dailies::golden
