#include "dailies/nodes/sprites/animation.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {

AnimationFrame* AnimationFrame::create(SpriteFrame* spriteFrame, float delayUnits, const ValueMap& userInfo) {
    return dailies::createWith<AnimationFrame>(
        [&](auto& frame) { return frame.initWithSpriteFrame(spriteFrame, delayUnits, userInfo); });
}

bool AnimationFrame::initWithSpriteFrame(SpriteFrame* spriteFrame, float delayUnits, const ValueMap& userInfo) {
    _spriteFrame = spriteFrame;
    _delayUnits = delayUnits;
    _userInfo = userInfo;
    return true;
}

Animation* Animation::create() { return create({}, 0); }

Animation* Animation::create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops) {
    return dailies::createWith<Animation>(
        [&](auto& animation) { return animation.initWithAnimationFrames(frames, delayPerUnit, loops); });
}

Animation* Animation::createWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay, unsigned int loops) {
    return dailies::createWith<Animation>(
        [&](auto& animation) { return animation.initWithSpriteFrames(frames, delay, loops); });
}

bool Animation::initWithAnimationFrames(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops) {
    _delayPerUnit = delayPerUnit;
    _loops = loops;
    _frames = frames;
    for (const AnimationFrame* frame : frames) _totalDelayUnits += frame->getDelayUnits();
    return true;
}

bool Animation::initWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay, unsigned int loops) {
    _delayPerUnit = delay;
    _loops = loops;
    for (SpriteFrame* frame : frames) addSpriteFrame(frame);
    return true;
}

Animation* Animation::clone() const {
    Animation* copy = create(_frames, _delayPerUnit, _loops);
    copy->_restoreOriginalFrame = _restoreOriginalFrame;
    return copy;
}

void Animation::addSpriteFrame(SpriteFrame* frame) {
    _frames.pushBack(AnimationFrame::create(frame, 1, {}));
    ++_totalDelayUnits;
}

void Animation::addSpriteFrameWithFile(const std::string& filename) {
    if (Texture2D* texture = TextureCache::getInstance()->addImage(filename))
        addSpriteFrameWithTexture(texture, Rect(Vec2::ZERO, texture->getContentSize()));
}

void Animation::addSpriteFrameWithTexture(Texture2D* texture, const Rect& rect) {
    addSpriteFrame(SpriteFrame::createWithTexture(texture, rect));
}

void AnimationFrame::setUserInfo(const ValueMap& userInfo) { _userInfo = userInfo; }

void Animation::setFrames(const Vector<AnimationFrame*>& frames) { _frames = frames; }

}  // namespace cocos2d
