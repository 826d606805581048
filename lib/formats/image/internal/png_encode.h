// Encoding a PNG in two steps, so that the slow one can run after the picture has changed.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "dailies/formats/image/png.h"

namespace dailies::formats {

/// A copy of part of a picture, as the RGB or RGBA bytes of a PNG's rows.
class PackedRows {
public:
    PackedRows(const raster::Bitmap& picture, const raster::PixelRect& part, PngAlpha alpha);

    std::string encode() const;

private:
    int _width, _height;
    PngAlpha _alpha;
    std::unique_ptr<uint8_t[]> _bytes;
};

}  // namespace dailies::formats
