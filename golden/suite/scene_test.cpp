#include "dailies/golden/suite/internal/scene_test.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "dailies/base/internal/read_log.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/lines/internal/replay.h"
#include "dailies/golden/source/frame_source.h"
#include "dailies/golden/suite/objections.h"
#include "dailies/golden/suite/suite.h"

namespace dailies::golden {
namespace {

TestSettings overridden(TestSettings settings, const TestSettings& overrides) {
    if (!overrides.frames.empty()) settings.frames = overrides.frames;
    if (settings.frames.empty()) settings.frames = {1};
    settings.expectations.audit |= overrides.expectations.audit;
    settings.scene = settings.scene.overlaidWith(overrides.scene);
    return settings;
}

[[noreturn]] void refuseStraySettings(const std::filesystem::path& file) {
    throw InputError({file},
                     "these settings belong to no scene; name the file exactly after one that is beside it, as "
                     "title.test.json for title.scene.json or crate.obj.test.json for crate.obj");
}

class Stopwatch {
public:
    /// Since the last call.
    double lapMilliseconds() {
        const auto began = std::exchange(_last, Clock::now());
        return std::chrono::duration<double, std::milli>(_last - began).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point _last = Clock::now();
};

}  // namespace

std::vector<Result> testScene(const std::string& scene, const std::filesystem::path& root, const RunOptions& options) {
    const auto resultAt = [&](int frame) {
        return Result{.name = testName(scene, frame), .scene = scene, .frame = frame};
    };
    const CheckOptions checking{root, ResultsFolder(options.out), options.onMismatch};
    std::vector<Result> results;
    Result current = resultAt(1);
    Stopwatch stopwatch;
    TestSettings settings;
    std::unique_ptr<FrameSource> source;
    const auto finishCurrent = [&] {
        if (source) current.log = source->takeLog();
        current.milliseconds = stopwatch.lapMilliseconds();
        results.push_back(current);
    };
    try {
        if (isSettingsFile(scene)) refuseStraySettings(root / scene);
        const ReadLog assets;
        settings = overridden(readSettings(root / scene), options.overrides);
        if (settings.skip) return {};
        source = FrameSource::open(root / scene, settings.scene);
        std::vector<Problem> leftOut;
        for (const int frame : settings.frames) {
            current = resultAt(frame);
            Snapshot snapshot = source->snapshotAt(frame);
            std::ranges::move(source->takeNotices(), std::back_inserter(leftOut));
            current.objection = assets.holds(goldenOf(current, root).picturePath())
                                    ? "the scene reads its own golden as an asset, so that will not be replaced"
                                    : objectionTo(leftOut);
            const ReadLog goldens;  // They are no assets.
            checkFrame(std::move(snapshot), settings.expectations, checking, current);
            if (const std::string advice = source->advice(); !advice.empty() && current.status != Status::Passed)
                current.addToMessage(advice);
            finishCurrent();
        }
    } catch (const std::exception& error) {
        current.status = dynamic_cast<const GameFailure*>(&error) ? Status::Crashed : Status::Error;
        const bool namesItsFile = dynamic_cast<const InputError*>(&error) != nullptr;
        current.message = namesItsFile ? error.what() : InputError({root / scene}, error.what()).what();
        current.objection.clear();
        finishCurrent();
    }
    source.reset();
    if (const Result last = current; last.status == Status::Crashed) {
        for (const int frame : settings.frames) {
            if (frame <= last.frame) continue;
            results.push_back(resultAt(frame));
            results.back().status = Status::Crashed;
            results.back().message = "not reached: " + last.message.substr(0, last.message.find_first_of(";\n"));
        }
    }
    addSourceLines(results, root / scene, settings.scene, root);
    return results;
}

}  // namespace dailies::golden
