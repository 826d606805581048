#include "dailies/golden/picture/successive_pictures.h"

#include <vector>

#include "dailies/golden/picture/picture.h"

namespace dailies::golden {

HashedPicture SuccessivePictures::opaquePictureOf(const Snapshot& snapshot) {
    const Trace& trace = snapshot.trace;
    if (samplesOf(trace) > 1 || cropOf(trace) != raster::PixelRect{0, 0, trace.width, trace.height}) {
        _chosen = chosenPictureOf(snapshot, raster::Rasterizer::Alpha::Opaque);
        return {_chosen, hashOfPixels(_chosen)};
    }
    const std::vector<raster::PixelRect> changes = _rasterizer.redraw(*snapshot.frame.screen, _whole);
    return {_whole, _hasher.update(_whole, changes)};
}

}  // namespace dailies::golden
