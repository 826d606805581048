// Writing JPEG files. `decodeImage` reads them.
#pragma once

#include <string>

#include "dailies/raster/bitmap.h"

namespace dailies::formats {

std::string encodeJpeg(const raster::Bitmap& bitmap);

}  // namespace dailies::formats
