#include "dailies/raster/bitmap.h"

#include "dailies/raster/internal/pages.h"

namespace dailies::raster {

Bitmap::Bitmap(int width, int height, Rgba8 fill) : _width(width), _height(height) {
    const size_t count = static_cast<size_t>(width) * height;
    _pixels.reserve(count);
    preferLargePages(_pixels.data(), count * sizeof(Rgba8));
    _pixels.assign(count, fill);
}

}  // namespace dailies::raster
