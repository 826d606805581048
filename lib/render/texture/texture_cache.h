// Textures by file name, each loaded once.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {

class TextureCache : public Ref {
public:
    /// The context's cache, which `Director::getTextureCache` also returns.
    static TextureCache* getInstance();
    static TextureCache* sharedTextureCache() { return getInstance(); }
    static void destroyInstance();
    static void purgeSharedTextureCache() { destroyInstance(); }

    /// A file with an ETC1 image's name and this ending holds its alpha. "@alpha" at first.
    static void setETC1AlphaFileSuffix(const std::string& suffix);
    static std::string getETC1AlphaFileSuffix();
    /// No texture is ever lost, so there is nothing to do.
    static void reloadAllTextures() {}

    /// Null, with the problem reported, if the file is missing or broken.
    Texture2D* addImage(const std::string& path);
    /// Returns the texture that has `key` already, if there is one.
    Texture2D* addImage(Image* image, const std::string& key);

    /// Calls back at once if the file is cached or missing, and otherwise in the next update.
    virtual void addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback);
    void addImageAsync(const std::string& path, const std::function<void(Texture2D*)>& callback,
                       const std::string& callbackKey);
    /// The image is still loaded, but nobody is told.
    virtual void unbindImageAsync(const std::string& callbackKey);
    virtual void unbindAllImageAsync();
    void waitForQuit();

    Texture2D* getTextureForKey(const std::string& key) const;
    Texture2D* textureForKey(const std::string& key) const { return getTextureForKey(key); }
    std::string getTextureFilePath(Texture2D* texture) const;
    bool reloadTexture(const std::string& path);
    /// Loads the file `to` into the texture that is cached as `from`.
    void renameTextureWithKey(const std::string& from, const std::string& to);

    void removeAllTextures();
    /// Removes those that only the cache holds.
    void removeUnusedTextures();
    void removeTexture(Texture2D* texture);
    void removeTextureForKey(const std::string& key);

    virtual std::string getDescription() const;
    std::string getCachedTextureInfo() const;

    // The rest is not the engine's.

    /// Like `addImage`, but throws InputError.
    Texture2D& load(const std::string& path, Texture2D::PixelFormat format = Texture2D::getDefaultAlphaPixelFormat());
    /// The texture `key`, which `paint` makes if it is not cached.
    Texture2D& generated(const std::string& key, dailies::raster::Bitmap (*paint)(), bool premultipliedAlpha);
    /// The straight, white 2x2 texture of sprites that have no other.
    Texture2D& white();
    /// Completes the asynchronous loads that were asked for before this call, in order.
    void deliverAsyncImages();

private:
    struct Request {
        std::string path, callbackKey;
        std::function<void(Texture2D*)> callback;
        Texture2D::PixelFormat format;
    };
    using Textures = std::map<std::string, RefPtr<Texture2D>>;

    /// Looks `key` up as it is, and then as the full path of the file that it names.
    Textures::const_iterator find(const std::string& key) const;

    Textures _textures;
    std::deque<Request> _requests;
};

}  // namespace cocos2d
