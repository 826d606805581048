#include <fmt/core.h>
#include <webp/decode.h>

#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/internal/bytes.h"

namespace dailies::formats {

DecodedImage decodeWebp(std::string_view bytes, const std::string& name) {
    const int version = WebPGetDecoderVersion();
    noteLibrary("libwebp", fmt::format("{}.{}.{}", version >> 16, version >> 8 & 255, version & 255));
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(bytePointer(bytes), bytes.size(), &features) != VP8_STATUS_OK)
        throw InputError({name}, "the WebP header is damaged or cut short");
    if (features.has_animation) throw InputError({name}, "animated WebP images are not supported");

    const PixelFormat format = features.has_alpha ? PixelFormat::RGBA8888 : PixelFormat::RGB888;
    DecodedImage image = blankImage(ImageKind::Webp, features.width, features.height, format, name);
    const auto decode = features.has_alpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (!decode(bytePointer(bytes), bytes.size(), image.pixels.data(), image.pixels.size(),
                image.width * bytesPerPixel(format)))
        throw InputError({name}, "the WebP image is damaged or cut short");
    return image;
}

}  // namespace dailies::formats
