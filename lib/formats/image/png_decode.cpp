#include <fmt/core.h>
#include <lodepng.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/internal/png_rows.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/image/row_difference.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deflate.h"
#include "dailies/platform/shared/pages.h"

namespace dailies::formats {
namespace {

/// Only the chunks that decide pixels, so that a flaw in a profile or a comment does no harm.
std::vector<PngChunk> pixelChunksOf(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with(kPngSignature)) refuseImage(bytes, name, "PNG");
    std::vector<PngChunk> chunks = pngChunksOf(bytes);
    if (chunks.empty() || chunks.back().type != "IEND") throw InputError({name}, "the PNG is cut short");
    std::erase_if(chunks, [](const PngChunk& chunk) { return (chunk.type[0] & 0x20) != 0 && chunk.type != "tRNS"; });
    for (const PngChunk& chunk : chunks) {
        if (chunk.type == "CgBI") throw InputError({name}, "PNGs that Xcode has optimised (CgBI) are not supported");
        if (!chunk.isIntact())
            throw InputError({name}, fmt::format("the PNG's {} chunk is damaged", printable(chunk.type)));
    }
    return chunks;
}

/// One part of each chunk, put end to end after `start`.
std::string joinedParts(std::string_view start, std::span<const PngChunk> chunks, std::string_view PngChunk::*part) {
    std::string joined(start);
    joined.reserve(start.size() + (chunks.back().whole.end() - chunks.front().whole.begin()));
    for (const PngChunk& chunk : chunks) joined += chunk.*part;
    return joined;
}

/// lodepng's hook. The context is the most that the rows can take.
unsigned inflateRows(unsigned char** rows, size_t* size, const unsigned char* stream, size_t streamSize,
                     const LodePNGDecompressSettings* settings) {
    const size_t room = *static_cast<const size_t*>(settings->custom_context);
    *rows = static_cast<unsigned char*>(std::malloc(room));
    if (*rows == nullptr) return 1;
    preferLargePages(*rows, room);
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
    /// `bytes` must live until `decode` has returned.
    StoredPng(std::string_view bytes, const std::string& name) : _name(name), _chunks(pixelChunksOf(bytes, name)) {
        _state.decoder.ignore_crc = 1;  // Already checked, many times faster.
        const std::string header =
            std::string(kPngSignature).append(_chunks.front().whole).append(_chunks.back().whole);
        check(lodepng_inspect(&width, &height, &_state, bytePointer(header), header.size()));
        checkImageSize(width, height, name);
    }

    void decode() {
        if (!isUsual() || !decodeInPlace()) decodeWithLodepng();
        _chunks = {};
    }

    const LodePNGColorMode& mode() const { return _state.info_png.color; }

    /// To eight bits a channel.
    void convertTo(LodePNGColorType type, void* pixels) const {
        const LodePNGColorMode wanted = lodepng_color_mode_make(type, 8);
        auto* const bytes = static_cast<unsigned char*>(pixels);
        if (mode().bitdepth < 8) return check(lodepng_convert(bytes, _firstRow, &wanted, &mode(), width, height));
        const size_t rowSize = lodepng_get_raw_size(width, 1, &wanted);
        for (unsigned y = 0; y < height; ++y) convertRun(row(y).data(), width, wanted, bytes + y * rowSize);
    }

    /// lodepng does not start the rows of smaller pixels on a byte.
    void widenToWholeBytes() {
        if (mode().bitdepth >= 8) return;
        const LodePNGColorMode rgba = lodepng_color_mode_make(LCT_RGBA, 8);
        Memory wide = allocate(lodepng_get_raw_size(width, height, &rgba));
        convertTo(LCT_RGBA, wide.get());
        check(lodepng_color_mode_copy(&_state.info_png.color, &rgba));
        holdRows(std::move(wide));
    }

    // These three are only for pixels of whole bytes.

    size_t pixelSize() const { return lodepng_get_bpp(&mode()) / 8; }

    std::span<const unsigned char> row(size_t y) const { return {_firstRow + y * _pitch, width * pixelSize()}; }

    void convertRun(const unsigned char* stored, size_t count, const LodePNGColorMode& wanted, void* pixels) const {
        const bool isPlainRgb = mode().colortype == LCT_RGB && mode().bitdepth == 8 && !mode().key_defined;
        if (isPlainRgb && wanted.colortype == LCT_RGBA)
            return widenRgb(stored, count, static_cast<raster::Rgba8*>(pixels));
        if (mode().colortype == wanted.colortype && mode().bitdepth == 8)
            return static_cast<void>(std::memcpy(pixels, stored, count * pixelSize()));
        check(lodepng_convert(static_cast<unsigned char*>(pixels), stored, &wanted, &mode(), count, 1));
    }

    unsigned width = 0, height = 0;

private:
    using Memory = std::unique_ptr<unsigned char, decltype(&std::free)>;

    static Memory allocate(size_t size) {
        Memory memory(static_cast<unsigned char*>(std::malloc(size)), std::free);
        if (!memory) throw std::bad_alloc();
        preferLargePages(memory.get(), size);
        return memory;
    }

    std::span<const PngChunk> innerChunks() const { return std::span(_chunks).subspan(1, _chunks.size() - 2); }

    /// Screenshots and goldens are 8-bit RGB or RGBA, without interlacing, a palette or a transparent colour.
    bool isUsual() const {
        return mode().bitdepth == 8 && (mode().colortype == LCT_RGB || mode().colortype == LCT_RGBA) &&
               _state.info_png.interlace_method == 0 && _chunks.size() > 2 &&
               std::ranges::all_of(innerChunks(), [](const PngChunk& chunk) { return chunk.type == "IDAT"; });
    }

    /// Unfilters the rows where they were inflated, which saves lodepng's two copies of them. Returns false for a
    /// file that has a fault, so that lodepng can name it.
    bool decodeInPlace() {
        const std::string joined = innerChunks().size() > 1 ? joinedParts({}, innerChunks(), &PngChunk::data) : "";
        const std::string_view stream = innerChunks().size() > 1 ? joined : innerChunks().front().data;
        // Each row starts with its filter's number, and the first is predicted from a row of zeros.
        const size_t pitch = 1 + width * pixelSize();
        _memory = allocate(pitch * (1 + height) + kRowOverrun);
        std::fill_n(_memory.get(), pitch, 0);
        if (libdeflate_zlib_decompress(newDecompressor().get(), stream.data(), stream.size(), _memory.get() + pitch,
                                       pitch * height, nullptr) != LIBDEFLATE_SUCCESS)
            return false;
        _firstRow = _memory.get() + pitch + 1;
        _pitch = pitch;
        for (unsigned char* row = _firstRow; row < _firstRow + pitch * (height - 1) + 1; row += pitch)
            if (!unfilterRow(row, row - pitch, width, pixelSize())) return false;
        return true;
    }

    void decodeWithLodepng() {
        // Interlacing makes under twice as many rows, and each has a filter byte and may be padded by another.
        const size_t room = lodepng_get_raw_size(width, height, &mode()) + 4 * (size_t{height} + 8);
        _state.decoder.zlibsettings.custom_zlib = inflateRows;
        _state.decoder.zlibsettings.custom_context = &room;
        _state.decoder.color_convert = 0;
        const std::string file = joinedParts(kPngSignature, _chunks, &PngChunk::whole);
        unsigned char* pixels = nullptr;
        const unsigned error = lodepng_decode(&pixels, &width, &height, &_state, bytePointer(file), file.size());
        holdRows(Memory(pixels, std::free));
        check(error);
    }

    /// For rows without gaps between them.
    void holdRows(Memory rows) {
        _memory = std::move(rows);
        _firstRow = _memory.get();
        _pitch = width * pixelSize();
    }

    void check(unsigned error) const {
        constexpr unsigned kHookFailed = 110;
        if (error == kHookFailed) throw InputError({_name}, "the PNG's compressed data is damaged");
        if (error != 0) throw InputError({_name}, fmt::format("damaged PNG: {}", lodepng_error_text(error)));
    }

    std::string _name;
    std::vector<PngChunk> _chunks;
    lodepng::State _state;
    Memory _memory{nullptr, std::free};
    unsigned char* _firstRow = nullptr;
    size_t _pitch = 0;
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

void PngRows::widen(int x, int y, int count, raster::Rgba8* pixels) const {
    _png->convertRun(&_png->row(y)[x * _png->pixelSize()], count, lodepng_color_mode_make(LCT_RGBA, 8), pixels);
}

std::pair<int, int> PngRows::columnsStoredUnlike(const PngRows& other, int y) const {
    if (!sameMode(_png->mode(), other._png->mode())) return {0, width()};
    return differingColumns(_png->row(y).data(), other._png->row(y).data(), width(), _png->pixelSize());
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
