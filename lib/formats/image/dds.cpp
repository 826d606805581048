// DirectDraw Surface files, after Microsoft's "Programming Guide for DDS".
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/texture_levels.h"

namespace dailies::formats {
namespace {

TexelEncoding encodingOfFourCc(std::string_view code, const std::string& name) {
    if (code == "DXT1") return BlockFormat::Dxt1;
    if (code == "DXT2" || code == "DXT3") return BlockFormat::Dxt3;
    if (code == "DXT4" || code == "DXT5") return BlockFormat::Dxt5;
    if (code == "ATI1" || code == "BC4U") return BlockFormat::Bc4;
    if (code == "ATI2" || code == "BC5U") return BlockFormat::Bc5;
    // Direct3D 9's other formats, such as those with floats, have a small number in place of a name.
    const std::string format = code[1] == 0 ? std::to_string(static_cast<uint8_t>(code[0])) : quote(code);
    throw InputError({name}, fmt::format("the DDS format {} is not supported", format));
}

/// A format's typeless and sRGB twins hold the same bytes.
TexelEncoding encodingOfDxgi(uint32_t format, const std::string& name) {
    constexpr struct {
        uint32_t first, last;
        TexelEncoding encoding;
    } kFormats[] = {
        {23, 24, ChannelMasks{4, {0x3FF, 0x3FF << 10, 0x3FF << 20, 3U << 30}}},
        {27, 29, PixelFormat::RGBA8888},
        {35, 35, ChannelMasks{4, {0xFFFF, 0xFFFF0000}}},
        {48, 49, ChannelMasks{2, {0xFF, 0xFF00}}},
        {56, 56, ChannelMasks{2, {0xFFFF}}},
        {60, 61, ChannelMasks{1, {0xFF}}},
        {65, 65, PixelFormat::A8},
        {70, 72, BlockFormat::Dxt1},
        {73, 75, BlockFormat::Dxt3},
        {76, 78, BlockFormat::Dxt5},
        {79, 80, BlockFormat::Bc4},
        {82, 83, BlockFormat::Bc5},
        {85, 85, PixelFormat::RGB565},
        {86, 86, ChannelMasks{2, {0x7C00, 0x3E0, 0x1F, 0x8000}}},
        {87, 87, PixelFormat::BGRA8888},
        {88, 88, ChannelMasks{4, {0xFF0000, 0xFF00, 0xFF}}},
        {90, 91, PixelFormat::BGRA8888},
        {92, 93, ChannelMasks{4, {0xFF0000, 0xFF00, 0xFF}}},
        {115, 115, ChannelMasks{2, {0xF00, 0xF0, 0xF, 0xF000}}},
    };
    for (const auto& [first, last, encoding] : kFormats)
        if (format >= first && format <= last) return encoding;
    const char* family = format >= 94 && format <= 96 ? " (BC6H)" : format >= 97 && format <= 99 ? " (BC7)" : "";
    throw InputError({name}, fmt::format("the DXGI format {}{} is not supported", format, family));
}

TexelEncoding encodingOfMasks(uint32_t flags, uint32_t bits, std::array<uint32_t, 4> masks, const std::string& name) {
    constexpr uint32_t kHasAlpha = 0x1, kAlphaOnly = 0x2, kRgb = 0x40, kLuminance = 0x20000;
    if ((flags & (kAlphaOnly | kRgb | kLuminance)) == 0)
        throw InputError({name}, "DDS files with a palette, YUV or signed texels are not supported");
    if (bits == 0 || bits > 32 || bits % 8 != 0)
        throw InputError({name}, fmt::format("DDS texels of {} bits are not supported", bits));
    if ((flags & kLuminance) != 0) masks[1] = masks[2] = masks[0];
    if ((flags & (kHasAlpha | kAlphaOnly)) == 0) masks[3] = 0;
    return ChannelMasks{static_cast<int>(bits / 8), masks};
}

void readDx10Header(BinaryCursor& cursor, TextureLayout& layout) {
    constexpr uint32_t kVolume = 4, kCube = 0x4, kAlphaMode = 0x7, kPremultiplied = 2;
    const auto [format, dimension, flags, arraySize, alphaFlags] = cursor.readArray<uint32_t, 5>();
    layout.encoding = encodingOfDxgi(format, cursor.file());
    if ((flags & kCube) != 0) layout.faces = 6;
    layout.isVolumeOrArray = dimension == kVolume || arraySize > 1;
    layout.premultiplied = (alphaFlags & kAlphaMode) == kPremultiplied;
}

}  // namespace

DecodedImage decodeDds(std::string_view bytes, const std::string& name) {
    constexpr size_t kPixelFlagsAt = 80;
    constexpr uint32_t kHasLevelCount = 0x20000, kHasMipmaps = 0x400000, kHasFourCc = 0x4;
    constexpr uint32_t kCube = 0x200, kCubeFaces = 0xFC00, kVolume = 0x200000;
    BinaryCursor cursor(bytes, name);
    const auto [magic, headerSize, flags, height, width, pitch, depth, levelCount] = cursor.readArray<uint32_t, 8>();
    cursor.seek(kPixelFlagsAt);
    const auto pixelFlags = cursor.read<uint32_t>();
    const std::string_view fourCc = cursor.take(4);
    const auto bits = cursor.read<uint32_t>();
    const auto masks = cursor.readArray<uint32_t, 4>();
    const auto caps = cursor.readArray<uint32_t, 5>();

    // Writers often set only one of the two flags for mipmaps.
    const bool hasMipmaps = (flags & kHasLevelCount) != 0 || (caps[0] & kHasMipmaps) != 0;
    TextureLayout layout{.kind = ImageKind::Dds,
                         .width = width,
                         .height = height,
                         .levels = hasMipmaps ? levelCount : 1,
                         .faces = (caps[1] & kCube) != 0 ? 6U : 1U,
                         .isVolumeOrArray = (caps[1] & kVolume) != 0 && depth > 1};
    if ((caps[1] & kCube) != 0 && (caps[1] & kCubeFaces) != kCubeFaces && fourCc != "DX10")
        throw InputError({name}, "cube maps that lack some of their faces are not supported");
    if ((pixelFlags & kHasFourCc) == 0) {
        layout.encoding = encodingOfMasks(pixelFlags, bits, masks, name);
    } else if (fourCc == "DX10") {
        readDx10Header(cursor, layout);
    } else {
        layout.encoding = encodingOfFourCc(fourCc, name);
        layout.premultiplied = fourCc == "DXT2" || fourCc == "DXT4";
    }

    TextureLevels levels(cursor, layout);
    for (uint32_t face = 0; face < levels.faces(); ++face)
        for (uint32_t level = 0; level < levels.count(); ++level) levels.readNext(face);
    return levels.finish();
}

}  // namespace dailies::formats
