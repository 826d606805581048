#include "dailies/world/scene/camera.h"

#include <algorithm>
#include <cmath>

#include "dailies/world/render/viewport.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

/// Keeps what is infinitely far just inside the depth range.
constexpr float kInfiniteFarMargin = 0.00001F;

}  // namespace

float Camera::halfHeight() const {
    return _projectionType == PT_PERSPECTIVE ? math::tan(_fovY.valueRadians() / 2) : _orthoHeight / 2;
}

Matrix4 Camera::getViewMatrix() const {
    const Quaternion inverse = getDerivedOrientation().getConjugated();
    return makeTransform(inverse * -getDerivedPosition(), Vector3::ONE, inverse);
}

Matrix4 Camera::getProjectionMatrix() const {
    const float y = 1 / halfHeight(), x = y / _aspectRatio;
    if (_projectionType == PT_ORTHOGRAPHIC) {
        const float far = _far != 0 ? _far : 2 * _near / kInfiniteFarMargin;
        return {x, 0, 0, 0, 0, y, 0, 0, 0, 0, -2 / (far - _near), -(far + _near) / (far - _near), 0, 0, 0, 1};
    }
    const float z = _far != 0 ? -(_far + _near) / (_far - _near) : kInfiniteFarMargin - 1;
    const float w = _far != 0 ? -2 * _far * _near / (_far - _near) : _near * (kInfiniteFarMargin - 2);
    return {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, w, 0, 0, -1, 0};
}

Frustum Camera::getFrustum() const {
    const Quaternion orientation = getDerivedOrientation();
    const Vector3 eye = getDerivedPosition();
    const auto inWorld = [&](const Vector3& localNormal, float offset) -> Frustum::Plane {
        const Vector3 normal = orientation * localNormal.getNormalized();
        return {normal, offset - normal.dot(eye)};
    };
    const auto side = [&](const Vector3& inwards, float half) {
        return _projectionType == PT_PERSPECTIVE ? inWorld(inwards - Vector3::UNIT_Z * half, 0)
                                                 : inWorld(inwards, half);
    };
    const float height = halfHeight(), width = height * _aspectRatio;
    return {{side(Vector3::UNIT_X, width), side(-Vector3::UNIT_X, width), side(Vector3::UNIT_Y, height),
             side(-Vector3::UNIT_Y, height), inWorld(-Vector3::UNIT_Z, -_near),
             _far != 0 ? inWorld(Vector3::UNIT_Z, _far) : Frustum::Plane()}};
}

raster::PixelRect Camera::_pictureIn(const raster::PixelRect& viewport) const {
    if (!_letterboxed) return viewport;
    const auto fitted = [](float side, int most) {
        return side < static_cast<float>(most) ? std::max(static_cast<int>(std::lround(side)), 1) : most;
    };
    const int width = fitted(static_cast<float>(viewport.height) * _aspectRatio, viewport.width);
    const int height = fitted(static_cast<float>(viewport.width) / _aspectRatio, viewport.height);
    return {viewport.x + (viewport.width - width) / 2, viewport.y + (viewport.height - height) / 2, width, height};
}

void Camera::_notifyViewport(const Viewport& viewport) {
    if (!_autoAspectRatio || _letterboxed || viewport.getActualWidth() <= 0 || viewport.getActualHeight() <= 0) return;
    _aspectRatio = static_cast<float>(viewport.getActualWidth()) / static_cast<float>(viewport.getActualHeight());
}

void Camera::_renderScene(Viewport* viewport) { _sceneManager->_renderScene(this, viewport); }

}  // namespace dailies::world
