#include "dailies/raster/bitmap.h"

#include "dailies/platform/shared/pages.h"

namespace dailies::raster {

Bitmap::Bitmap(int width, int height, Rgba8 fill) : _width(width), _height(height) {
    const size_t count = static_cast<size_t>(width) * height;
    _pixels.reserve(count);
    preferLargePages(_pixels.data(), count * sizeof(Rgba8));
    // Copying rows is several times quicker than the library's fill, which stores one pixel at a time.
    const std::vector<Rgba8> row(count == 0 ? 0 : width, fill);
    while (_pixels.size() < count) _pixels.insert(_pixels.end(), row.begin(), row.end());
}

}  // namespace dailies::raster
