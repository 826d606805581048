#include "dailies/actions/action_interval.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/actions/shared/factory.h"

namespace cocos2d {
namespace {

constexpr float kShortestTime = 1e-6f;

}  // namespace

bool ActionInterval::initWithDuration(float duration) {
    _duration = std::abs(duration) > kShortestTime ? duration : kShortestTime;
    _elapsed = 0;
    _firstTick = true;
    _done = false;
    return true;
}

void ActionInterval::startWithTarget(Node* target) {
    FiniteTimeAction::startWithTarget(target);
    _elapsed = 0;
    _firstTick = true;
    _done = false;
}

void ActionInterval::step(float dt) {
    _elapsed = std::exchange(_firstTick, false) ? kShortestTime : _elapsed + dt;
    update(std::max(0.0f, std::min(1.0f, _elapsed / _duration)));
    _done = _elapsed >= _duration;
}

DelayTime* DelayTime::create(float duration) { return dailies::createTimed<DelayTime>(duration); }

}  // namespace cocos2d
