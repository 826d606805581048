// A hash of a picture's size and pixels, which is quick to bring up to date when few of them change.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "dailies/raster/bitmap.h"

namespace dailies::golden {

class PixelHasher {
public:
    /// `changes` must cover every pixel that differs from the picture of the last call, or all if the size differs.
    uint64_t update(const raster::Bitmap& picture, const std::vector<raster::PixelRect>& changes);

private:
    std::vector<uint64_t> _pieces;  // A hash for each stretch of pixels, in the order in which they are stored.
};

/// Gives what a PixelHasher does.
uint64_t hashOfPixels(const raster::Bitmap& picture);

/// Of the bytes of a picture's file.
uint64_t hashOfFile(std::string_view bytes);

}  // namespace dailies::golden
