#include "dailies/render/texture/texture_2d.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <span>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/formats/engine/image.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_names.h"

namespace cocos2d {
namespace {

namespace raster = dailies::raster;
using dailies::formats::bytesPerPixel;
using dailies::formats::PixelFormat;

struct TextureSettings {
    PixelFormat defaultFormat = PixelFormat::RGBA8888;
};

/// Keeps the top `bits` of a channel, scaled back to the range of a byte.
uint8_t keepBits(uint8_t channel, int bits) {
    const int most = (1 << bits) - 1;
    return static_cast<uint8_t>(((channel >> (8 - bits)) * 255 + most / 2) / most);
}

uint8_t intensityOf(raster::Rgba8 p) { return static_cast<uint8_t>((299 * p.r + 587 * p.g + 114 * p.b + 500) / 1000); }

/// What sampling `p` gives once it has been stored in `format`.
raster::Rgba8 storedAs(PixelFormat format, raster::Rgba8 p, bool sourceHasAlpha) {
    switch (format) {
        case PixelFormat::RGB888: return {p.r, p.g, p.b, 255};
        case PixelFormat::RGB565: return {keepBits(p.r, 5), keepBits(p.g, 6), keepBits(p.b, 5), 255};
        case PixelFormat::RGBA4444: return {keepBits(p.r, 4), keepBits(p.g, 4), keepBits(p.b, 4), keepBits(p.a, 4)};
        case PixelFormat::RGB5A1: return {keepBits(p.r, 5), keepBits(p.g, 5), keepBits(p.b, 5), keepBits(p.a, 1)};
        case PixelFormat::A8: return {0, 0, 0, sourceHasAlpha ? p.a : intensityOf(p)};
        case PixelFormat::I8: return {intensityOf(p), intensityOf(p), intensityOf(p), 255};
        case PixelFormat::AI88: return {intensityOf(p), intensityOf(p), intensityOf(p), p.a};
        default: return p;
    }
}

/// The engine converts only from formats with a byte to a channel.
PixelFormat formatFor(PixelFormat source, PixelFormat wanted) {
    using enum PixelFormat;
    const bool convertible = source == I8 || source == AI88 || source == RGB888 || source == RGBA8888;
    if (source == I8 && wanted == A8) return source;
    return convertible && bytesPerPixel(wanted) != 0 && wanted != BGRA8888 ? wanted : source;
}

std::shared_ptr<const raster::Texture> unpackLevel(const MipmapInfo& level, PixelFormat format, int width, int height,
                                                   const std::string& name) {
    const ssize_t needed = ssize_t{width} * height * bytesPerPixel(format);
    if (needed == 0) throw dailies::InputError({name}, "raw texels need an uncompressed pixel format");
    if (level.address != nullptr && level.len < needed)
        throw dailies::InputError(
            {name}, fmt::format("{} x {} texels need {} bytes, but {} were given", width, height, needed, level.len));
    raster::Bitmap bitmap(width, height, storedAs(format, {}, true));
    if (level.address != nullptr) unpackPixels(format, level.address, bitmap.pixelCount(), bitmap.data());
    return raster::Texture::fromPixels(std::move(bitmap));
}

raster::Wrap wrapOf(GLenum mode) {
    if (mode == GL_REPEAT) return raster::Wrap::Repeat;
    return mode == GL_MIRRORED_REPEAT ? raster::Wrap::Mirror : raster::Wrap::Clamp;
}

raster::Filter filterOf(GLenum filter) {
    const bool nearest =
        filter == GL_NEAREST || filter == GL_NEAREST_MIPMAP_NEAREST || filter == GL_NEAREST_MIPMAP_LINEAR;
    return nearest ? raster::Filter::Nearest : raster::Filter::Linear;
}

raster::MipFilter mipFilterOf(GLenum filter) {
    if (filter == GL_NEAREST_MIPMAP_NEAREST || filter == GL_LINEAR_MIPMAP_NEAREST) return raster::MipFilter::Nearest;
    if (filter == GL_NEAREST_MIPMAP_LINEAR || filter == GL_LINEAR_MIPMAP_LINEAR) return raster::MipFilter::Linear;
    return raster::MipFilter::None;
}

}  // namespace

void Texture2D::setDefaultAlphaPixelFormat(PixelFormat format) {
    dailies::service<TextureSettings>().defaultFormat = format;
}

Texture2D::PixelFormat Texture2D::getDefaultAlphaPixelFormat() {
    return dailies::service<TextureSettings>().defaultFormat;
}

void Texture2D::PVRImagesHavePremultipliedAlpha(bool premultiplied) {
    Image::setPVRImagesHavePremultipliedAlpha(premultiplied);
}

Texture2D::Texture2D() : _name(dailies::service<dailies::TextureNames>().add(this)) {}

Texture2D::~Texture2D() {
    if (auto* names = dailies::Context::current().find<dailies::TextureNames>()) names->remove(_name, this);
}

bool Texture2D::initWithData(const void* data, ssize_t dataLen, PixelFormat format, int pixelsWide, int pixelsHigh,
                             const Size& /*contentSize*/, bool premultipliedAlpha) {
    MipmapInfo level{static_cast<unsigned char*>(const_cast<void*>(data)),
                     static_cast<int>(std::clamp<ssize_t>(dataLen, 0, INT_MAX))};
    return initWithMipmaps(&level, 1, format, pixelsWide, pixelsHigh, premultipliedAlpha);
}

bool Texture2D::initWithMipmaps(MipmapInfo* mipmaps, int mipmapsNum, PixelFormat format, int pixelsWide, int pixelsHigh,
                                bool premultipliedAlpha) {
    return mipmapsNum > 0 && dailies::attempt([&] {
               dailies::formats::checkImageSize(pixelsWide, pixelsHigh, _displayName);
               raster::Texture::Levels levels;
               for (int i = 0; i < std::min<int64_t>(mipmapsNum, dailies::formats::mipLevelsOf(pixelsWide, pixelsHigh));
                    ++i)
                   levels.push_back(unpackLevel(mipmaps[i], format, std::max(1, pixelsWide >> i),
                                                std::max(1, pixelsHigh >> i), _displayName));
               initWithLevels(std::move(levels), premultipliedAlpha, format);
           });
}

bool Texture2D::initWithImage(Image* image) { return initWithImage(image, getDefaultAlphaPixelFormat()); }

bool Texture2D::initWithImage(Image* image, PixelFormat format) {
    if (image == nullptr || image->getDataLen() == 0) return false;
    raster::Bitmap bitmap = image->decoded().toBitmap();
    const std::vector<dailies::formats::DecodedImage>& mipmaps = image->decoded().mipmaps;
    const bool goesAsItIs = !mipmaps.empty() || image->getFileType() == Image::Format::S3TC;
    format = goesAsItIs ? image->getRenderFormat() : formatFor(image->getRenderFormat(), format);
    if (format != image->getRenderFormat() && format != PixelFormat::RGBA8888) {
        const bool hasAlpha = image->hasAlpha();
        for (raster::Rgba8& p : std::span(bitmap.data(), bitmap.pixelCount())) p = storedAs(format, p, hasAlpha);
    }
    _filePath = image->getFilePath();
    raster::Texture::Levels levels{raster::Texture::fromPixels(std::move(bitmap))};
    for (const auto& level : mipmaps) levels.push_back(raster::Texture::fromPixels(level.toBitmap()));
    initWithLevels(std::move(levels), image->hasPremultipliedAlpha() || _alphaTexture, format);
    return true;
}

void Texture2D::initWithLevels(raster::Texture::Levels levels, bool premultipliedAlpha, PixelFormat format) {
    if (levels.size() == 1) return initWithTexels(std::move(levels.front()), premultipliedAlpha, format);
    initWithTexels(raster::Texture::assemble({std::move(levels)}), premultipliedAlpha, format);
    _hasMipmaps = true;
    setFilters(_antialiasEnabled ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST, GL_NONE);
}

void Texture2D::setAlphaTexture(Texture2D* alphaTexture) {
    if (alphaTexture == nullptr || !alphaTexture->texels()) return;
    raster::Bitmap alphas = alphaTexture->texels()->read();
    for (raster::Rgba8& p : std::span(alphas.data(), alphas.pixelCount())) p = {p.r, p.r, p.r, p.r};
    _alphaTexels = raster::Texture::fromPixels(std::move(alphas));
    _alphaTexture = alphaTexture;
    _hasPremultipliedAlpha = true;
    _material.reset();
}

void Texture2D::initWithTexels(std::shared_ptr<const raster::Texture> texels, bool premultipliedAlpha,
                               PixelFormat format) {
    _pixelFormat = format;
    _hasPremultipliedAlpha = premultipliedAlpha;
    _hasMipmaps = false;
    const GLuint filter = _antialiasEnabled ? GL_LINEAR : GL_NEAREST;
    setTexParameters({filter, filter, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE});
    setTexels(std::move(texels));
}

void Texture2D::setTexels(std::shared_ptr<const raster::Texture> texels) {
    _texels = std::move(texels);
    _pixelsWide = _texels->width();
    _pixelsHigh = _texels->height();
    _contentSize = Size(_pixelsWide, _pixelsHigh);
    _edited.reset();
    _isOpaque.reset();
    _material.reset();
}

const std::shared_ptr<const raster::Texture>& Texture2D::texels() {
    if (_edited) setTexels(raster::Texture::fromPixels(std::move(*_edited)));
    return _texels;
}

bool Texture2D::isOpaque() {
    if (!texels() || _texels->isRenderTarget() || material()->units.size() > 1) return false;
    if (!_isOpaque) {
        const raster::Bitmap bitmap = _texels->read();
        _isOpaque =
            std::all_of(bitmap.data(), bitmap.data() + bitmap.pixelCount(), [](raster::Rgba8 p) { return p.a == 255; });
    }
    return *_isOpaque;
}

bool Texture2D::updateWithData(const void* data, int offsetX, int offsetY, int width, int height) {
    const auto fits = [](int offset, int length, int room) {
        return offset >= 0 && length >= 0 && length <= room - offset;
    };
    if (!_texels || data == nullptr || !fits(offsetX, width, _pixelsWide) || !fits(offsetY, height, _pixelsHigh))
        return false;
    if (!_edited) _edited = _texels->read();
    _material.reset();
    const auto* row = static_cast<const uint8_t*>(data);
    for (int y = 0; y < height; ++y, row += width * bytesPerPixel(_pixelFormat))
        unpackPixels(_pixelFormat, row, width, _edited->row(offsetY + y) + offsetX);
    return true;
}

bool Texture2D::hasAllLevels() const {
    const uint32_t stored = _texels->levelCount(), needed = dailies::formats::mipLevelsOf(_pixelsWide, _pixelsHigh);
    if (stored == 1 || stored == needed) return _hasMipmaps;
    dailies::service<dailies::Problems>().notice(
        {_displayName},
        fmt::format("the texture has only {} of its {} mip levels, so OpenGL samples it as black", stored, needed));
    return false;
}

std::shared_ptr<const raster::Material> Texture2D::makeMaterial() {
    raster::TextureUnit unit{.texture = texels(), .sampler = _sampler};
    const bool isComplete = unit.texture && (_sampler.mip == raster::MipFilter::None || hasAllLevels());
    if (!isComplete) unit = {.texture = raster::Texture::fromPixels(raster::Bitmap(1, 1, {0, 0, 0, 255}))};
    raster::Material material{.units = {std::move(unit)}};
    if (_alphaTexels) material.units.push_back({.texture = _alphaTexels, .sampler = _alphaTexture->sampler()});
    return std::make_shared<raster::Material>(std::move(material));
}

void Texture2D::setTexParameters(const TexParams& parameters) {
    if (parameters.wrapS != GL_NONE) _sampler.wrapU = wrapOf(parameters.wrapS);
    if (parameters.wrapT != GL_NONE) _sampler.wrapV = wrapOf(parameters.wrapT);
    setFilters(parameters.minFilter, parameters.magFilter);
}

void Texture2D::setFilters(GLenum minFilter, GLenum magFilter) {
    if (minFilter != GL_NONE) {
        _sampler.minify = filterOf(minFilter);
        _sampler.mip = mipFilterOf(minFilter);
    }
    if (magFilter != GL_NONE) _sampler.magnify = filterOf(magFilter);
    _material.reset();
}

// As in the engine, this and `setAliasTexParameters` do nothing unless they change `_antialiasEnabled`.
void Texture2D::setAntiAliasTexParameters() {
    if (!std::exchange(_antialiasEnabled, true))
        setFilters(_hasMipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR, GL_LINEAR);
}

void Texture2D::setAliasTexParameters() {
    if (std::exchange(_antialiasEnabled, false))
        setFilters(_hasMipmaps ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST, GL_NEAREST);
}

void Texture2D::generateMipmap() {
    if (texels() && _texels->levelCount() > 1) setTexels(raster::Texture::fromPixels(_texels->read()));
    _hasMipmaps = true;
    _material.reset();
}

const char* Texture2D::getStringForFormat() const {
    constexpr const char* kNames[] = {"AUTO", "BGRA8888", "RGBA8888", "RGB888",   "RGB565",
                                      "A8",   "I8",       "AI88",     "RGBA4444", "RGB5A1"};
    const auto index = static_cast<size_t>(_pixelFormat);
    return index < std::size(kNames) ? kNames[index] : "NONE";
}

unsigned int Texture2D::getBitsPerPixelForFormat(PixelFormat format) const { return 8 * bytesPerPixel(format); }

Size Texture2D::getContentSize() const { return _contentSize / dailies::contentScale(); }

std::string Texture2D::getDescription() const {
    return fmt::format("<Texture2D | Name = {} | Dimensions = {} x {}>", _name, _pixelsWide, _pixelsHigh);
}

}  // namespace cocos2d
