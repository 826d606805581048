// PowerVR texture files, after Imagination's "PVR File Format Specification". Only the largest mip level is read.
#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/input_error.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/internal/bytes.h"

namespace dailies::formats {
namespace {

constexpr size_t kPvrHeaderSize = 52;

struct PvrFormat {
    PixelFormat format;
    uint8_t version2Code;
    std::string_view version3Code;  ///< Four channel names, then their sizes in bits.
};

constexpr PvrFormat kPvrFormats[] = {
    {PixelFormat::RGBA4444, 0x10, {"rgba\4\4\4\4", 8}},     {PixelFormat::RGB5A1, 0x11, {"rgba\5\5\5\1", 8}},
    {PixelFormat::RGBA8888, 0x12, {"rgba\10\10\10\10", 8}}, {PixelFormat::RGB565, 0x13, {"rgb\0\5\6\5\0", 8}},
    {PixelFormat::RGB888, 0x15, {"rgb\0\10\10\10\0", 8}},   {PixelFormat::I8, 0x16, {"l\0\0\0\10\0\0\0", 8}},
    {PixelFormat::AI88, 0x17, {"la\0\0\10\10\0\0", 8}},     {PixelFormat::BGRA8888, 0x1A, {"bgra\10\10\10\10", 8}},
    {PixelFormat::A8, 0x1B, {"a\0\0\0\10\0\0\0", 8}},
};

void requirePvrBytes(std::string_view bytes, size_t needed, const std::string& name) {
    if (bytes.size() < needed)
        throw InputError({name},
                         fmt::format("the PVR is cut short: it needs {} bytes and has {}", needed, bytes.size()));
}

DecodedImage readPvrPixels(ImageKind kind, const PvrFormat* format, size_t sizeOffset, size_t pixelsOffset,
                           std::string_view bytes, const std::string& name) {
    if (format == std::end(kPvrFormats))
        throw InputError(
            {name},
            "compressed PVR formats such as PVRTC and ETC are not supported; export it as RGBA8888 or RGBA4444");
    DecodedImage image = blankImage(kind, littleEndian32(bytes, sizeOffset + 4), littleEndian32(bytes, sizeOffset),
                                    format->format, name);
    requirePvrBytes(bytes, pixelsOffset + image.pixels.size(), name);
    std::copy_n(bytePointer(bytes) + pixelsOffset, image.pixels.size(), image.pixels.begin());
    return image;
}

}  // namespace

DecodedImage decodePvr2(std::string_view bytes, const std::string& name) {
    constexpr size_t kHeightAndWidth = 4, kFormat = 16;
    requirePvrBytes(bytes, kPvrHeaderSize, name);
    const auto* format = std::ranges::find(kPvrFormats, bytePointer(bytes)[kFormat], &PvrFormat::version2Code);
    return readPvrPixels(ImageKind::Pvr2, format, kHeightAndWidth, kPvrHeaderSize, bytes, name);
}

DecodedImage decodePvr3(std::string_view bytes, const std::string& name) {
    constexpr size_t kFlags = 4, kFormat = 8, kHeightAndWidth = 24, kMetadataSize = 48;
    constexpr uint32_t kPremultiplied = 2;
    requirePvrBytes(bytes, kPvrHeaderSize, name);
    const auto* format = std::ranges::find(kPvrFormats, bytes.substr(kFormat, 8), &PvrFormat::version3Code);
    DecodedImage image = readPvrPixels(ImageKind::Pvr3, format, kHeightAndWidth,
                                       kPvrHeaderSize + littleEndian32(bytes, kMetadataSize), bytes, name);
    image.premultiplied = littleEndian32(bytes, kFlags) & kPremultiplied;
    return image;
}

}  // namespace dailies::formats
