// Texture objects.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "dailies/gl/shared/image.h"
#include "dailies/gl/shared/objects.h"
#include "dailies/raster/material.h"

namespace cocos2d {
class Texture2D;
}

namespace dailies::gl {

/// What a sampler reads from a texture that is missing or incomplete: opaque black.
raster::TextureUnit incompleteUnit(int faceCount);

class Texture : public Object {
public:
    GLenum target = 0;  ///< Set by its first binding.
    raster::Sampler sampler{.minify = raster::Filter::Nearest,
                            .mip = raster::MipFilter::Linear,
                            .wrapU = raster::Wrap::Repeat,
                            .wrapV = raster::Wrap::Repeat};
    /// If set, this mirrors the Texture2D of the same name. Call `pull` before a change, and `push` after it.
    bool isEngines = false;

    int faceCount() const { return target == GL_TEXTURE_CUBE_MAP ? 6 : 1; }
    /// Null if it was never specified.
    std::shared_ptr<Image> image(int face, int level) const;
    void setImage(int face, int level, std::shared_ptr<Image> image);

    /// Whether level 0 is there, and for a cube map, alike on all faces.
    bool hasBase() const;
    void generateMipmaps();

    /// Opaque black if it is incomplete.
    raster::TextureUnit unit();

    void pullSampler();
    void pushSampler() const;
    void pullImages();
    void pushImages();
    void resolve() const;

private:
    cocos2d::Texture2D* engineTexture() const;
    bool hasAllLevels() const;
    bool levelsAreAverages() const;
    int fullLevelCount() const;
    const Texels& assembled(int levels);

    std::array<std::vector<std::shared_ptr<Image>>, 6> _faces;
    std::vector<raster::Texture::Levels> _parts;  // What `_assembled` was made of.
    Texels _assembled;
    Texels _pulled;  // The engine's texels that the images match.
};

}  // namespace dailies::gl
