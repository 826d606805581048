#include "dailies/golden/trace/snapshot.h"

#include "dailies/raster/rasterizer.h"

namespace dailies::golden {

raster::Bitmap pictureOf(const Snapshot& snapshot) {
    raster::Bitmap picture;
    raster::Rasterizer().draw(*snapshot.frame.screen, picture);
    return picture;
}

}  // namespace dailies::golden
