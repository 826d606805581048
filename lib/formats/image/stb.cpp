// What stb does for us: reading TGA and BMP, and writing JPEG.
#include <fmt/core.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <memory>

#include "dailies/base/input_error.h"
#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/jpeg.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deferred.h"

namespace dailies::formats {
namespace {

DAILIES_DEFER(Codecs, stbi_image_free);
DAILIES_DEFER(Codecs, stbi_info_from_memory);
DAILIES_DEFER(Codecs, stbi_load_from_callbacks);
DAILIES_DEFER(Codecs, stbi_write_jpg_to_func);

/// Feeds stb, and notices when it runs out of bytes, where stb itself would go on with zeros.
struct StbSource {
    std::string_view rest;
    int bufferSize = 0;
    bool ranOut = false;

    static StbSource& of(void* user) { return *static_cast<StbSource*>(user); }

    static int read(void* user, char* buffer, int size) {
        StbSource& source = of(user);
        const auto count = static_cast<int>(source.rest.copy(buffer, size));
        source.rest.remove_prefix(count);
        // The first request fills stb's buffer, and such requests may well reach past the end.
        if (source.bufferSize == 0) source.bufferSize = size;
        if (count < size && (count == 0 || size != source.bufferSize)) source.ranOut = true;
        return count;
    }
    static void skip(void* user, int count) {
        of(user).rest.remove_prefix(std::min<size_t>(count, of(user).rest.size()));
    }
    static int atEnd(void* user) { return of(user).rest.empty(); }
};

}  // namespace

DecodedImage decodeWithStb(ImageKind kind, std::string_view bytes, const std::string& name) {
    const auto failure = [&] {
        return InputError({name},
                          fmt::format("the {} image is damaged or cut short", kind == ImageKind::Tga ? "TGA" : "BMP"));
    };
    int width = 0, height = 0, channels = 0;
    if (!stbi_info_from_memory(bytePointer(bytes), static_cast<int>(bytes.size()), &width, &height, &channels))
        throw failure();
    checkImageSize(width, std::abs(int64_t{height}), name);  // A BMP that runs downwards has a negative height.

    StbSource source{bytes};
    const stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::atEnd};
    const std::unique_ptr<stbi_uc, decltype(&::stbi_image_free)> pixels(
        stbi_load_from_callbacks(&callbacks, &source, &width, &height, &channels, 0), stbi_image_free);
    if (!pixels || source.ranOut) throw failure();
    constexpr PixelFormat kByChannels[] = {PixelFormat::I8, PixelFormat::AI88, PixelFormat::RGB888,
                                           PixelFormat::RGBA8888};
    DecodedImage image = blankImage(kind, width, height, kByChannels[channels - 1], name);
    std::copy_n(pixels.get(), image.pixels.size(), image.pixels.begin());
    return image;
}

std::string encodeJpeg(const raster::Bitmap& bitmap) {
    constexpr int kQuality = 90;
    std::string file;
    const auto append = [](void* out, void* bytes, int size) {
        static_cast<std::string*>(out)->append(static_cast<char*>(bytes), size);
    };
    stbi_write_jpg_to_func(append, &file, bitmap.width(), bitmap.height(), 4, bitmap.data(), kQuality);
    return file;
}

}  // namespace dailies::formats
