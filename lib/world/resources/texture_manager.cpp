#include "dailies/world/resources/texture_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/decode.h"
#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::world {
namespace {

using formats::TextureReading;
using Channels = TextureReading::Channels;

const std::array<uint8_t, 256>& linearFromSrgb() {
    static const auto kTable = [] {
        std::array<uint8_t, 256> table{};
        for (size_t i = 0; i < table.size(); ++i) {
            const double encoded = static_cast<double>(i) / 255;
            const double linear = encoded <= 0.04045 ? encoded / 12.92 : math::pow((encoded + 0.055) / 1.055, 2.4);
            table[i] = static_cast<uint8_t>(std::lround(linear * 255));
        }
        return table;
    }();
    return kTable;
}

raster::Rgba8 withChannels(raster::Rgba8 texel, Channels channels, bool isGrey) {
    switch (channels) {
        case Channels::All: break;
        case Channels::Opaque: return {texel.r, texel.g, texel.b, 255};
        case Channels::Luminance: return {texel.r, texel.r, texel.r, 255};
        case Channels::Alpha: return {0, 0, 0, isGrey ? texel.r : texel.a};
        case Channels::AlphaIfGrey: return isGrey ? raster::Rgba8{0, 0, 0, texel.r} : texel;
    }
    return texel;
}

TexturePtr textureOf(const formats::DecodedImage& image, const TextureReading& reading) {
    raster::Bitmap pixels = image.toStraightBitmap();
    const bool isGrey = image.format == formats::PixelFormat::I8;
    const bool decodesSrgb = reading.decodesSrgb && !isGrey && image.format != formats::PixelFormat::AI88;
    if (reading.channels != Channels::All || decodesSrgb) {
        const std::array<uint8_t, 256>& linear = linearFromSrgb();
        for (raster::Rgba8& texel : std::span(pixels.data(), pixels.pixelCount())) {
            texel = withChannels(texel, reading.channels, isGrey);
            if (decodesSrgb) texel = {linear[texel.r], linear[texel.g], linear[texel.b], texel.a};
        }
    }
    return raster::Texture::fromPixels(std::move(pixels));
}

raster::Texture::Levels levelsOf(const formats::DecodedImage& face, const TextureReading& reading) {
    raster::Texture::Levels levels{textureOf(face, reading)};
    for (const formats::DecodedImage& level : face.mipmaps) levels.push_back(textureOf(level, reading));
    return levels;
}

formats::DecodedImage decodeResource(const std::string& name, const Location& askedAt) {
    const ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    const std::string path = resources.locate("texture", name, askedAt);
    return formats::decodeImage(resources.read(path), path);
}

/// The files of a cube map's six faces. None if one file is the whole texture.
std::vector<std::string> faceNamesOf(const std::string& name, const TextureReading& reading) {
    if (!reading.isCube || !reading.faces.empty()) return reading.faces;
    const size_t dot = std::min(name.rfind('.'), name.size());
    std::vector<std::string> names;
    for (const char* side : {"_rt", "_lf", "_up", "_dn", "_fr", "_bk"})
        names.push_back(std::string(name).insert(dot, side));
    const ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    if (!resources.findResource(names.front()) && resources.findResource(name)) names.clear();
    return names;
}

TexturePtr readTexture(const std::string& name, const TextureReading& reading, const Location& askedAt) {
    std::vector<raster::Texture::Levels> faces;
    for (const std::string& face : faceNamesOf(name, reading))
        faces.push_back(levelsOf(decodeResource(face, askedAt), reading));
    if (faces.empty()) {
        const formats::DecodedImage image = decodeResource(name, askedAt);
        faces.push_back(levelsOf(image, reading));
        for (const formats::DecodedImage& face : image.otherFaces) faces.push_back(levelsOf(face, reading));
    }
    if (reading.isCube && faces.size() == 1) {
        throw InputError(askedAt, fmt::format("{} is no cube map, and there are no files of its faces, whose names "
                                              "would end in _fr, _bk, _lf, _rt, _up and _dn",
                                              quote(name)));
    }
    if (faces.size() == 1 && faces[0].size() == 1) return faces[0][0];
    try {
        return raster::Texture::assemble(std::move(faces));
    } catch (const std::invalid_argument&) {
        throw InputError(askedAt, fmt::format("the faces of the cube map {} are not squares of one size", quote(name)));
    }
}

}  // namespace

TextureManager& TextureManager::getSingleton() { return service<TextureManager>(); }

TexturePtr TextureManager::load(const std::string& name, const Location& askedAt, const TextureReading& reading) {
    const auto isKnown = [&](const Version& version) { return version.first == reading; };
    std::vector<Version>& versions = _textures[name];
    if (const auto known = std::ranges::find_if(versions, isKnown); known != versions.end()) return known->second;
    return versions.emplace_back(reading, readTexture(name, reading, askedAt)).second;
}

TexturePtr TextureManager::loadImage(const std::string& name, raster::Bitmap pixels) {
    TexturePtr texture = raster::Texture::fromPixels(std::move(pixels));
    _textures[name] = {{{}, texture}};
    return texture;
}

}  // namespace dailies::world
