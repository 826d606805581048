#include "dailies/nodes/models/animate_3d.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/formats/model/model.h"
#include "dailies/nodes/models/sprite_3d.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace cocos2d {
namespace {

constexpr float kShortestTransition = 0.001F;

struct Playing {
    float transitionTime = 0.1F;
    std::unordered_map<uint32_t, Animate3D*> byNode;  ///< The clip that has a node to itself, and is not fading.
};

/// Depth first, but with all of a node's children before any of theirs.
void listByName(const Node& parent, std::unordered_map<std::string, Node*>& named) {
    for (Node* child : parent.getChildren()) named.try_emplace(child->getName(), child);
    for (const Node* child : parent.getChildren()) listByName(*child, named);
}

}  // namespace

Animate3D* Animate3D::create(Animation3D* animation) {
    return dailies::createWith<Animate3D>([&](Animate3D& action) { return action.init(animation); });
}

Animate3D* Animate3D::create(Animation3D* animation, float fromTime, float duration) {
    return dailies::createWith<Animate3D>(
        [&](Animate3D& action) { return action.init(animation, fromTime, duration); });
}

Animate3D* Animate3D::createWithFrames(Animation3D* animation, int startFrame, int endFrame, float frameRate) {
    return dailies::createWith<Animate3D>(
        [&](Animate3D& action) { return action.initWithFrames(animation, startFrame, endFrame, frameRate); });
}

bool Animate3D::init(Animation3D* animation) {
    return animation != nullptr && init(animation, 0, animation->getDuration());
}

bool Animate3D::init(Animation3D* animation, float fromTime, float duration) {
    if (animation == nullptr) return false;
    const float whole = animation->getDuration();
    duration = std::max(0.0F, std::min(duration, whole - fromTime));
    _animation = animation;
    _start = whole > 0 ? fromTime / whole : 0;
    _last = whole > 0 ? duration / whole : 1;
    _originInterval = duration;
    return initWithDuration(duration);
}

bool Animate3D::initWithFrames(Animation3D* animation, int startFrame, int endFrame, float frameRate) {
    if (!(frameRate > 0)) return false;
    _frameRate = frameRate;
    const auto start = static_cast<float>(startFrame), end = static_cast<float>(endFrame);
    return init(animation, start / frameRate, (end - start) / frameRate);
}

Animate3D::~Animate3D() { removeFromMap(); }

float Animate3D::getTransitionTime() { return dailies::service<Playing>().transitionTime; }

void Animate3D::setTransitionTime(float seconds) {
    if (seconds >= 0) dailies::service<Playing>().transitionTime = seconds;
}

void Animate3D::setSpeed(float speed) {
    _absSpeed = std::abs(speed);
    _playReverse = speed < 0;
    if (_originInterval > 0) _duration = _originInterval / _absSpeed;
}

const ValueMap* Animate3D::getKeyFrameUserInfo(int keyFrame) const {
    return _keyFrameUserInfos.contains(keyFrame) ? &_keyFrameUserInfos.at(keyFrame) : nullptr;
}

ValueMap* Animate3D::getKeyFrameUserInfo(int keyFrame) {
    return _keyFrameUserInfos.contains(keyFrame) ? &_keyFrameUserInfos.at(keyFrame) : nullptr;
}

Animate3D* Animate3D::clone() const {
    Animate3D* copy = create(_animation);
    copy->_absSpeed = _absSpeed;
    copy->_weight = _weight;
    copy->_start = _start;
    copy->_last = _last;
    copy->_playReverse = _playReverse;
    copy->_duration = _duration;
    copy->_originInterval = _originInterval;
    copy->setLastingQuality(_qualityOfClones);
    return copy;
}

Animate3D* Animate3D::reverse() const {
    Animate3D* copy = clone();
    copy->_playReverse = !_playReverse;
    return copy;
}

void Animate3D::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (_targetId != target->getNodeId()) {
        removeFromMap();
        _targetId = target->getNodeId();
        bindCurves();
    }

    auto& playing = dailies::service<Playing>();
    Animate3D* other = std::exchange(playing.byNode[_targetId], this);
    if (other == this) return;
    if (other == nullptr || playing.transitionTime < kShortestTransition) {
        _state = Animate3DState::Running;
        _weight = 1;
        return;
    }
    playing.byNode.erase(_targetId);
    other->beginFade(Animate3DState::FadeOut);
    beginFade(Animate3DState::FadeIn);
}

