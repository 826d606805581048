#include <fmt/core.h>
#include <lodepng.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <tuple>

#include "dailies/base/input_error.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deflate.h"
#include "dailies/raster/internal/pages.h"

namespace dailies::formats {
namespace {

/// The file with only the chunks that decide pixels, so that a flaw in a profile or a comment does no harm.
std::string pixelChunksOf(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with(kPngSignature)) refuseImage(bytes, name, "PNG");
    const std::vector<PngChunk> chunks = pngChunksOf(bytes);
    if (chunks.empty() || chunks.back().type != "IEND") throw InputError({name}, "the PNG is cut short");
    std::string kept(kPngSignature);
    kept.reserve(bytes.size());
    for (const PngChunk& chunk : chunks) {
        if (chunk.type == "CgBI") throw InputError({name}, "PNGs that Xcode has optimised (CgBI) are not supported");
        const bool isAncillary = chunk.type[0] & 0x20;
        if (isAncillary && chunk.type != "tRNS") continue;
        if (!chunk.isIntact())
            throw InputError({name}, fmt::format("the PNG's {} chunk is damaged", printable(chunk.type)));
        kept += chunk.whole;
    }
    return kept;
}

/// lodepng's hook. The context is the most that the rows can take.
unsigned inflateRows(unsigned char** rows, size_t* size, const unsigned char* stream, size_t streamSize,
                     const LodePNGDecompressSettings* settings) {
    const size_t room = *static_cast<const size_t*>(settings->custom_context);
    *rows = static_cast<unsigned char*>(std::malloc(room));
    if (*rows == nullptr) return 1;
    raster::preferLargePages(*rows, room);
    return libdeflate_zlib_decompress(newDecompressor().get(), stream, streamSize, *rows, room, size) !=
           LIBDEFLATE_SUCCESS;
}

bool sameMode(const LodePNGColorMode& a, const LodePNGColorMode& b) {
    const auto format = [](const LodePNGColorMode& m) {
        return std::tie(m.colortype, m.bitdepth, m.key_defined, m.key_r, m.key_g, m.key_b);
    };
    const auto palette = [](const LodePNGColorMode& m) { return std::span(m.palette, 4 * m.palettesize); };
    return format(a) == format(b) && std::ranges::equal(palette(a), palette(b));
}

}  // namespace

/// A PNG's pixels in its own colour mode.
class StoredPng {
public:
    StoredPng(std::string_view bytes, const std::string& name) : _name(name), _file(pixelChunksOf(bytes, name)) {
        _state.decoder.ignore_crc = 1;  // Already checked, many times faster.
        check(lodepng_inspect(&width, &height, &_state, bytePointer(_file), _file.size()));
        checkImageSize(width, height, name);
    }

    void decode() {
        // Interlacing makes under twice as many rows, and each has a filter byte and may be padded by another.
        const size_t room = lodepng_get_raw_size(width, height, &mode()) + 4 * (size_t{height} + 8);
        _state.decoder.zlibsettings.custom_zlib = inflateRows;
        _state.decoder.zlibsettings.custom_context = &room;
        _state.decoder.color_convert = 0;
        unsigned char* pixels = nullptr;
        const unsigned error = lodepng_decode(&pixels, &width, &height, &_state, bytePointer(_file), _file.size());
        _pixels.reset(pixels);
        check(error);
    }

    const LodePNGColorMode& mode() const { return _state.info_png.color; }

    void convertTo(LodePNGColorType type, void* pixels) const {
        const LodePNGColorMode wanted = lodepng_color_mode_make(type, 8);
        check(lodepng_convert(static_cast<unsigned char*>(pixels), _pixels.get(), &wanted, &mode(), width, height));
    }

    /// lodepng does not start the rows of smaller pixels on a byte.
    void widenToWholeBytes() {
        if (mode().bitdepth >= 8) return;
        const LodePNGColorMode rgba = lodepng_color_mode_make(LCT_RGBA, 8);
        Pixels wide(static_cast<unsigned char*>(std::malloc(lodepng_get_raw_size(width, height, &rgba))), std::free);
        if (!wide) throw std::bad_alloc();
        convertTo(LCT_RGBA, wide.get());
        _pixels = std::move(wide);
        check(lodepng_color_mode_copy(&_state.info_png.color, &rgba));
    }

    /// Only for pixels of whole bytes.
    std::span<const unsigned char> row(int y) const {
        const size_t size = lodepng_get_raw_size(width, 1, &mode());
        return {_pixels.get() + y * size, size};
    }

    void convertRow(int y, raster::Rgba8* pixels) const {
        const LodePNGColorMode rgba = lodepng_color_mode_make(LCT_RGBA, 8);
        check(lodepng_convert(&pixels->r, row(y).data(), &rgba, &mode(), width, 1));
    }

    unsigned width = 0, height = 0;

private:
    using Pixels = std::unique_ptr<unsigned char, decltype(&std::free)>;

    void check(unsigned error) const {
        constexpr unsigned kHookFailed = 110;
        if (error == kHookFailed) throw InputError({_name}, "the PNG's compressed data is damaged");
        if (error != 0) throw InputError({_name}, fmt::format("damaged PNG: {}", lodepng_error_text(error)));
    }

    std::string _name;
    std::string _file;
    lodepng::State _state;
    Pixels _pixels{nullptr, std::free};
};

raster::PixelRect inspectPng(std::string_view bytes, const std::string& name) {
    const StoredPng png(bytes, name);
    return {0, 0, static_cast<int>(png.width), static_cast<int>(png.height)};
}

raster::Bitmap decodePng(std::string_view bytes, const std::string& name) {
    StoredPng png(bytes, name);
    png.decode();
    raster::Bitmap bitmap(png.width, png.height);
    png.convertTo(LCT_RGBA, bitmap.data());
    return bitmap;
}

PngRows::PngRows(std::string_view bytes, const std::string& name) {
    const auto png = std::make_shared<StoredPng>(bytes, name);
    png->decode();
    png->widenToWholeBytes();
    _png = png;
}

int PngRows::width() const { return static_cast<int>(_png->width); }

int PngRows::height() const { return static_cast<int>(_png->height); }

void PngRows::widen(int y, raster::Rgba8* row) const { _png->convertRow(y, row); }

bool PngRows::storesRowLike(const PngRows& other, int y) const {
    return sameMode(_png->mode(), other._png->mode()) && std::ranges::equal(_png->row(y), other._png->row(y));
}

DecodedImage decodePngAsStored(std::string_view bytes, const std::string& name) {
    using enum PixelFormat;
    StoredPng png(bytes, name);
    png.decode();
    const bool grey = lodepng_is_greyscale_type(&png.mode()), alpha = lodepng_can_have_alpha(&png.mode());
    DecodedImage image = blankImage(ImageKind::Png, png.width, png.height,
                                    grey ? (alpha ? AI88 : I8) : (alpha ? RGBA8888 : RGB888), name);
    png.convertTo(grey ? (alpha ? LCT_GREY_ALPHA : LCT_GREY) : (alpha ? LCT_RGBA : LCT_RGB), image.pixels.data());
    return image;
}

}  // namespace dailies::formats
