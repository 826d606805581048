#include "dailies/formats/engine/image.h"

#include <algorithm>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/image/alpha.h"
#include "dailies/formats/image/jpeg.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/image/premultiplied_files.h"

namespace cocos2d {
namespace {

using dailies::formats::ImageKind;
using dailies::formats::PixelFormat;

struct ImageSettings {
    bool premultiplyPng = true;
    bool pvrIsPremultiplied = false;
};

/// Replaces each colour byte of RGBA8888 pixels by `scale(colour, alpha)`.
template <class Scale>
void scaleColours(std::vector<uint8_t>& pixels, Scale scale) {
    for (uint8_t *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; pixel += 4)
        if (const unsigned alpha = pixel[3]; alpha != 255)
            for (int channel = 0; channel < 3; ++channel)
                pixel[channel] = static_cast<uint8_t>(scale(pixel[channel], alpha));
}

void reverseRows(dailies::formats::DecodedImage& image) {
    const size_t rowSize = image.pixels.size() / image.height;
    const auto row = [&](int y) { return image.pixels.data() + y * rowSize; };
    for (int y = 0; y < image.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
}

}  // namespace

void Image::setPNGPremultipliedAlphaEnabled(bool enabled) {
    dailies::service<ImageSettings>().premultiplyPng = enabled;
}

void Image::setPVRImagesHavePremultipliedAlpha(bool premultiplied) {
    dailies::service<ImageSettings>().pvrIsPremultiplied = premultiplied;
}

bool Image::initWithImageFile(const std::string& path) {
    return dailies::attempt([&] { loadFile(path); });
}

bool Image::initWithImageData(const unsigned char* bytes, ssize_t size) {
    return bytes && size > 0 && dailies::attempt([&] {
               loadBytes({reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)}, "image data");
           });
}

bool Image::initWithRawData(const unsigned char* pixels, ssize_t /*size*/, int width, int height,
                            int /*bitsPerComponent*/, bool premultiplied) {
    // The engine ignores the size, and games pass all sorts of values for it.
    return pixels && dailies::attempt([&] {
               dailies::formats::checkImageSize(width, height, "image data");
               _image = {ImageKind::Raw,        width,         height,
                         PixelFormat::RGBA8888, premultiplied, {pixels, pixels + size_t{4} * width * height}};
           });
}

void Image::loadFile(const std::string& path) {
    const dailies::Asset file = dailies::readAsset(path);
    loadBytes(file.bytes, file.path);
    _filePath = file.path;
}

void Image::loadBytes(std::string_view bytes, const std::string& name) {
    _image = dailies::formats::decodeImage(bytes, name);
    const auto& settings = dailies::service<ImageSettings>();
    if (_image.kind == ImageKind::Webp || (_image.kind == ImageKind::Png && settings.premultiplyPng))
        premultiplyAlpha();
    if (_image.kind == ImageKind::Tiff && !std::exchange(_image.premultiplied, true)) {
        dailies::raster::Bitmap bitmap = _image.toBitmap();
        dailies::formats::premultiply(bitmap);  // The engine leaves this to libtiff, which rounds.
        _image.assign(bitmap);
    }
    if (_image.kind == ImageKind::Tga) reverseRows(_image);
    if (_image.kind == ImageKind::Pvr2) _image.premultiplied = settings.pvrIsPremultiplied;
}

Image::Format Image::getFileType() const {
    switch (_image.kind) {
        case ImageKind::Png: return Format::PNG;
        case ImageKind::Jpeg: return Format::JPG;
        case ImageKind::Webp: return Format::WEBP;
        case ImageKind::Tiff: return Format::TIFF;
        case ImageKind::Tga: return Format::TGA;
        case ImageKind::Pvr2:
        case ImageKind::Pvr3: return Format::PVR;
        case ImageKind::Dds: return Format::S3TC;
        case ImageKind::Ktx: return Format::ATITC;
        case ImageKind::Pkm: return Format::ETC;
        default: return Format::UNKNOWN;
    }
}

int Image::getNumberOfMipmaps() const {
    const Format type = getFileType();
    const bool storesLevels = type == Format::PVR || type == Format::S3TC || type == Format::ATITC;
    return storesLevels ? 1 + static_cast<int>(_image.mipmaps.size()) : 0;
}

MipmapInfo* Image::getMipmaps() {
    _levels.resize(1 + _image.mipmaps.size());
    for (size_t i = 0; i < _levels.size(); ++i) {
        std::vector<uint8_t>& pixels = (i == 0 ? _image : _image.mipmaps[i - 1]).pixels;
        _levels[i] = {pixels.data(), static_cast<int>(pixels.size())};
    }
    return _levels.data();
}

void Image::premultiplyAlpha() {
    if (_image.format != PixelFormat::RGBA8888) return;
    scaleColours(_image.pixels, [](unsigned colour, unsigned alpha) { return colour * (alpha + 1) >> 8; });
    _image.premultiplied = true;
}

void Image::reversePremultipliedAlpha() {
    if (_image.format != PixelFormat::RGBA8888) return;
    scaleColours(_image.pixels, [](unsigned colour, unsigned alpha) {
        return alpha == 0 ? colour : std::min((colour * 255 + alpha - 1) / alpha, 255u);
    });
    _image.premultiplied = false;
}

bool Image::saveToFile(const std::string& path, bool withoutAlpha) {
    using namespace dailies::formats;
    return !_image.pixels.empty() && dailies::attempt([&] {
        const std::string extension = FileUtils::getInstance()->getFileExtension(path);
        if (extension == ".png")
            dailies::writeFile(
                path, encodePng(_image.toBitmap(), withoutAlpha || !hasAlpha() ? PngAlpha::Drop : PngAlpha::Keep));
        else if (extension == ".jpg" || extension == ".jpeg")
            dailies::writeFile(path, encodeJpeg(_image.toBitmap()));
        else
            throw dailies::InputError({path}, "images can be saved only as .png or .jpg");
        dailies::service<PremultipliedFiles>().noteSaved(path, _image.premultiplied);
    });
}

}  // namespace cocos2d
