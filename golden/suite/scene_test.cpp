#include "dailies/golden/suite/internal/scene_test.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "dailies/base/shared/read_log.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/lines/shared/replay.h"
#include "dailies/golden/source/frame_source.h"
#include "dailies/golden/suite/internal/filmstrip.h"
#include "dailies/golden/suite/internal/test_plan.h"
#include "dailies/golden/suite/objections.h"
#include "dailies/golden/suite/suite.h"

namespace dailies::golden {
namespace {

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

void blame(const std::exception& error, const std::filesystem::path& scene, Result& result) {
    result.status = dynamic_cast<const GameFailure*>(&error)          ? Status::Crashed
                    : dynamic_cast<const app::ScriptFailure*>(&error) ? Status::Stopped
                                                                      : Status::Error;
    const bool namesItsFile = dynamic_cast<const InputError*>(&error) != nullptr;
    result.message = namesItsFile ? error.what() : InputError({scene}, error.what()).what();
    result.objection.clear();
}

/// A check's events are numbered from the check before, so that they do not move when something earlier takes longer.
void countEventsFrom(int frame, Trace& trace) {
    std::erase_if(trace.events, [&](const TraceEvent& event) { return event.frame <= frame; });
    for (TraceEvent& event : trace.events) event.frame -= frame;
    trace.eventsFrom = 1;
}

/// Takes one run of a scene through its stops.
class RunTest {
public:
    RunTest(const std::string& scene, const PlannedRun& run, const Expectations& expectations,
            const CheckOptions& checking, const ReadLog& assets)
        : _scene(scene),
          _path(checking.root / scene),
          _run(run),
          _expectations(expectations),
          _checking(checking),
          _assets(assets) {
        // Nothing comes before the first frame, and a record is of the whole scene, which a test of a part leaves free.
        if (run.stops.back().frame != 1 && (!run.options.choosesPart() || expectations.everyFrame))
            _recording = expectations.recording();
    }

    std::vector<Result> results() && {
        play();
        _source.reset();
        explainDivergences();
        addSourceLines(_results, _path, _run.options, _checking.root);
        return std::move(_results);
    }

private:
    void play() {
        for (auto stop = _run.stops.begin(); stop != _run.stops.end(); ++stop) {
            Result result{.name = stop->test, .scene = _scene, .frame = std::max({stop->frame, _lastFrame, 1})};
            try {
                if (!_source)
                    _source = _recording ? FrameSource::openRecorded(_path, _run.options, *_recording)
                                         : FrameSource::open(_path, _run.options);
                const PlannedRun::Stop* next = stop + 1 != _run.stops.end() ? &stop[1] : nullptr;
                if (reach(*stop, next, *_source, result)) finish(std::move(result));
            } catch (const std::exception& error) {
                blame(error, _path, result);
                if (const auto* failure = dynamic_cast<const app::ScriptFailure*>(&error)) {
                    if (stop->frame == 0) result.frame = failure->frame();
                    saveScreen(_source->pictureAt(failure->frame()), _checking.out, result);
                }
                if (_source) result.log += _source->takeLog();
                return abandon(stop, result);
            }
        }
    }

