#include "dailies/golden/measure/shared/frame_timer.h"

#include "dailies/base/context.h"
#include "dailies/raster/antialiasing.h"

namespace dailies::golden {

FrameTimes FrameTimer::time(const std::function<std::shared_ptr<const Frame>()>& turn) {
    StageClock& clock = service<StageClock>();
    clock.start();
    const std::shared_ptr<const Frame> frame = turn();
    double setupMs = 0;
    {
        const StageClock::Scope drawing(FrameStage::Pixels);
        setupMs = raster::drawAntialiased(_rasterizer, *frame->screen, _samples, _picture).setupMs;
    }
    FrameTimes times = clock.stop();
    times[FrameStage::Setup] = setupMs;
    times[FrameStage::Pixels] -= setupMs;
    return times;
}

std::vector<FrameTimes> FrameTimer::time(const std::function<std::shared_ptr<const Frame>()>& turn, int count) {
    std::vector<FrameTimes> times(count);
    for (FrameTimes& frame : times) frame = time(turn);
    return times;
}

}  // namespace dailies::golden
