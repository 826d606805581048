// One scene's times and counts, how they are stored, and how they compare with earlier ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/app/playback.h"
#include "dailies/golden/measure/cost.h"
#include "dailies/render/shared/stage_clock.h"

namespace dailies::golden {

/// Milliseconds over all runs.
struct Timing {
    double median = 0;
    double spread = 0;  ///< The range of the middle half.
    double fastest = 0;
};

struct Benchmark {
    /// Counts the scene's `frame`, and times `runs` frames that follow it after a few to warm up.
    static Benchmark run(const std::string& scene, const app::SceneOptions& options, int frame, int runs);

    Timing timingOf(FrameStage stage) const;
    /// Every stage but encoding.
    Timing frameTiming() const;

    std::string scene;
    app::PixelSize size;
    int frame = 1;
    FrameCost cost;
    std::vector<FrameTimes> runs;
    std::vector<Problem> notices;
};

struct Regression {
    std::string measure;
    double before = 0, now = 0;
};

/// What an earlier `benchmarkJson` holds.
class Baseline {
public:
    /// Throws InputError.
    explicit Baseline(const std::string& path);

    /// Any count that rose; and the time, if a share is given and even the fastest run is that much slower.
    /// Throws InputError if the two are of different sizes or frames.
    std::vector<Regression> regressionsIn(const Benchmark& benchmark, std::optional<double> slowerBy) const;

private:
    std::string _path;
    app::PixelSize _size;
    int _frame;
    FrameCost _cost;
    double _frameMs;
};

std::string benchmarkText(const Benchmark& benchmark, const std::vector<Regression>& regressions);
std::string benchmarkJson(const Benchmark& benchmark, const std::vector<Regression>& regressions);
/// In the Trace Event format of chrome://tracing and Perfetto. Each stage is one span in each frame.
std::string chromeTrace(const Benchmark& benchmark);

}  // namespace dailies::golden
