#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "dailies/app/playback.h"
#include "dailies/base/context.h"
#include "dailies/golden/measure/internal/frame_timer.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/source/internal/sources.h"
#include "dailies/golden/trace/tracer.h"

namespace dailies::golden {
namespace {

class PlaybackSource final : public FrameSource {
public:
    PlaybackSource(const std::string& path, const app::SceneOptions& options, Tracing tracing)
        : _path(path), _options(options) {
        if (tracing == Tracing::On || options.choosesPart()) _tracer.emplace();
        _playback = app::Playback::open(path, options);
    }

    void advanceTo(int frame) override {
        assert(frame >= _playback->frame());
        if (frame > _playback->frame() && std::exchange(_wasLookedAt, false)) _tracer->moveOn();
        if (_tracer && frame > _playback->frame() + 1) {
            _tracer->setTracing(false);
            _playback->advanceTo(frame - 1);
            _tracer->setTracing(true);
        }
        _playback->advanceTo(frame);
    }

    Snapshot snapshotAt(int frame) override {
        advanceTo(frame);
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

    std::vector<Problem> takeNotices() override { return _playback->takeNotices(); }
    std::string advice() const override { return _playback->advice(); }

private:
    std::string _path;
    app::SceneOptions _options;
    raster::Bitmap _part;
    Context _context;
    std::optional<Tracer> _tracer;
    bool _wasLookedAt = false;
    std::unique_ptr<app::Playback> _playback;
};

}  // namespace

std::unique_ptr<FrameSource> openPlaybackSource(const std::string& path, const app::SceneOptions& options,
                                                FrameSource::Tracing tracing) {
    return std::make_unique<PlaybackSource>(path, options, tracing);
}

}  // namespace dailies::golden
