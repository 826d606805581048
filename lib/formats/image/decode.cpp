#include "dailies/formats/image/decode.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/ccz.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/image/alpha.h"
#include "dailies/formats/image/internal/decoders.h"

namespace dailies::formats {
namespace {

bool hasAt(std::string_view bytes, size_t offset, std::string_view mark) {
    return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
}

/// TGA has no signature, only a header in which few values are valid.
bool looksLikeTga(std::string_view bytes) {
    const auto isOneOf = [&](size_t offset, std::string_view values) {
        return values.find(bytes[offset]) != std::string_view::npos;
    };
    return bytes.size() >= 18 && (bytes[1] == 0 || bytes[1] == 1) && isOneOf(2, "\x01\x02\x03\x09\x0A\x0B") &&
           isOneOf(16, "\x08\x0F\x10\x18\x20");
}

DecodedImage decodeUnwrapped(std::string_view bytes, const std::string& name) {
    if (bytes.starts_with(kPngSignature)) return decodePngAsStored(bytes, name);
    if (bytes.starts_with("\xFF\xD8")) return decodeJpeg(bytes, name);
    if (bytes.starts_with("RIFF") && hasAt(bytes, 8, "WEBP")) return decodeWebp(bytes, name);
    if (bytes.starts_with("II*") || (bytes.starts_with("MM") && hasAt(bytes, 3, "*"))) return decodeTiff(bytes, name);
    if (bytes.starts_with("PVR\x03")) return decodePvr3(bytes, name);
    if (bytes.starts_with("DDS ")) return decodeDds(bytes, name);
    if (bytes.starts_with(kKtxSignature)) return decodeKtx(bytes, name);
    if (bytes.starts_with("PKM ")) return decodePkm(bytes, name);
    if (hasAt(bytes, 44, "PVR!")) return decodePvr2(bytes, name);
    if (bytes.starts_with("BM")) return decodeWithStb(ImageKind::Bmp, bytes, name);
    if (looksLikeTga(bytes)) return decodeWithStb(ImageKind::Tga, bytes, name);
    refuseImage(bytes, name, "PNG, JPEG, WebP, TIFF, TGA, BMP, PVR, DDS, KTX or PKM");
}

}  // namespace

raster::Bitmap DecodedImage::toBitmap() const {
    raster::Bitmap bitmap(width, height);
    if (!pixels.empty()) unpackPixels(format, pixels.data(), bitmap.pixelCount(), bitmap.data());
    return bitmap;
}

raster::Bitmap DecodedImage::toStraightBitmap() const {
    raster::Bitmap bitmap = toBitmap();
    if (premultiplied) unpremultiply(bitmap);
    return bitmap;
}

void DecodedImage::assign(const raster::Bitmap& bitmap) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(bitmap.data());
    pixels.assign(bytes, bytes + sizeof(raster::Rgba8) * bitmap.pixelCount());
    width = bitmap.width();
    height = bitmap.height();
    format = PixelFormat::RGBA8888;
}

DecodedImage decodeImage(std::string_view bytes, const std::string& name) {
    if (isCcz(bytes)) return decodeUnwrapped(inflateCcz(bytes, {name}), name);
    if (isGzip(bytes)) return decodeUnwrapped(inflate(bytes, {name}), name);
    return decodeUnwrapped(bytes, name);
}

uint32_t mipLevelsOf(int width, int height) { return std::bit_width(static_cast<uint32_t>(std::max(width, height))); }

void checkImageSize(int64_t width, int64_t height, const std::string& name) {
    if (width <= 0 || height <= 0)
        throw InputError({name}, fmt::format("an image cannot be {}x{} pixels", width, height));
    if (width > limits::kImageSide || height > limits::kImageSide ||
        static_cast<size_t>(width * height) > limits::kImagePixels)
        throw InputError({name}, fmt::format("the image is {}x{}, and the limit is {} a side and {} in all", width,
                                             height, limits::kImageSide, counted(limits::kImagePixels, "pixel")));
}

DecodedImage blankImage(ImageKind kind, int64_t width, int64_t height, PixelFormat format, const std::string& name) {
    checkImageSize(width, height, name);
    return {kind,
            static_cast<int>(width),
            static_cast<int>(height),
            format,
            false,
            std::vector<uint8_t>(width * height * bytesPerPixel(format))};
}

void refuseImage(std::string_view bytes, const std::string& name, std::string_view wanted) {
    static constexpr std::pair<std::string_view, std::string_view> kLookalikes[] = {
        {"version https://git-lfs", "is a Git LFS pointer, not an image; run `git lfs pull`"},
        {"\x89PNG", "is a PNG whose signature is damaged, as happens when line endings are converted"},
        {"GIF8", "GIF images are not supported"},
        {"\xABKTX 20", "KTX 2 textures are not supported"},
    };
    if (bytes.empty()) throw InputError({name}, "is empty");
    for (const auto& [start, cause] : kLookalikes)
        if (bytes.starts_with(start)) throw InputError({name}, std::string(cause));
    throw InputError({name}, fmt::format("is not a {} image", wanted));
}

}  // namespace dailies::formats
