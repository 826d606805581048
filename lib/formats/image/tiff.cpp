#include <tiffio.h>

#include <algorithm>
#include <memory>

#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/internal/deferred.h"

namespace dailies::formats {
namespace {

DAILIES_DEFER(Codecs, TIFFClientOpenExt);
DAILIES_DEFER(Codecs, TIFFClose);
DAILIES_DEFER(Codecs, TIFFGetField);
DAILIES_DEFER(Codecs, TIFFOpenOptionsAlloc);
DAILIES_DEFER(Codecs, TIFFOpenOptionsFree);
DAILIES_DEFER(Codecs, TIFFOpenOptionsSetErrorHandlerExtR);
DAILIES_DEFER(Codecs, TIFFOpenOptionsSetMaxSingleMemAlloc);
DAILIES_DEFER(Codecs, TIFFOpenOptionsSetWarningHandlerExtR);
DAILIES_DEFER(Codecs, TIFFReadRGBAImageOriented);
DAILIES_DEFER(Codecs, TIFFSetField);

/// Bytes in memory, as the file that libtiff wants.
struct TiffSource {
    std::string_view bytes;
    size_t position = 0;
    std::string firstError;

    static TiffSource& of(thandle_t handle) { return *static_cast<TiffSource*>(handle); }

    static tmsize_t read(thandle_t handle, void* buffer, tmsize_t size) {
        TiffSource& source = of(handle);
        const size_t count =
            source.bytes.copy(static_cast<char*>(buffer), size, std::min(source.position, source.bytes.size()));
        source.position += count;
        return static_cast<tmsize_t>(count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        TiffSource& source = of(handle);
        return source.position = offset + (whence == SEEK_CUR   ? source.position
                                           : whence == SEEK_END ? source.bytes.size()
                                                                : 0);
    }
    static int noteError(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format, va_list arguments) {
        if (of(handle).firstError.empty()) of(handle).firstError = formatArguments(format, arguments);
        return 1;
    }

    std::unique_ptr<TIFF, decltype(&::TIFFClose)> open() {
        const std::unique_ptr<TIFFOpenOptions, decltype(&::TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                         TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::kDecompressedBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteError, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        const auto write = [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; };
        const auto close = [](thandle_t) { return 0; };
        const auto size = [](thandle_t handle) -> toff_t { return of(handle).bytes.size(); };
        return {TIFFClientOpenExt("image", "rm", this, read, write, seek, close, size, nullptr, nullptr, options.get()),
                TIFFClose};
    }
};

/// libtiff multiplies unassociated alpha in, unless it takes it for associated. True if the file's is unassociated.
bool passAlphaThrough(TIFF& tiff) {
    uint16_t count = 0, *kinds = nullptr;
    if (!TIFFGetField(&tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) || count == 0 || *kinds != EXTRASAMPLE_UNASSALPHA)
        return false;
    std::vector<uint16_t> claimed(kinds, kinds + count);
    claimed.front() = EXTRASAMPLE_ASSOCALPHA;
    return TIFFSetField(&tiff, TIFFTAG_EXTRASAMPLES, count, claimed.data()) != 0;
}

}  // namespace

DecodedImage decodeTiff(std::string_view bytes, const std::string& name) {
    TiffSource source{bytes};
    const auto failure = [&] { return InputError({name}, "cannot decode the TIFF: " + printable(source.firstError)); };
    const auto tiff = source.open();
    if (!tiff) throw failure();
    uint32_t width = 0, height = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    DecodedImage image = blankImage(ImageKind::Tiff, width, height, PixelFormat::RGBA8888, name);
    image.premultiplied = !passAlphaThrough(*tiff);
    if (!TIFFReadRGBAImageOriented(tiff.get(), width, height, reinterpret_cast<uint32_t*>(image.pixels.data()),
                                   ORIENTATION_TOPLEFT, 1))
        throw failure();
    return image;
}

}  // namespace dailies::formats
