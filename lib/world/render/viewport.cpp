#include "dailies/world/render/viewport.h"

#include "dailies/world/render/render_target.h"
#include "dailies/world/scene/camera.h"

namespace dailies::world {
namespace {

int wholePixels(float fraction, int side) {
    constexpr float kFurthest = 4 * raster::kMaxSide;
    return static_cast<int>(cocos2d::clampf(fraction * static_cast<float>(side), -kFurthest, kFurthest));
}

}  // namespace

int Viewport::getActualLeft() const { return wholePixels(_dimensions[0], _target->getWidth()); }

int Viewport::getActualTop() const { return wholePixels(_dimensions[1], _target->getHeight()); }

int Viewport::getActualWidth() const { return wholePixels(_dimensions[2], _target->getWidth()); }

int Viewport::getActualHeight() const { return wholePixels(_dimensions[3], _target->getHeight()); }

raster::PixelRect Viewport::_getPixels() const {
    const raster::PixelRect& area = _target->_getBaseState().viewport;
    const int height = getActualHeight();
    return {area.x + getActualLeft(), area.y + area.height - getActualTop() - height, getActualWidth(), height};
}

void Viewport::update() {
    if (_camera != nullptr) _camera->_renderScene(this);
}

}  // namespace dailies::world
