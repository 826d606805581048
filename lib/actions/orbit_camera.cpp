#include "dailies/actions/orbit_camera.h"

#include <cmath>

#include "dailies/actions/composite.h"
#include "dailies/actions/shared/factory.h"
#include "dailies/base/macros.h"
#include "dailies/math/functions.h"
#include "dailies/scene/node.h"

namespace cocos2d {

void ActionCamera::setEye(const Vec3& eye) {
    _eye = eye;
    updateTransform();
}

void ActionCamera::setCenter(const Vec3& center) {
    _center = center;
    updateTransform();
}

void ActionCamera::setUp(const Vec3& up) {
    _up = up;
    updateTransform();
}

ActionCamera* ActionCamera::clone() const { return dailies::createPlain<ActionCamera>(); }

ActionInterval* ActionCamera::reverse() const { return ReverseTime::create(const_cast<ActionCamera*>(this)); }

void ActionCamera::updateTransform() {
    if (!_target) return;
    const Vec2 anchor = _target->getAnchorPointInPoints();
    Mat4 lookAt, toAnchor, fromAnchor;
    Mat4::createLookAt(_eye, _center, _up, &lookAt);
    Mat4::createTranslation(anchor.x, anchor.y, 0, &toAnchor);
    Mat4::createTranslation(-anchor.x, -anchor.y, 0, &fromAnchor);
    _target->setAdditionalTransform(toAnchor * lookAt * fromAnchor);
}

OrbitCamera* OrbitCamera::create(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                                 float angleX, float deltaAngleX) {
    return dailies::createTimed<OrbitCamera>(duration, radius, deltaRadius, angleZ, deltaAngleZ, angleX, deltaAngleX);
}

bool OrbitCamera::initWithDuration(float duration, float radius, float deltaRadius, float angleZ, float deltaAngleZ,
                                   float angleX, float deltaAngleX) {
    _radius = radius;
    _deltaRadius = deltaRadius;
    _angleZ = angleZ;
    _deltaAngleZ = deltaAngleZ;
    _angleX = angleX;
    _deltaAngleX = deltaAngleX;
    _radDeltaZ = CC_DEGREES_TO_RADIANS(deltaAngleZ);
    _radDeltaX = CC_DEGREES_TO_RADIANS(deltaAngleX);
    return ActionInterval::initWithDuration(duration);
}

void OrbitCamera::sphericalRadius(float* radius, float* zenith, float* azimuth) {
    const Vec3 eye = _eye - _center;
    *radius = eye.length() / FLT_EPSILON;
    *zenith = dailies::math::atan2(Vec2(eye.x, eye.y).length(), eye.z);
    *azimuth = dailies::math::atan2(eye.y, eye.x);
}

void OrbitCamera::startWithTarget(Node* target) {
    ActionCamera::startWithTarget(target);
    float radius = 0, zenith = 0, azimuth = 0;
    sphericalRadius(&radius, &zenith, &azimuth);
    if (std::isnan(_radius)) _radius = radius;
    if (std::isnan(_angleZ)) _angleZ = CC_RADIANS_TO_DEGREES(zenith);
    if (std::isnan(_angleX)) _angleX = CC_RADIANS_TO_DEGREES(azimuth);
    _radZ = CC_DEGREES_TO_RADIANS(_angleZ);
    _radX = CC_DEGREES_TO_RADIANS(_angleX);
}

void OrbitCamera::update(float time) {
    namespace math = dailies::math;
    const float radius = (_radius + _deltaRadius * time) * FLT_EPSILON;
    const float zenith = _radZ + _radDeltaZ * time, azimuth = _radX + _radDeltaX * time;
    const float fromAxis = math::sin(zenith);
    setEye(Vec3(fromAxis * math::cos(azimuth), fromAxis * math::sin(azimuth), math::cos(zenith)) * radius + _center);
}

}  // namespace cocos2d