void Animate3D::bindCurves() {
    const auto* sprite = dynamic_cast<Sprite3D*>(_target);
    const Skeleton3D* skeleton = sprite != nullptr ? sprite->getSkeleton() : nullptr;
    std::unordered_map<std::string, Node*> nodes;
    _bindings.clear();
    for (const auto& [name, curve] : _animation->getBoneCurves()) {
        if (Bone3D* bone = skeleton != nullptr ? skeleton->getBoneByName(name) : nullptr) {
            _bindings.push_back({.curve = curve, .bone = bone});
        } else if (name == _target->getName()) {
            _bindings.push_back({.curve = curve});
        } else {
            if (nodes.empty()) listByName(*_target, nodes);
            if (const auto node = nodes.find(name); node != nodes.end())
                _bindings.push_back({.curve = curve, .node = node->second});
        }
    }
}

void Animate3D::beginFade(Animate3DState state) {
    _state = state;
    _weight = state == Animate3DState::FadeIn ? 0 : 1;
    _accTransTime = _lastTime = 0;
}

bool Animate3D::fade(float seconds) {
    auto& playing = dailies::service<Playing>();
    _accTransTime += seconds;
    const float progress = playing.transitionTime > 0 ? std::min(1.0F, _accTransTime / playing.transitionTime) : 1;
    _weight = _state == Animate3DState::FadeIn ? progress : 1 - progress;
    if (progress < 1) return true;
    if (_state == Animate3DState::FadeOut) return false;
    _state = Animate3DState::Running;
    playing.byNode[_targetId] = this;
    return true;
}

void Animate3D::update(float time) {
    if (_target == nullptr) return;
    const float before = std::exchange(_lastTime, time);
    if (_state != Animate3DState::Running && before > 0 && !fade((time - before) * _duration))
        return _target->stopAction(this);
    if (_quality == Animate3DQuality::QUALITY_NONE || !(_weight > 0)) return;

    const auto fractionAt = [this](float progress) {
        return _start + _last * (_playReverse ? 1 - progress : progress);
    };
    pose(fractionAt(time));
    announceFrames(fractionAt(before), fractionAt(time));
}

void Animate3D::pose(float fraction) {
    using dailies::raster::Float4;
    const float seconds = fraction * _animation->getDuration();
    const auto sample = [&](const dailies::formats::AnimationChannel* channel, const Float4& identity) {
        if (channel == nullptr) return identity;
        return _quality == Animate3DQuality::QUALITY_HIGH ? channel->valueAt(seconds) : channel->keyNearest(seconds);
    };
    for (const auto& [curve, bone, node] : _bindings) {
        const Float4 translation = sample(curve->translateCurve, {}), rotation = sample(curve->rotCurve, {0, 0, 0, 1}),
                     scale = sample(curve->scaleCurve, {1, 1, 1, 0});
        if (bone) {
            bone->setAnimationValue(translation.data(), rotation.data(), scale.data(), this, _weight);
            continue;
        }
        const dailies::formats::Pose pose{
            {translation[0], translation[1], translation[2]}, rotation, {scale[0], scale[1], scale[2]}};
        (node ? node.get() : _target)->setAdditionalTransform(Mat4(pose.matrix().data()));
    }
}

// The engine counts frames in the action's duration, not the clip's, so speed and range shift them.
void Animate3D::announceFrames(float fromFraction, float toFraction) {
    float low = fromFraction * _duration * _frameRate, high = toFraction * _duration * _frameRate;
    if (_playReverse) std::swap(low, high);
    std::vector<int> frames;
    for (const auto& [frame, info] : _keyFrameUserInfos) {
        if (low <= static_cast<float>(frame) && static_cast<float>(frame) < high) frames.push_back(frame);
    }
    if (frames.empty()) return;
    if (_playReverse) std::ranges::reverse(frames);

    // A listener may stop the action, or remove the node.
    const RefPtr<Animate3D> self = this;
    const RefPtr<Node> target = _target;
    for (const int frame : frames) {
        Animate3DDisplayedEventInfo info{frame, target, &_keyFrameUserInfos[frame]};
        Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(Animate3DDisplayedNotification, &info);
    }
}

void Animate3D::stop() {
    removeFromMap();
    ActionInterval::stop();
}

void Animate3D::removeFromMap() {
    auto* playing = dailies::Context::current().find<Playing>();
    if (playing == nullptr) return;
    if (const auto entry = playing->byNode.find(_targetId); entry != playing->byNode.end() && entry->second == this)
        playing->byNode.erase(entry);
}

}  // namespace cocos2d
