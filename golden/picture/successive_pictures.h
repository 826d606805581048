// The pictures of one run's frames, each drawn over the last.
#pragma once

#include <cstdint>

#include "dailies/golden/picture/pixel_hash.h"
#include "dailies/golden/trace/snapshot.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {

struct HashedPicture {
    const raster::Bitmap& pixels;
    uint64_t hash;  ///< As `hashOfPixels` gives it.
};

/// Any snapshots may follow one another. Those that are much alike are quicker, as only what differs is drawn.
class SuccessivePictures {
public:
    /// The pixels of `chosenPictureOf`, made opaque as those of a golden are. They are good until the next call.
    HashedPicture opaquePictureOf(const Snapshot& snapshot);

private:
    raster::Rasterizer _rasterizer{raster::Rasterizer::Alpha::Opaque};
    raster::Bitmap _whole;
    PixelHasher _hasher;     // Follows `_whole`.
    raster::Bitmap _chosen;  // For a picture that is cropped or anti-aliased.
};

}  // namespace dailies::golden
