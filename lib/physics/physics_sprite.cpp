#include "dailies/physics/physics_sprite.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/physics/internal/chipmunk.h"

namespace cocos2d::extension {

PhysicsSprite* PhysicsSprite::create() {
    return dailies::createWith<PhysicsSprite>([](Sprite& sprite) { return sprite.init(); });
}

PhysicsSprite* PhysicsSprite::create(const std::string& filename) {
    return dailies::createWith<PhysicsSprite>([&](Sprite& sprite) { return sprite.initWithFile(filename); });
}

PhysicsSprite* PhysicsSprite::create(const std::string& filename, const Rect& rect) {
    return dailies::createWith<PhysicsSprite>([&](Sprite& sprite) { return sprite.initWithFile(filename, rect); });
}

PhysicsSprite* PhysicsSprite::createWithTexture(Texture2D* texture) {
    return dailies::createWith<PhysicsSprite>([&](Sprite& sprite) { return sprite.initWithTexture(texture); });
}

PhysicsSprite* PhysicsSprite::createWithTexture(Texture2D* texture, const Rect& rect) {
    return dailies::createWith<PhysicsSprite>([&](Sprite& sprite) { return sprite.initWithTexture(texture, rect); });
}

PhysicsSprite* PhysicsSprite::createWithSpriteFrame(SpriteFrame* spriteFrame) {
    return dailies::createWith<PhysicsSprite>([&](Sprite& sprite) { return sprite.initWithSpriteFrame(spriteFrame); });
}

PhysicsSprite* PhysicsSprite::createWithSpriteFrameName(const std::string& spriteFrameName) {
    return dailies::createWith<PhysicsSprite>(
        [&](Sprite& sprite) { return sprite.initWithSpriteFrameName(spriteFrameName); });
}

void PhysicsSprite::forgetBody() {
    _CPBody = nullptr;
    _pB2Body = nullptr;
    _readBody = nullptr;
    _moveBody = nullptr;
}

void PhysicsSprite::setCPBody(cpBody* body) {
    if (body == nullptr) return forgetBody();
    _CPBody = body;
    _readBody = [body] {
        return Pose{dailies::fromChipmunk(cpBodyGetPosition(body)), static_cast<float>(cpBodyGetAngle(body))};
    };
    _moveBody = [body](const Pose& pose) {
        cpBodySetPosition(body, dailies::toChipmunk(pose.position));
        cpBodySetAngle(body, pose.radians);
    };
}

void PhysicsSprite::syncPhysicsTransform() const {
    if (!_readBody) return;
    const Pose pose = _readBody();
    auto& self = const_cast<PhysicsSprite&>(*this);
    self.Sprite::setPosition(pose.position.x, pose.position.y);
    if (!_ignoreBodyRotation) self.Sprite::setRotation(-CC_RADIANS_TO_DEGREES(pose.radians));
}

const Vec2& PhysicsSprite::getPosition() const {
    syncPhysicsTransform();
    return _position;
}

void PhysicsSprite::getPosition(float* x, float* y) const {
    syncPhysicsTransform();
    Sprite::getPosition(x, y);
}

void PhysicsSprite::setPosition(float x, float y) {
    Sprite::setPosition(x, y);
    if (_readBody) _moveBody({{x, y}, _readBody().radians});
}

float PhysicsSprite::getRotation() const {
    syncPhysicsTransform();
    return Sprite::getRotation();
}

void PhysicsSprite::setRotation(float rotation) {
    Sprite::setRotation(rotation);
    if (_readBody && !_ignoreBodyRotation) _moveBody({_readBody().position, -CC_DEGREES_TO_RADIANS(rotation)});
}

const Mat4& PhysicsSprite::getNodeToParentTransform() const {
    syncPhysicsTransform();
    return Sprite::getNodeToParentTransform();
}

void PhysicsSprite::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    syncPhysicsTransform();
    Sprite::visit(renderer, parentTransform, parentFlags);
}

}  // namespace cocos2d::extension
