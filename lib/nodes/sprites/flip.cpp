#include "dailies/nodes/sprites/flip.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/sprites/sprite.h"

namespace cocos2d {

FlipX* FlipX::create(bool x) {
    return dailies::createWith<FlipX>([x](FlipX& action) { return action.initWithFlipX(x); });
}

bool FlipX::initWithFlipX(bool x) {
    _flipX = x;
    return true;
}

void FlipX::update(float time) {
    ActionInstant::update(time);
    if (auto* sprite = dynamic_cast<Sprite*>(_target)) sprite->setFlippedX(_flipX);
}

FlipY* FlipY::create(bool y) {
    return dailies::createWith<FlipY>([y](FlipY& action) { return action.initWithFlipY(y); });
}

bool FlipY::initWithFlipY(bool y) {
    _flipY = y;
    return true;
}

void FlipY::update(float time) {
    ActionInstant::update(time);
    if (auto* sprite = dynamic_cast<Sprite*>(_target)) sprite->setFlippedY(_flipY);
}

}  // namespace cocos2d
