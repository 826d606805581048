#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "dailies/app/playback.h"
#include "dailies/base/context.h"
#include "dailies/golden/measure/shared/frame_timer.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/record/frame_recorder.h"
#include "dailies/golden/source/internal/sources.h"
#include "dailies/golden/trace/tracer.h"

namespace dailies::golden {
namespace {

class PlaybackSource final : public FrameSource {
public:
    PlaybackSource(const std::string& path, const app::SceneOptions& options, Tracing tracing,
                   const std::optional<RecordingOptions>& recording)
        : _path(path), _options(options) {
        if (tracing == Tracing::On || options.choosesPart()) _tracer.emplace();
        if (recording) _recorder.emplace(*recording);
        _playback = app::Playback::open(path, options);
    }

    void advanceTo(int frame) override {
        assert(frame >= _playback->frame());
        if (frame > _playback->frame() + 1 && !_recorder) runTo(frame - 1, /*isTraced=*/false);
        while (_playback->frame() < frame) runTo(_playback->frame() + 1, _playback->frame() + 1 == frame);
    }

    Snapshot snapshotAt(int frame) override {
        advanceTo(frame);
        if (_tracedFrame != frame) throw InputError({}, "frame " + std::to_string(frame) + " of the scene has passed");
        _wasLookedAt = _tracer.has_value();
        return withChosenPicture(_tracer.value().snapshot(), _path, _options, _playback->samples());
    }

    const raster::Bitmap& pictureAt(int frame) override {
        if (_options.choosesPart()) return _part = chosenPictureOf(snapshotAt(frame));
        advanceTo(frame);
        return _playback->picture();
    }

    std::vector<FrameTimes> timeFrames(int frame, int count) override {
        advanceTo(frame);
        const auto turn = [this] {
            _playback->advanceTo(_playback->frame() + 1);
            return _playback->lastFrame();
        };
        return FrameTimer(_playback->samples()).time(turn, count);
    }

    void addToScript(const std::string& entries) override { _playback->script().append(entries); }

    app::ScriptStop playScript() override {
        app::InputScript& script = _playback->script();
        while (true) {
            if (std::optional<app::ScriptStop> stop = script.stopAt(_playback->frame())) return std::move(*stop);
            recordLastFrame();
            runTo(_playback->frame() + 1, script.prepare(_playback->frame() + 1));
        }
    }

    app::ScreenContents screenContents() override { return _playback->script().screen().contents(); }

    Recording takeRecording() override {
        _recordedFrame = _playback->frame();
        return _recorder ? _recorder->take(_recordedFrame, _playback->script().step()) : Recording();
    }

    std::vector<Problem> takeNotices() override { return _playback->takeNotices(); }
    std::string advice() const override { return _playback->advice(); }

private:
    void runTo(int frame, bool isTraced) {
        recordLastFrame();
        if (std::exchange(_wasLookedAt, false)) _tracer->moveOn();
        // Only a trace knows the paths of a world's objects.
        const bool isFirstRecorded = _recorder && frame == 1 && !isTraced;
        if (_tracer) _tracer->setTracing(isTraced || isFirstRecorded);
        _playback->advanceTo(frame);
        if (isTraced) _tracedFrame = frame;
    }

    void recordLastFrame() {
        if (!_recorder || std::exchange(_recordedFrame, _playback->frame()) == _playback->frame()) return;
        const std::shared_ptr<const Frame> frame = _playback->lastFrame();
        const auto isOfAWorld = [](const CameraPass& pass) { return !pass.worldPlaces.empty(); };
        if (_recordedFrame == 1 && std::ranges::any_of(frame->passes, isOfAWorld))
            _recorder->learnPaths(_tracer->snapshot());
        _recorder->add(*frame, _playback->script().step());
    }

    std::string _path;
    app::SceneOptions _options;
    raster::Bitmap _part;
    Context _context;
    std::optional<Tracer> _tracer;
    std::optional<FrameRecorder> _recorder;
    int _tracedFrame = 0, _recordedFrame = 0;
    bool _wasLookedAt = false;
    std::unique_ptr<app::Playback> _playback;
};

}  // namespace

std::unique_ptr<FrameSource> openPlaybackSource(const std::string& path, const app::SceneOptions& options,
                                                FrameSource::Tracing tracing,
                                                const std::optional<RecordingOptions>& recording) {
    return std::make_unique<PlaybackSource>(path, options, tracing, recording);
}

}  // namespace dailies::golden
