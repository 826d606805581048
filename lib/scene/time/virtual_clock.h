// The time of day as a game sees it. It passes with the frames, so every run reads the same times.
#pragma once

#include <atomic>
#include <cstdint>

namespace dailies {

/// Each context has one: `service<VirtualClock>()`. Any thread may read it.
class VirtualClock {
public:
    static constexpr int64_t kSecond = 1'000'000'000;
    /// Noon UTC on 1 January 2020.
    static constexpr int64_t kDefaultStart = 1'577'880'000 * kSecond;

    /// Nanoseconds since the clock started, and since 1970.
    int64_t elapsed() const { return _elapsed; }
    int64_t now() const { return _start + _elapsed; }

    void setStart(int64_t sinceEpoch) { _start = sinceEpoch; }
    void advance(int64_t nanoseconds) { _elapsed += nanoseconds; }
    /// The Director calls this once a frame.
    void advanceSeconds(float seconds) {
        if (_beforeFrame) _beforeFrame();
        if (seconds > 0 && seconds < 1e6f) advance(static_cast<int64_t>(double{seconds} * kSecond));
    }
    void setBeforeFrame(void (*call)()) { _beforeFrame = call; }

private:
    void (*_beforeFrame)() = nullptr;
    std::atomic<int64_t> _start{kDefaultStart};
    std::atomic<int64_t> _elapsed{0};
};

}  // namespace dailies