    /// Returns whether the stop has a result.
    bool reach(const PlannedRun::Stop& stop, const PlannedRun::Stop* next, FrameSource& source, Result& result) {
        const bool isScripted = stop.frame == 0;
        result.frame = isScripted ? source.playScript().frame : stop.frame;
        if (isScripted && !stop.isChecked) return false;
        Snapshot snapshot = source.snapshotAt(result.frame);
        if (isScripted) countEventsFrom(_lastFrame, snapshot.trace);
        LeadUp leadUp;
        if (_recording) leadUp = {source.takeRecording(), conditionsOf(*_recording, _lastStop)};
        if (!isScripted && result.frame == _lastFrame + 1) leadUp = {};
        const int frameBefore = std::exchange(_lastFrame, result.frame);
        _lastStop = stop.test.substr(testName(_scene).size()) + '.';
        std::ranges::move(source.takeNotices(), std::back_inserter(_leftOut));
        if (!stop.isChecked) return false;

        result.log = source.takeLog();
        if (next != nullptr && next->frame == result.frame + 1) source.runAheadTo(next->frame);
        result.objection = _assets.holds(goldenOf(result, _checking.root).picturePath())
                               ? "the scene reads its own golden as an asset, so that will not be replaced"
                               : objectionTo(_leftOut);
        const ReadLog goldens;  // They are no assets.
        if (auto divergence = checkFrame(std::move(snapshot), _expectations, _checking, result, _pictures, leadUp))
            _divergences.emplace_back(_results.size(), std::move(*divergence));
        if (isScripted && frameBefore > 0 && std::ranges::count(result.findings, "lifecycle", &Remark::kind) > 0)
            result.addToMessage(
                fmt::format("the frames of events count from the check before, at frame {}", frameBefore));
        if (const std::string advice = source.advice(); !advice.empty() && result.status != Status::Passed)
            result.addToMessage(advice);
        return true;
    }

    void finish(Result result) {
        result.milliseconds = _stopwatch.lapMilliseconds();
        _results.push_back(std::move(result));
    }

    /// The tests that a crash or a script kept the run from reaching stay in the results.
    void abandon(std::vector<PlannedRun::Stop>::const_iterator stop, const Result& failure) {
        finish(failure);
        const std::string why = failure.status == Status::Crashed
                                    ? failure.message.substr(0, failure.message.find_first_of(";\n"))
                                    : "the script stopped on the way to " + failure.name;
        while (failure.status != Status::Error && ++stop != _run.stops.end())
            if (stop->isChecked)
                finish({stop->test, _scene, stop->frame > 0 ? stop->frame : failure.frame, failure.status,
                        std::string(Result::kNotReached) + why});
    }

    /// The frames that differed are long gone, so the scene is played again to show them.
    void explainDivergences() {
        std::unique_ptr<FrameSource> replay;
        int lastFrame = 0;
        for (auto& [index, divergence] : _divergences) {
            Result& result = _results.at(index);
            try {
                if (result.leftAFrame() && !replay) replay = FrameSource::open(_path, _run.options);
                if (result.leftAFrame()) saveFilmstrip(*replay, lastFrame, divergence, _checking.out, result);
            } catch (const InputError& error) {
                result.addToMessage(std::string("there is no filmstrip, as a second run failed: ") + error.what());
            }
            addDivergence(divergence, result);
        }
    }

    const std::string& _scene;
    std::filesystem::path _path;
    const PlannedRun& _run;
    const Expectations& _expectations;
    const CheckOptions& _checking;
    const ReadLog& _assets;
    std::optional<RecordingOptions> _recording;

    std::unique_ptr<FrameSource> _source;
    Stopwatch _stopwatch;
    SuccessivePictures _pictures;
    int _lastFrame = 0;
    std::string _lastStop;  // Empty before the first. It leaves out the scene's name, which may change.
    std::vector<Problem> _leftOut;
    std::vector<Result> _results;
    std::vector<std::pair<size_t, Divergence>> _divergences;  // Each with the index of its result.
};

}  // namespace

std::vector<Result> testScene(const std::string& scene, const std::filesystem::path& root, const RunOptions& options) {
    const CheckOptions checking{root, ResultsFolder(options.out), options.onMismatch};
    std::vector<Result> results;
    try {
        if (isSettingsFile(scene)) refuseStraySettings(root / scene);
        const ReadLog assets;
        TestSettings settings = readSettings(root / scene);
        if (settings.skip) return {};
        settings.expectations.audit |= options.overrides.expectations.audit;
        for (const PlannedRun& run : planRuns(scene, root, settings, options.overrides))
            std::ranges::move(RunTest(scene, run, settings.expectations, checking, assets).results(),
                              std::back_inserter(results));
    } catch (const std::exception& error) {
        blame(error, root / scene, results.emplace_back(Result{.name = testName(scene), .scene = scene}));
    }
    return results;
}

}  // namespace dailies::golden
