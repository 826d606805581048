// The engine's texture: texels and the way they are sampled.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/formats/image/pixel_format.h"
#include "dailies/math/types.h"
#include "dailies/raster/material.h"
#include "dailies/render/texture/tex_params.h"

namespace cocos2d {

class GLProgram;
class Image;
struct MipmapInfo;

/// Texels are held as RGBA8 with the precision of the pixel format. A change makes new texels, so
/// frames that were already recorded keep the old ones.
class Texture2D : public Ref {
public:
    using PixelFormat = dailies::formats::PixelFormat;
    using TexParams = dailies::TexParams;

    /// The format that images are converted to from now on; RGBA8888 at first.
    static void setDefaultAlphaPixelFormat(PixelFormat format);
    static PixelFormat getDefaultAlphaPixelFormat();
    static PixelFormat defaultAlphaPixelFormat() { return getDefaultAlphaPixelFormat(); }
    static void PVRImagesHavePremultipliedAlpha(bool premultiplied);

    Texture2D();
    ~Texture2D() override;

    /// `data` has unpadded rows, the top one first; null gives a transparent texture. The content
    /// size is ignored, as in the engine.
    bool initWithData(const void* data, ssize_t dataLen, PixelFormat format, int pixelsWide, int pixelsHigh,
                      const Size& contentSize, bool premultipliedAlpha = false);
    /// Like `initWithData`, but takes several mip levels, largest first.
    bool initWithMipmaps(MipmapInfo* mipmaps, int mipmapsNum, PixelFormat format, int pixelsWide, int pixelsHigh,
                         bool premultipliedAlpha = false);
    /// An image that stores mip levels keeps them and its format, and is minified with GL_LINEAR_MIPMAP_NEAREST.
    bool initWithImage(Image* image);
    bool initWithImage(Image* image, PixelFormat format);

    /// Replaces a rectangle, with data in the texture's format. All updates between two uses of the
    /// texture share one copy of its texels. False if the rectangle does not fit.
    bool updateWithData(const void* data, int offsetX, int offsetY, int width, int height);

    void setTexParameters(const TexParams& parameters);
    void setTexParameters(const TexParams* parameters) { setTexParameters(*parameters); }
    void setAntiAliasTexParameters();
    void setAliasTexParameters();
    /// Replaces any stored levels, and leaves the filter alone. Without all levels a mipmap filter samples black, as in
    /// OpenGL.
    void generateMipmap();
    bool hasMipmaps() const { return _hasMipmaps; }

    /// The red channel of `alphaTexture` becomes this texture's alpha, and is multiplied in after sampling. This is for
    /// ETC1, which has no alpha of its own.
    void setAlphaTexture(Texture2D* alphaTexture);
    Texture2D* getAlphaTexture() const { return _alphaTexture; }
    GLuint getAlphaTextureName() const { return _alphaTexture ? _alphaTexture->getName() : 0; }

    PixelFormat getPixelFormat() const { return _pixelFormat; }
    const char* getStringForFormat() const;
    unsigned int getBitsPerPixelForFormat() const { return getBitsPerPixelForFormat(_pixelFormat); }
    unsigned int getBitsPerPixelForFormat(PixelFormat format) const;
    const char* stringForFormat() const { return getStringForFormat(); }
    unsigned int bitsPerPixelForFormat() const { return getBitsPerPixelForFormat(); }
    unsigned int bitsPerPixelForFormat(PixelFormat format) const { return getBitsPerPixelForFormat(format); }
    bool hasPremultipliedAlpha() const { return _hasPremultipliedAlpha; }

    int getPixelsWide() const { return _pixelsWide; }
    int getPixelsHigh() const { return _pixelsHigh; }
    const Size& getContentSizeInPixels() const { return _contentSize; }
    /// In points.
    Size getContentSize() const;
    GLfloat getMaxS() const { return 1; }
    GLfloat getMaxT() const { return 1; }

    /// These draw at once, with the texture's program, the Director's model-view matrix and the current blending.
    void drawAtPoint(const Vec2& point);
    void drawInRect(const Rect& rect);
    GLProgram* getGLProgram() const;
    void setGLProgram(GLProgram* program);

    /// As in version 4.0.
    Texture2D* getBackendTexture() { return this; }
    /// Not zero, and unique within the context.
    GLuint getName() const { return _name; }
    /// The full path of the file that it was loaded from, if any.
    std::string getPath() const { return _filePath; }
    virtual std::string getDescription() const;

    // The rest is not the engine's.

    /// Takes any texels as they are, those of a render target included.
    void initWithTexels(std::shared_ptr<const dailies::raster::Texture> texels, bool premultipliedAlpha,
                        PixelFormat format = PixelFormat::RGBA8888);
    /// Replaces the contents and the size, and keeps everything else.
    void setTexels(std::shared_ptr<const dailies::raster::Texture> texels);
    /// Null before the texture is initialised.
    const std::shared_ptr<const dailies::raster::Texture>& texels();
    const dailies::raster::Sampler& sampler() const { return _sampler; }

    /// Whether every texel is known to have alpha 1. Worked out once.
    bool isOpaque();

    /// The current texels and sampler as one modulating unit. The pointer changes only when they do.
    const std::shared_ptr<const dailies::raster::Material>& material() {
        if (!_material) _material = makeMaterial();
        return _material;
    }

    /// What traces call it: the file name or key as the game gave it, and so the same on every machine.
    const std::string& displayName() const { return _displayName; }
    void setDisplayName(std::string name) { _displayName = std::move(name); }

private:
    std::shared_ptr<const dailies::raster::Material> makeMaterial();
    void initWithLevels(dailies::raster::Texture::Levels levels, bool premultipliedAlpha, PixelFormat format);
    bool hasAllLevels() const;
    void setFilters(GLenum minFilter, GLenum magFilter);

    std::shared_ptr<const dailies::raster::Material> _material;
    std::shared_ptr<const dailies::raster::Texture> _texels;
    std::optional<dailies::raster::Bitmap> _edited;  // Replaces the texels between an update and the next use.
    dailies::raster::Sampler _sampler;
    RefPtr<Texture2D> _alphaTexture;
    std::shared_ptr<const dailies::raster::Texture> _alphaTexels;  // The alpha texture's red, in all four channels.
    Size _contentSize;
    int _pixelsWide = 0, _pixelsHigh = 0;
    PixelFormat _pixelFormat = PixelFormat::DEFAULT;
    GLuint _name;
    bool _hasPremultipliedAlpha = false, _hasMipmaps = false, _antialiasEnabled = true;
    std::string _filePath, _displayName;
    std::optional<bool> _isOpaque;
    RefPtr<Ref> _program;  // A GLProgram, a type that this folder cannot depend on.
};

}  // namespace cocos2d
