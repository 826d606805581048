#include "dailies/nodes/models/light.h"

#include "dailies/math/functions.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

template <class Light>
Light* newLight(const Color3B& color) {
    auto* light = new Light();
    light->setColor(color);
    light->autorelease();
    return light;
}

Vec3 forwardOf(const Mat4& transform) {
    Vec3 forward;
    transform.getForwardVector(&forward);
    return forward;
}

}  // namespace

void BaseLight::onEnter() {
    if (Scene* scene = getScene()) scene->addLight(this);
    Node::onEnter();
}

void BaseLight::onExit() {
    if (Scene* scene = getScene()) scene->removeLight(this);
    Node::onExit();
}

void BaseLight::setRotationFromDirection(const Vec3& direction) {
    const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    const float pitch = dailies::math::atan2(direction.y, level);
    const float yaw = dailies::math::atan2(-direction.x, -direction.z);
    setRotation3D({MATH_RAD_TO_DEG(pitch), MATH_RAD_TO_DEG(yaw), 0});
}

void BaseLight::setIntensity(float intensity) {
    dailies::noteSet(*this, "intensity");
    _intensity = intensity;
}

void BaseLight::setEnabled(bool enabled) {
    dailies::noteSet(*this, "enabled");
    _enabled = enabled;
}

AmbientLight* AmbientLight::create(const Color3B& color) { return newLight<AmbientLight>(color); }

DirectionLight* DirectionLight::create(const Vec3& direction, const Color3B& color) {
    auto* light = newLight<DirectionLight>(color);
    light->setDirection(direction);
    return light;
}

Vec3 DirectionLight::getDirection() const { return forwardOf(getNodeToParentTransform()); }
Vec3 DirectionLight::getDirectionInWorld() const { return forwardOf(getNodeToWorldTransform()); }

PointLight* PointLight::create(const Vec3& position, const Color3B& color, float range) {
    auto* light = newLight<PointLight>(color);
    light->setPosition3D(position);
    light->setRange(range);
    return light;
}

SpotLight* SpotLight::create(const Vec3& direction, const Vec3& position, const Color3B& color, float innerAngle,
                             float outerAngle, float range) {
    auto* light = newLight<SpotLight>(color);
    light->setDirection(direction);
    light->setPosition3D(position);
    light->setInnerAngle(innerAngle);
    light->setOuterAngle(outerAngle);
    light->setRange(range);
    return light;
}

Vec3 SpotLight::getDirection() const { return forwardOf(getNodeToParentTransform()); }
Vec3 SpotLight::getDirectionInWorld() const { return forwardOf(getNodeToWorldTransform()); }

void SpotLight::setInnerAngle(float angle) {
    _innerAngle = angle;
    _cosInnerAngle = dailies::math::cos(angle);
}

void SpotLight::setOuterAngle(float angle) {
    _outerAngle = angle;
    _cosOuterAngle = dailies::math::cos(angle);
}

}  // namespace cocos2d
