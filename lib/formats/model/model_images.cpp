// Decodes the images of a model, on all threads.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/image/decode.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/platform/shared/workers.h"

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

void requireFewTexels(size_t texels, const std::string& model) {
    if (texels > kMaxModelTexels)
        throw InputError({model}, fmt::format("its images have more than the limit of {} pixels", kMaxModelTexels));
}

/// Without a `picture` the colour is white.
std::shared_ptr<const raster::Texture> withAlphaMap(const raster::Texture* picture, const raster::Texture& alphaMap) {
    const raster::Bitmap mask = alphaMap.read(),
                         colors = picture ? picture->read() : raster::Bitmap(1, 1, {255, 255, 255, 255});
    const bool masksByGrey =
        std::all_of(mask.data(), mask.data() + mask.pixelCount(), [](raster::Rgba8 texel) { return texel.a == 255; });
    const raster::Bitmap& larger = mask.pixelCount() > colors.pixelCount() ? mask : colors;
    raster::Bitmap joined(larger.width(), larger.height());
    for (int y = 0; y < joined.height(); ++y) {
        for (int x = 0; x < joined.width(); ++x) {
            const auto texelOf = [&](const raster::Bitmap& image) {
                return image.at(x * image.width() / joined.width(), y * image.height() / joined.height());
            };
            joined.at(x, y) = texelOf(colors);
            joined.at(x, y).a = masksByGrey ? texelOf(mask).g : texelOf(mask).a;
        }
    }
    return raster::Texture::fromPixels(std::move(joined));
}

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
    Workers workers(allowedThreads());
    workers.forEach(decodings.size(), workers.countFor(decodings.size(), bytes * kDecodingNanosecondsPerByte),
                    [&](size_t i, int /*worker*/) {
                        if (texels <= kMaxModelTexels) texels += decodings[i].run();
                    });
    requireFewTexels(texels, model);
    for (const Decoding& decoding : decodings) {
        if (decoding.error) std::rethrow_exception(decoding.error);
        for (const auto& [name, version] : decoding.libraries) noteLibrary(name, version);
    }

    std::vector<std::shared_ptr<const raster::Texture>> textures;
    textures.reserve(images.size());
    for (const EncodedImage& image : images) textures.push_back(decodings[places.at(keyOf(image))].texture);
    return textures;
}

void loadModelImages(Model& model, const std::string& path) {
    std::vector<ModelTexture*> textures;
    std::map<std::string, std::string> files;
    for (auto& [name, material] : model.materials) {
        if (!material.texture || material.texture->image) continue;
        textures.push_back(&*material.texture);
        for (const std::string& file : {material.texture->path, material.texture->alphaPath})
            if (!file.empty() && !files.contains(file)) files[file] = readFile(file);
    }
    std::vector<EncodedImage> encoded;
    encoded.reserve(files.size());
    for (const auto& [file, bytes] : files) encoded.push_back({file, bytes});
    const auto decoded = decodeModelImages(encoded, path);

    // By the files of the colour and of the alpha. An opaque picture that is its own mask is an exporter's habit, and
    // means none, so a file's own alpha stands there.
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const raster::Texture>> images;
    for (size_t i = 0; i < decoded.size(); ++i) images[{encoded[i].name, encoded[i].name}] = decoded[i];
    size_t joinedTexels = 0;
    for (ModelTexture* texture : textures) {
        const std::string &color = texture->path, &alpha = texture->alphaPath.empty() ? color : texture->alphaPath;
        auto& image = images[{color, alpha}];
        if (!image && !alpha.empty()) {
            image = withAlphaMap(images[{color, color}].get(), *images[{alpha, alpha}]);
            requireFewTexels(joinedTexels += static_cast<size_t>(image->width()) * image->height(), path);
        }
        texture->image = image;
    }
}

}  // namespace dailies::formats
