#include "dailies/golden/measure/internal/benchmark.h"

#include <algorithm>
#include <numeric>

#include "dailies/base/context.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/measure/internal/frame_timer.h"
#include "dailies/golden/trace/capture.h"

namespace dailies::golden {
namespace {

/// The first frames pay for fresh memory, mipmaps and threads.
constexpr int kWarmUpFrames = 3;

std::vector<FrameTimes> timeFrames(const std::string& scene, const app::SceneOptions& options, int first, int count) {
    if (isGameFile(scene)) return GameProcess(readGameFile(scene, options)).timeFrames(first - 1, count);
    const Context context;
    const std::unique_ptr<app::Playback> playback = app::Playback::open(scene, options);
    playback->advanceTo(first - 1);
    FrameTimer timer;
    std::vector<FrameTimes> times(count);
    for (FrameTimes& frame : times) {
        frame = timer.time([&] {
            playback->advanceTo(playback->frame() + 1);
            return playback->lastFrame();
        });
    }
    return times;
}

template <class Measure>
Timing summarise(const std::vector<FrameTimes>& runs, Measure measure) {
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), measure);
    std::ranges::sort(values);
    const auto quartile = [&](size_t which) { return values[(values.size() - 1) * which / 4]; };
    return {.median = quartile(2), .spread = quartile(3) - quartile(1), .fastest = values.front()};
}

}  // namespace

Benchmark Benchmark::run(const std::string& scene, const app::SceneOptions& options, int frame, int runs) {
    Benchmark benchmark{
        .scene = scene, .frame = frame, .runs = timeFrames(scene, options, frame, kWarmUpFrames + runs)};
    benchmark.runs.erase(benchmark.runs.begin(), benchmark.runs.begin() + kWarmUpFrames);

    Capture capture(scene, options);
    const Snapshot snapshot = capture.at(frame);
    benchmark.size = {snapshot.trace.width, snapshot.trace.height};
    benchmark.cost = costOf(snapshot);
    benchmark.notices = capture.takeNotices();
    return benchmark;
}

Timing Benchmark::timingOf(FrameStage stage) const {
    return summarise(runs, [stage](const FrameTimes& times) { return times[stage]; });
}

Timing Benchmark::frameTiming() const {
    return summarise(runs, [](const FrameTimes& times) {
        return std::accumulate(times.milliseconds.begin(), times.milliseconds.end(), 0.0) - times[FrameStage::Encode];
    });
}

}  // namespace dailies::golden
