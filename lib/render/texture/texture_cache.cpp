#include "dailies/render/texture/texture_cache.h"

#include <fmt/format.h>

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/engine/image.h"

namespace cocos2d {

using dailies::portableName;

namespace {

struct AlphaFileSuffix {
    std::string text = "@alpha";
};

RefPtr<Texture2D> textureOfFile(Image& image, const std::string& path, Texture2D::PixelFormat format) {
    image.loadFile(path);
    auto texture = dailies::newRef<Texture2D>();
    texture->initWithImage(&image, format);
    texture->setDisplayName(portableName(path));
    return texture;
}

}  // namespace

void TextureCache::setETC1AlphaFileSuffix(const std::string& suffix) {
    dailies::service<AlphaFileSuffix>().text = suffix;
}

std::string TextureCache::getETC1AlphaFileSuffix() { return dailies::service<AlphaFileSuffix>().text; }

TextureCache* TextureCache::getInstance() { return &dailies::service<TextureCache>(); }

void TextureCache::destroyInstance() { dailies::Context::current().drop<TextureCache>(); }

Texture2D& TextureCache::load(const std::string& path, Texture2D::PixelFormat format) {
    const std::string key = dailies::findAsset(path);
    if (const auto cached = _textures.find(key); cached != _textures.end()) return *cached->second;
    Image image;
    const RefPtr<Texture2D> texture = textureOfFile(image, path, format);
    if (const std::string suffix = getETC1AlphaFileSuffix();
        image.decoded().wasEtc1 && !suffix.empty() && FileUtils::getInstance()->isFileExist(path + suffix))
        texture->setAlphaTexture(textureOfFile(image, path + suffix, format));
    return *(_textures[key] = texture);
}

Texture2D& TextureCache::generated(const std::string& key, dailies::raster::Bitmap (*paint)(),
                                   bool premultipliedAlpha) {
    RefPtr<Texture2D>& texture = _textures[key];
    if (!texture) {
        texture = dailies::newRef<Texture2D>();
        texture->initWithTexels(dailies::raster::Texture::fromPixels(paint()), premultipliedAlpha);
        texture->setDisplayName(key);
    }
    return *texture;
}

Texture2D& TextureCache::white() {
    static const std::string kKey = "/cc_2x2_white_image";
    const auto paint = [] { return dailies::raster::Bitmap(2, 2, {255, 255, 255, 255}); };
    return generated(kKey, paint, false);
}

Texture2D* TextureCache::addImage(const std::string& path) {
    Texture2D* texture = nullptr;
    if (!path.empty()) dailies::attempt([&] { texture = &load(path); });
    return texture;
}

Texture2D* TextureCache::addImage(Image* image, const std::string& key) {
    if (const auto cached = _textures.find(key); cached != _textures.end()) return cached->second;
    const auto texture = dailies::newRef<Texture2D>();
    if (!texture->initWithImage(image)) return nullptr;
    texture->setDisplayName(portableName(key));
    return _textures[key] = texture;
}

void TextureCache::addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback) {
    addImageAsync(path, callback, path);
}

void TextureCache::addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback,
                                 const std::string& callbackKey) {
    if (getTextureForKey(path) == nullptr && FileUtils::getInstance()->isFileExist(path)) {
        _requests.push_back({path, callbackKey, callback, Texture2D::getDefaultAlphaPixelFormat()});
        return;
    }
    Texture2D* texture = addImage(path);
    if (callback) callback(texture);
}

void TextureCache::deliverAsyncImages() {
    // A callback may unbind later requests or add new ones. The new ones wait for the next call.
    for (size_t due = _requests.size(); due > 0 && !_requests.empty(); --due) {
        const Request request = std::move(_requests.front());
        _requests.pop_front();
        Texture2D* texture = nullptr;
        dailies::attempt([&] { texture = &load(request.path, request.format); });
        if (request.callback) request.callback(texture);
    }
}

void TextureCache::unbindImageAsync(const std::string& callbackKey) {
    for (Request& request : _requests)
        if (request.callbackKey == callbackKey) request.callback = nullptr;
}

void TextureCache::unbindAllImageAsync() {
    for (Request& request : _requests) request.callback = nullptr;
}

TextureCache::Textures::const_iterator TextureCache::find(const std::string& key) const {
    const auto found = _textures.find(key);
    return found != _textures.end() ? found : _textures.find(FileUtils::getInstance()->fullPathForFilename(key));
}

Texture2D* TextureCache::getTextureForKey(const std::string& key) const {
    const auto found = find(key);
    return found == _textures.end() ? nullptr : found->second.get();
}

std::string TextureCache::getTextureFilePath(Texture2D* texture) const {
    for (const auto& [key, cached] : _textures)
        if (cached == texture) return key;
    return "";
}

bool TextureCache::reloadTexture(const std::string& path) {
    Texture2D* texture = getTextureForKey(path);
    if (texture == nullptr) return addImage(path) != nullptr;
    Image image;
    return image.initWithImageFile(path) && texture->initWithImage(&image);
}

void TextureCache::renameTextureWithKey(const std::string& from, const std::string& to) {
    const RefPtr<Texture2D> texture = getTextureForKey(from);
    Image image;
    if (!texture || !image.initWithImageFile(to)) return;
    removeTextureForKey(from);
    texture->initWithImage(&image);
    texture->setDisplayName(portableName(to));
    _textures[dailies::findAsset(to)] = texture;
}

void TextureCache::removeUnusedTextures() {
    std::erase_if(_textures, [](const auto& entry) { return entry.second->getReferenceCount() == 1; });
}

void TextureCache::removeTexture(Texture2D* texture) {
    std::erase_if(_textures, [texture](const auto& entry) { return entry.second == texture; });
}

void TextureCache::removeTextureForKey(const std::string& key) {
    if (const auto found = find(key); found != _textures.end()) _textures.erase(found);
}

std::string TextureCache::getDescription() const {
    return fmt::format("<TextureCache | Number of textures = {}>", _textures.size());
}

std::string TextureCache::getCachedTextureInfo() const {
    std::string info;
    size_t total = 0;
    for (const auto& [key, texture] : _textures) {
        const unsigned int bits = texture->getBitsPerPixelForFormat();
        const size_t bytes = size_t{bits} / 8 * texture->getPixelsWide() * texture->getPixelsHigh();
        info += fmt::format("\"{}\": {} x {}, {} bits, {} KB, {} references\n", key, texture->getPixelsWide(),
                            texture->getPixelsHigh(), bits, bytes / 1024, texture->getReferenceCount());
        total += bytes;
    }
    return info + fmt::format("{} textures, {} KB\n", _textures.size(), total / 1024);
}

void TextureCache::waitForQuit() { _requests.clear(); }

void TextureCache::removeAllTextures() { _textures.clear(); }

}  // namespace cocos2d
