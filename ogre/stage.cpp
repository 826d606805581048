#include "stage.h"

#include <OgreException.h>
#include <OgreImage.h>

#include <span>

#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::ogre {

Ogre::PixelBox boxOf(raster::Bitmap& bitmap) {
    return {static_cast<uint32_t>(bitmap.width()), static_cast<uint32_t>(bitmap.height()), 1, Ogre::PF_BYTE_RGBA,
            bitmap.data()};
}

void Stage::setScreen(Picture& picture) {
    closeTarget();
    _screen = &picture;
    beginScreen();
}

void Stage::beginScreen() { _canvas.beginScreen(_screen->width, _screen->height, true, true, _screen->texels); }

Canvas& Stage::open(Picture& picture) {
    if (&picture == _target) return _canvas;
    closeTarget();
    if (isScreen(picture)) return _canvas;
    _surface = std::make_shared<Surface>(
        raster::DrawList{picture.width, picture.height, picture.hasDepth, picture.hasDepth, picture.texels});
    _canvas.pushTarget(_surface);
    _target = &picture;
    return _canvas;
}

void Stage::closeTarget() {
    if (!_target) return;
    _canvas.popTarget();
    std::exchange(_target, nullptr)->texels = std::exchange(_surface, nullptr)->contents();
}

void Stage::close(Picture& picture) {
    if (&picture == _target) closeTarget();
}

void Stage::forget(Picture& picture) {
    close(picture);
    if (isScreen(picture)) _screen = nullptr;
}

void Stage::clear(Picture& picture, raster::Clear clear) {
    Canvas& canvas = open(picture);
    if (clear.color && !picture.hasAlpha) clear.color->a = 255;
    // Viewports leave the stencil alone, which would make each frame depend on all before it.
    // A window's is undefined after a swap, so it may as well be zero.
    const bool isUndefined = isScreen(picture) && canvas.target().steps.empty();
    if (clear.color && clear.depth && !clear.stencil && (picture.isStencilZero || isUndefined)) clear.stencil = 0;
    if (clear.stencil.value_or(0) != 0) picture.isStencilZero = false;
    canvas.clear(clear);
}

std::shared_ptr<const raster::Texture> Stage::texelsOf(Picture& picture) {
    if (isScreen(picture)) return open(picture).snapshot();
    close(picture);
    if (!picture.texels) picture.texels = raster::Texture::fromPixels({picture.width, picture.height});
    return picture.texels;
}

void Stage::read(Picture& picture, const Ogre::Box& area, bool isUpsideDown, const Ogre::PixelBox& destination) {
    OgreAssert(Ogre::Box(0, 0, picture.width, picture.height).contains(area), "the box is not inside the picture");
    const int width = static_cast<int>(area.getWidth()), height = static_cast<int>(area.getHeight());
    if (width == 0 || height == 0) return;
    const int firstRow = isUpsideDown ? picture.height - static_cast<int>(area.bottom) : static_cast<int>(area.top);
    if (destination.format != Ogre::PF_BYTE_RGBA || destination.getSize() != area.getSize()) {
        raster::Bitmap pixels(width, height);
        const Ogre::PixelBox source = boxOf(pixels);
        read(picture, area, isUpsideDown, source);
        return source.getSize() == destination.getSize() ? Ogre::PixelUtil::bulkPixelConversion(source, destination)
                                                         : Ogre::Image::scale(source, destination);
    }

    auto* const topRow = reinterpret_cast<raster::Rgba8*>(destination.getTopLeftFrontPixelPtr());
    const auto pitch = static_cast<ptrdiff_t>(destination.rowPitch);
    const auto texels = texelsOf(picture);
    const OutsideSandbox outside;
    (picture.hasAlpha ? _rasterizer : _opaqueRasterizer)
        .read(*texels, {static_cast<int>(area.left), firstRow, width, height},
              topRow + (isUpsideDown ? (height - 1) * pitch : 0), isUpsideDown ? -pitch : pitch);
}

std::shared_ptr<const Frame> Stage::finishFrame() {
    _screen->texels = texelsOf(*_screen);
    Surface::boundHistory(*_screen->texels);
    auto frame = _canvas.finishFrame();
    beginScreen();
    return frame;
}

}  // namespace dailies::ogre
