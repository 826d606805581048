#include "dailies/studio/timeline/action_timeline.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <unordered_map>

#include "dailies/scene/shared/node_extras.h"
#include "dailies/studio/extension_data.h"

namespace cocostudio::timeline {
namespace {

// As in the engine, this is a float and the time a double: their rounding decides which frames are shown.
constexpr float kFrameSeconds = 1 / 60.0f;

int frameAt(double time) { return static_cast<int>(std::clamp<double>(time / kFrameSeconds, INT_MIN, INT_MAX)); }

void findActors(cocos2d::Node& node, std::unordered_map<int, cocos2d::Node*>& byActionTag) {
    if (const ComExtensionData* data = ComExtensionData::of(node)) byActionTag[data->getActionTag()] = &node;
    for (cocos2d::Node* child : node.getChildren()) findActors(*child, byActionTag);
}

/// Calls a copy, since a callback may replace itself.
template <class Callback, class... Arguments>
void callIfSet(const Callback& callback, Arguments... arguments) {
    if (const Callback copy = callback) copy(arguments...);
}

}  // namespace

ActionTimeline::~ActionTimeline() {
    for (Timeline* timeline : _timelineList) timeline->setActionTimeline(nullptr);
}

ActionTimeline* ActionTimeline::clone() const {
    ActionTimeline* copy = create();
    copy->_duration = _duration;
    copy->_timeSpeed = _timeSpeed;
    for (Timeline* timeline : _timelineList) copy->addTimeline(timeline->clone());
    for (const auto& [name, clip] : _clips) copy->addAnimationInfo(clip);
    return copy;
}

void ActionTimeline::addTimeline(Timeline* timeline) {
    if (!timeline || timeline->getActionTimeline() == this) return;
    _timelineList.pushBack(timeline);
    timeline->setActionTimeline(this);
}

void ActionTimeline::removeTimeline(Timeline* timeline) {
    if (!timeline || timeline->getActionTimeline() != this) return;
    timeline->setActionTimeline(nullptr);
    _timelineList.eraseObject(timeline);
}

void ActionTimeline::addAnimationInfo(const AnimationInfo& clip) {
    if (_clips.try_emplace(clip.name, clip).second) addFrameEndCallFunc(clip.endIndex, clip.name, clip.clipEndCallBack);
}

void ActionTimeline::removeAnimationInfo(const std::string& animationName) {
    if (const auto clip = _clips.extract(animationName)) removeFrameEndCallFunc(clip.mapped().endIndex, clip.key());
}

const AnimationInfo& ActionTimeline::getAnimationInfo(const std::string& animationName) {
    static const AnimationInfo none;
    return IsAnimationInfoExists(animationName) ? _clips.at(animationName) : none;
}

void ActionTimeline::addFrameEndCallFunc(int frameIndex, const std::string& key, std::function<void()> callback) {
    if (callback) _frameEnds[frameIndex][key] = std::move(callback);
}

void ActionTimeline::setAnimationEndCallFunc(const std::string& animationName, std::function<void()> callback) {
    if (!IsAnimationInfoExists(animationName)) return;
    addFrameEndCallFunc(getAnimationInfo(animationName).endIndex, animationName, std::move(callback));
}

void ActionTimeline::emitFrameEvent(Frame* frame) { callIfSet(_frameEventListener, frame); }

void ActionTimeline::startWithTarget(cocos2d::Node* target) {
    Action::startWithTarget(target);
    setTag(target->getTag());
    std::unordered_map<int, cocos2d::Node*> actors;
    findActors(*target, actors);
    for (Timeline* timeline : _timelineList)
        if (const auto actor = actors.find(timeline->getActionTag()); actor != actors.end())
            timeline->setNode(actor->second);
}

void ActionTimeline::play(const std::string& animationName, bool loop) {
    if (!IsAnimationInfoExists(animationName)) return;
    const AnimationInfo& clip = getAnimationInfo(animationName);
    gotoFrameAndPlay(clip.startIndex, clip.endIndex, loop);
}

void ActionTimeline::gotoFrameAndPlay(int startIndex, int endIndex, int currentFrameIndex, bool loop) {
    _startFrame = startIndex;
    _endFrame = endIndex;
    _loop = loop;
    resume();
    seek(currentFrameIndex);
}

void ActionTimeline::gotoFrameAndPause(int startIndex) {
    _startFrame = startIndex;
    pause();
    seek(startIndex);
}

void ActionTimeline::setCurrentFrame(int frameIndex) {
    if (frameIndex < _startFrame || frameIndex > _endFrame) return;
    _currentFrame = frameIndex;
    _time = frameIndex * kFrameSeconds;
}

void ActionTimeline::seek(int frameIndex) {
    _currentFrame = frameIndex;
    _time = frameIndex * kFrameSeconds;
    if (!_target) return;
    // An event's callback may remove the target, and with it this action.
    const cocos2d::RefPtr<cocos2d::Node> target = _target;
    const cocos2d::RefPtr<ActionTimeline> self = this;
    dailies::forEachOf(_timelineList,
                       [&](const cocos2d::RefPtr<Timeline>& timeline) { timeline->gotoFrame(frameIndex); });
}

void ActionTimeline::advanceTo(int frameIndex, bool isLast) {
    _currentFrame = frameIndex;
    dailies::forEachOf(_timelineList,
                       [&](const cocos2d::RefPtr<Timeline>& timeline) { timeline->stepToFrame(frameIndex); });
    if (const auto ends = _frameEnds.find(_currentFrame); ends != _frameEnds.end())
        for (const auto& [key, callback] : std::map(ends->second)) callback();
    if (isLast) callIfSet(_lastFrameListener);
}

void ActionTimeline::step(float dt) {
    if (!_playing || _timelineList.empty() || _duration == 0) return;
    _time += dt * _timeSpeed;
    if (std::abs(static_cast<float>(_time - _currentFrame * kFrameSeconds)) < kFrameSeconds) return;

    const auto pastTheEnd = static_cast<float>(_time - _endFrame * kFrameSeconds);
    if (pastTheEnd < kFrameSeconds) return advanceTo(frameAt(_time), pastTheEnd >= 0);
    if (_loop) return gotoFrameAndPlay(_startFrame, _endFrame, true);
    _playing = false;
    _time = _endFrame * kFrameSeconds;
    if (_currentFrame != _endFrame) advanceTo(_endFrame, true);
}

}  // namespace cocostudio::timeline
