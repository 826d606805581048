#include "dailies/render/shared/stage_clock.h"

#include "dailies/base/context.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies {
namespace {

std::chrono::steady_clock::time_point readRealClock() {
    const OutsideSandbox outside;
    return std::chrono::steady_clock::now();
}

}  // namespace

StageClock::Scope::Scope(FrameStage stage) : _clock(service<StageClock>()), _outer(_clock._stage) {
    _clock.enter(stage);
}

void StageClock::start() {
    _times = {};
    _since = readRealClock();
}

FrameTimes StageClock::stop() {
    enter(_stage);
    _since.reset();
    return _times;
}

void StageClock::enter(FrameStage stage) {
    if (_since) {
        const auto now = readRealClock();
        _times[_stage] += std::chrono::duration<double, std::milli>(now - *_since).count();
        _since = now;
    }
    _stage = stage;
}

}  // namespace dailies
