#include <lodepng.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "dailies/formats/image/internal/png_rows.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/internal/deflate.h"
#include "dailies/platform/shared/pages.h"

namespace dailies::formats {
namespace {

/// lodepng's hook.
unsigned deflateRows(unsigned char** stream, size_t* size, const unsigned char* rows, size_t rowsSize,
                     const LodePNGCompressSettings* /*settings*/) {
    const Compressor compressor = newCompressor(deflateLevelFor({rows, rowsSize}));
    const size_t room = libdeflate_zlib_compress_bound(compressor.get(), rowsSize);
    *stream = static_cast<unsigned char*>(std::malloc(room));
    if (*stream == nullptr) return 1;
    *size = libdeflate_zlib_compress(compressor.get(), rows, rowsSize, *stream, room);
    return 0;
}

std::string encodeAsGiven(const void* pixels, int width, int height, LodePNGColorType type,
                          const std::vector<raster::Rgba8>& palette = {}) {
    lodepng::State state;
    for (LodePNGColorMode* mode : {&state.info_raw, &state.info_png.color}) {
        mode->colortype = type;
        for (const raster::Rgba8 color : palette) lodepng_palette_add(mode, color.r, color.g, color.b, color.a);
    }
    state.encoder.auto_convert = 0;
    state.encoder.filter_strategy =
        LFS_TWO;  // The difference from the row above: the quickest both to write and to read.
    state.encoder.zlibsettings.custom_zlib = deflateRows;

    unsigned char* bytes = nullptr;
    size_t size = 0;
    const unsigned error =
        lodepng_encode(&bytes, &size, static_cast<const unsigned char*>(pixels), width, height, &state);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
    if (error != 0) throw std::runtime_error(std::string("cannot encode a PNG: ") + lodepng_error_text(error));
    return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace

std::string encodePng(const raster::Bitmap& bitmap, PngAlpha alpha) {
    if (alpha == PngAlpha::Keep) return encodeAsGiven(bitmap.data(), bitmap.width(), bitmap.height(), LCT_RGBA);
    const size_t size = 3 * bitmap.pixelCount();
    const auto rgb = std::make_unique_for_overwrite<uint8_t[]>(size + kRowOverrun);
    preferLargePages(rgb.get(), size);
    narrowToRgb(bitmap.data(), bitmap.pixelCount(), rgb.get());
    return encodeAsGiven(rgb.get(), bitmap.width(), bitmap.height(), LCT_RGB);
}

std::string encodePng(const IndexedImage& image) {
    return encodeAsGiven(image.indices.data(), image.width, image.height, LCT_PALETTE, image.palette);
}

}  // namespace dailies::formats
