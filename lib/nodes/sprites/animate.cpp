#include "dailies/nodes/sprites/animate.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace cocos2d {

Animate* Animate::create(Animation* animation) {
    return dailies::createWith<Animate>([&](auto& action) { return action.initWithAnimation(animation); });
}

bool Animate::initWithAnimation(Animation* animation) {
    if (animation == nullptr) return false;
    const float loopDuration = animation->getDuration();
    if (!initWithDuration(loopDuration * static_cast<float>(animation->getLoops()))) return false;
    _animation = animation;

    const float unit = loopDuration / animation->getTotalDelayUnits();
    float unitsBefore = 0;
    _splitTimes.clear();
    for (const AnimationFrame* frame : animation->getFrames()) {
        _splitTimes.push_back(unitsBefore * unit / loopDuration);
        unitsBefore += frame->getDelayUnits();
    }
    return true;
}

Animate* Animate::clone() const { return create(_animation->clone()); }

Animate* Animate::reverse() const {
    Vector<AnimationFrame*> frames;
    for (const AnimationFrame* frame : _animation->getFrames()) frames.pushBack(frame->clone());
    frames.reverse();
    Animation* reversed = Animation::create(frames, _animation->getDelayPerUnit(), _animation->getLoops());
    reversed->setRestoreOriginalFrame(_animation->getRestoreOriginalFrame());
    return create(reversed);
}

void Animate::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    auto* sprite = dynamic_cast<Sprite*>(target);
    if (sprite == nullptr)
        dailies::reportProblem({{}, "Animate runs on " + target->getDescription() + ", which is not a Sprite"});
    _origFrame = sprite != nullptr && _animation->getRestoreOriginalFrame() ? sprite->getSpriteFrame() : nullptr;
    _nextFrame = 0;
    _executedLoops = 0;
}

void Animate::stop() {
    if (_animation->getRestoreOriginalFrame()) show(_origFrame);
    ActionInterval::stop();
}

void Animate::update(float time) {
    if (time < 1) {
        time *= static_cast<float>(_animation->getLoops());
        if (time >= static_cast<float>(_executedLoops) + 1) {
            _nextFrame = 0;
            ++_executedLoops;
        }
        time = std::fmod(time, 1.0f);
    }

    // A listener may stop this action, or change the animation.
    const auto count = [&] { return std::min(_animation->getFrames().size(), std::ssize(_splitTimes)); };
    while (_nextFrame < count() && _splitTimes[_nextFrame] <= time) {
        _currFrameIndex = _nextFrame++;
        const RefPtr<AnimationFrame> frame = _animation->getFrames().at(_currFrameIndex);
        show(frame->getSpriteFrame());
        if (!frame->getUserInfo().empty()) announce(frame->getUserInfo());
    }
}

void Animate::show(SpriteFrame* frame) {
    auto* sprite = dynamic_cast<Sprite*>(_target);
    if (sprite == nullptr || frame == nullptr) return;
    const BlendFunc blendFunc = sprite->getBlendFunc();
    sprite->setSpriteFrame(frame);
    sprite->setBlendFunc(blendFunc);
}

void Animate::announce(const ValueMap& userInfo) {
    AnimationFrame::DisplayedEventInfo info{_target, &userInfo};
    Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(AnimationFrameDisplayedNotification, &info);
}

}  // namespace cocos2d
