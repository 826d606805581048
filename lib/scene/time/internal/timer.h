// A callback at intervals.
#pragma once

#include <functional>

#include "dailies/scene/time/scheduler.h"

namespace dailies {

class Timer {
public:
    std::function<void(float)> callback;

    void restart(float interval, unsigned repeat, float delay) {
        _elapsed = kNotStarted;
        _interval = interval;
        _delay = delay;
        _repeat = repeat;
        _calls = 0;
    }

    /// Makes the calls that fall due within `dt`. `retire()` precedes the last one, so that the callback can
    /// schedule its own key anew; `isRetired()` also tells whether the callback has unscheduled this timer.
    template <class Retire, class IsRetired>
    void advance(float dt, Retire retire, IsRetired isRetired) {
        if (_elapsed == kNotStarted) {
            _elapsed = 0;
            return;
        }
        const auto fire = [&](float seconds) {
            if (_repeat != CC_REPEAT_FOREVER && ++_calls > _repeat) retire();
            callback(seconds);
            _elapsed -= seconds;
        };

        _elapsed += dt;
        if (_delay > 0) {
            if (_elapsed < _delay) return;
            fire(_delay);
            _delay = 0;
        }
        const float interval = _interval > 0 ? _interval : _elapsed;
        while (_elapsed >= interval && !isRetired()) {
            const float before = _elapsed;
            fire(interval);
            // An interval too small to subtract would never catch up.
            if (!(_elapsed > 0 && _elapsed < before)) break;
        }
    }

private:
    static constexpr float kNotStarted = -1;

    float _elapsed = kNotStarted;
    float _interval = 0;
    float _delay = 0;
    unsigned _repeat = 0;
    unsigned _calls = 0;
};

}  // namespace dailies
