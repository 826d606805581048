// How a scroll view moves by itself: the speed that a finger leaves, and the glide that follows.
#pragma once

#include <array>
#include <cstdint>

#include "dailies/math/vec2.h"

namespace dailies::widgets {

/// A finger's last few moves, timed by the virtual clock.
class Swipe {
public:
    void restart();
    void add(cocos2d::Vec2 move);
    /// In points a second; zero if those moves took no time, or `longest` seconds or more.
    cocos2d::Vec2 velocity(float longest) const;

private:
    struct Move {
        cocos2d::Vec2 distance;
        float seconds = 0;
    };

    std::array<Move, 5> _moves{};
    size_t _count = 0;
    int64_t _lastTime = 0;
};

/// A timed move. Once it leaves the bounds it brakes: its time runs out faster and it covers less ground.
class Glide {
public:
    Glide(cocos2d::Vec2 start, cocos2d::Vec2 move, float seconds, bool attenuated)
        : _start(start), _move(move), _seconds(seconds), _attenuated(attenuated) {}

    /// For a glide that begins out of bounds, and may be heading further out.
    void beginOutside(bool headsOut);
    /// Returns the new position.
    cocos2d::Vec2 advance(float dt, cocos2d::Vec2 position, bool isOutside, float endTolerance);
    bool isFinished() const { return _finished; }

private:
    cocos2d::Vec2 _start, _move, _brakingStart;
    float _seconds, _elapsed = 0;
    bool _attenuated, _braking = false, _wasOutside = false, _finished = false;
};

}  // namespace dailies::widgets
