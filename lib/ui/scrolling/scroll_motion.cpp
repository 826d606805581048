#include "dailies/ui/scrolling/internal/scroll_motion.h"

#include <algorithm>

#include "dailies/actions/easing_curves.h"
#include "dailies/base/context.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::widgets {

void Swipe::restart() {
    *this = {};
    _lastTime = service<VirtualClock>().elapsed();
}

void Swipe::add(cocos2d::Vec2 move) {
    const int64_t now = service<VirtualClock>().elapsed();
    _moves[_count++ % _moves.size()] = {move, static_cast<float>(now - _lastTime) / VirtualClock::kSecond};
    _lastTime = now;
}

cocos2d::Vec2 Swipe::velocity(float longest) const {
    Move total;
    for (const Move& move : _moves) {
        total.distance += move.distance;
        total.seconds += move.seconds;
    }
    return total.seconds > 0 && total.seconds < longest ? total.distance / total.seconds : cocos2d::Vec2::ZERO;
}

void Glide::beginOutside(bool headsOut) {
    _wasOutside = true;
    _braking = headsOut;
    _brakingStart = _start;
}

cocos2d::Vec2 Glide::advance(float dt, cocos2d::Vec2 position, bool isOutside, float endTolerance) {
    constexpr float kBraking = 0.05f;
    if (!_braking && isOutside && !_wasOutside) {
        _braking = true;
        _brakingStart = position;
    }
    _wasOutside = isOutside;

    _elapsed += _braking ? dt / kBraking : dt;
    float progress = _elapsed < _seconds ? _elapsed / _seconds : 1;
    if (_attenuated) progress = cocos2d::tweenfunc::quintEaseOut(progress);
    _finished = 1 - progress <= endTolerance;

    const cocos2d::Vec2 free = _start + _move * (_finished ? 1 : progress);
    return _braking ? _brakingStart + (free - _brakingStart) * kBraking : free;
}

}  // namespace dailies::widgets
