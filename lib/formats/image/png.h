// PNG files, read and written for speed.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dailies/raster/bitmap.h"

namespace dailies::formats {

/// Takes any kind of PNG, keeps the high byte of sixteen, and ignores gamma and profiles. Throws InputError.
raster::Bitmap decodePng(std::string_view bytes, const std::string& name);

class StoredPng;

/// As `decodePng`, but keeps the pixels in the file's own format. Rows that are stored alike need never be widened.
class PngRows {
public:
    PngRows(std::string_view bytes, const std::string& name);

    int width() const;
    int height() const;
    /// Gives `count` pixels of row `y`, from column `x` on. Threads may call it at once.
    void widen(int x, int y, int count, raster::Rgba8* pixels) const;
    /// The first column and the count of the part of row `y` outside which the pixels of two pictures of one size are
    /// sure to be equal.
    std::pair<int, int> columnsStoredUnlike(const PngRows& other, int y) const;

private:
    std::shared_ptr<const StoredPng> _png;
};

/// The bounds of the image, without decoding it. Throws InputError if the header or a checksum is wrong.
raster::PixelRect inspectPng(std::string_view bytes, const std::string& name);

enum class PngAlpha {
    Drop,  ///< Opaque, as a window would show the frame.
    Keep,
};

std::string encodePng(const raster::Bitmap& bitmap, PngAlpha alpha = PngAlpha::Drop);

/// One byte to a pixel, each an index into at most 256 colours. Three times as quick to write.
struct IndexedImage {
    int width = 0, height = 0;
    std::vector<raster::Rgba8> palette;
    std::vector<uint8_t> indices;
};

std::string encodePng(const IndexedImage& image);

}  // namespace dailies::formats
