// Where OGRE's draws go: the Canvas, and which of its targets is open.
#pragma once

#include <OgrePixelFormat.h>

#include <memory>

#include "dailies/raster/rasterizer.h"
#include "dailies/render/canvas.h"

namespace dailies::ogre {

/// The pixels of a window, or of one level of a texture's face.
struct Picture {
    int width = 0, height = 0;
    bool hasAlpha = false, hasDepth = true;
    bool isStencilZero = true;
    std::shared_ptr<const raster::Texture> texels;  ///< Null for transparent black. Ask the Stage, in case it is open.
};

class Stage {
public:
    /// The picture that frames are made of. Any other is drawn as a render target.
    void setScreen(Picture& picture);
    bool isScreen(const Picture& picture) const { return &picture == _screen; }
    bool hasScreen() const { return _screen != nullptr; }

    /// The canvas, with `picture` as its target.
    Canvas& open(Picture& picture);
    /// Call it before a picture's `texels` are replaced, or it is destroyed.
    void close(Picture& picture);
    void forget(Picture& picture);

    void clear(Picture& picture, raster::Clear clear);
    /// All that has been drawn into it so far, with the bottom row at v = 0.
    std::shared_ptr<const raster::Texture> texelsOf(Picture& picture);
    /// Copies `area` of its texels to `destination`, converting and scaling them.
    void read(Picture& picture, const Ogre::Box& area, bool isUpsideDown, const Ogre::PixelBox& destination);

    std::shared_ptr<const Frame> finishFrame();

private:
    void closeTarget();
    void beginScreen();

    Canvas _canvas;
    raster::Rasterizer _rasterizer, _opaqueRasterizer{raster::Rasterizer::Alpha::Opaque};
    Picture* _screen = nullptr;
    Picture* _target = nullptr;  ///< Null while the screen is open.
    std::shared_ptr<Surface> _surface;
};

/// OGRE's view of a bitmap's memory.
Ogre::PixelBox boxOf(raster::Bitmap& bitmap);

}  // namespace dailies::ogre
