#include "dailies/golden/measure/shared/benchmark.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <span>

#include "dailies/formats/image/png.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/source/frame_source.h"

namespace dailies::golden {
namespace {

/// The first frames pay for fresh memory, mipmaps and threads.
constexpr int kWarmUpFrames = 3;

/// Encoding takes as long as many frames, and between two it would empty the caches and let the threads fall asleep.
/// So it is timed apart from them, and noted in only the first few runs.
auto runsWithEncoding(auto& runs) {
    constexpr size_t kEncodings = 3;
    return std::span(runs).first(std::min(runs.size(), kEncodings));
}

double millisecondsToEncode(const raster::Bitmap& picture) {
    const auto start = std::chrono::steady_clock::now();
    formats::encodePng(picture);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

template <class Measure>
Timing summarise(std::span<const FrameTimes> runs, Measure measure) {
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), measure);
    std::ranges::sort(values);
    const auto quartile = [&](size_t which) { return values[(values.size() - 1) * which / 4]; };
    return {.median = quartile(2), .spread = quartile(3) - quartile(1), .fastest = values.front()};
}

}  // namespace

Benchmark Benchmark::run(const std::string& scene, const app::SceneOptions& options, int frame, int runs) {
    Benchmark benchmark{.scene = scene, .frame = frame};
    benchmark.runs =
        FrameSource::open(scene, options, FrameSource::Tracing::Off)->timeFrames(frame - 1, kWarmUpFrames + runs);
    benchmark.runs.erase(benchmark.runs.begin(), benchmark.runs.begin() + kWarmUpFrames);

    const auto source = FrameSource::open(scene, options);
    const Snapshot snapshot = source->snapshotAt(frame);
    benchmark.size = {snapshot.trace.width, snapshot.trace.height};
    benchmark.cost = costOf(snapshot);
    const raster::Bitmap picture = chosenPictureOf(snapshot);
    for (FrameTimes& times : runsWithEncoding(benchmark.runs))
        times[FrameStage::Encode] = millisecondsToEncode(picture);
    benchmark.notices = source->takeNotices();
    return benchmark;
}

Timing Benchmark::timingOf(FrameStage stage) const {
    return summarise(stage == FrameStage::Encode ? runsWithEncoding(runs) : std::span(runs),
                     [stage](const FrameTimes& times) { return times[stage]; });
}

Timing Benchmark::frameTiming() const {
    return summarise(runs, [](const FrameTimes& times) {
        return std::accumulate(times.milliseconds.begin(), times.milliseconds.end(), 0.0) - times[FrameStage::Encode];
    });
}

}  // namespace dailies::golden
