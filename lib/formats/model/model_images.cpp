// Decodes the images of a model, on all threads.
#include <fmt/format.h>

#include <atomic>
#include <exception>
#include <map>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/base/limits.h"
#include "dailies/formats/image/decode.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/raster/internal/workers.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::formats {
namespace {

constexpr size_t kMaxModelTexels = 8 * limits::kImagePixels;
constexpr int64_t kDecodingNanosecondsPerByte = 20;

struct Decoding {
    const EncodedImage* source = nullptr;
    std::shared_ptr<const raster::Texture> texture;
    std::map<std::string, std::string> libraries;
    std::exception_ptr error;

    /// Returns how many texels it made.
    size_t run() {
        // A worker must not use its caller's context, so it gathers the decoders' notes in one of its own.
        const Context own;
        try {
            texture = raster::Texture::fromPixels(decodeImage(source->bytes, source->name).toStraightBitmap());
            texture->resolve();
            libraries = librariesUsed();
            return static_cast<size_t>(texture->width()) * texture->height();
        } catch (const InputError&) {
            error = std::current_exception();
            return 0;
        }
    }
};

}  // namespace

std::vector<std::shared_ptr<const raster::Texture>> decodeModelImages(std::span<const EncodedImage> images,
                                                                      const std::string& model) {
    std::vector<Decoding> decodings;
    std::map<std::pair<const char*, size_t>, size_t> places;
    const auto keyOf = [](const EncodedImage& image) { return std::pair(image.bytes.data(), image.bytes.size()); };
    int64_t bytes = 0;
    for (const EncodedImage& image : images) {
        if (!places.try_emplace(keyOf(image), decodings.size()).second) continue;
        decodings.push_back({&image});
        bytes += std::ssize(image.bytes);
    }

    std::atomic<size_t> texels = 0;
    raster::Workers workers(raster::threadCount());
    workers.forEach(decodings.size(), workers.countFor(decodings.size(), bytes * kDecodingNanosecondsPerByte),
                    [&](size_t i, int /*worker*/) {
                        if (texels <= kMaxModelTexels) texels += decodings[i].run();
                    });
    if (texels > kMaxModelTexels)
        throw InputError({model}, fmt::format("its images have more than the limit of {} pixels", kMaxModelTexels));
    for (const Decoding& decoding : decodings) {
        if (decoding.error) std::rethrow_exception(decoding.error);
        for (const auto& [name, version] : decoding.libraries) noteLibrary(name, version);
    }

    std::vector<std::shared_ptr<const raster::Texture>> textures;
    textures.reserve(images.size());
    for (const EncodedImage& image : images) textures.push_back(decodings[places.at(keyOf(image))].texture);
    return textures;
}

}  // namespace dailies::formats
