// PNG files, read and written for speed.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/raster/bitmap.h"

namespace dailies::formats {

/// Takes any kind of PNG, keeps the high byte of sixteen, and ignores gamma and profiles. Throws InputError.
raster::Bitmap decodePng(std::string_view bytes, const std::string& name);

/// Gives a picture's row, which stays valid until the next call.
using RowReader = std::function<const raster::Rgba8*(int y)>;

/// As `decodePng`, but widens each row only as it is asked for, which spares the memory of a whole picture.
RowReader decodePngRows(std::string_view bytes, const std::string& name);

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

/// Writes an opaque, looping animated PNG piece by piece, holding only the last frame.
class AnimatedPngWriter {
public:
    using Sink = std::function<void(std::string_view bytes)>;

    /// Each frame lasts `delay` sixtieths of a second.
    AnimatedPngWriter(Sink sink, int frameCount, int delay = 1);

    /// All frames have one size. The file is whole once the last has been added.
    void add(const raster::Bitmap& frame);

private:
    Sink _sink;
    int _frameCount, _delay;
    int _framesAdded = 0;
    uint32_t _sequence = 0;
    raster::Bitmap _previous;
};

}  // namespace dailies::formats
