#include "dailies/golden/trace/capture.h"

#include <cassert>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/trace/tracer.h"

namespace dailies::golden {

class Capture::Source {
public:
    virtual ~Source() = default;
    virtual Snapshot at(int frame) = 0;
    virtual std::vector<Problem> takeNotices() = 0;
};

namespace {

class PlaybackSource : public Capture::Source {
public:
    PlaybackSource(const std::string& path, const app::SceneOptions& options)
        : _playback(app::Playback::open(path, options)) {}

    Snapshot at(int frame) override {
        assert(frame >= std::max(1, _playback->frame()));
        if (frame > _playback->frame() + 1) {
            _tracer.setTracing(false);
            _playback->advanceTo(frame - 1);
            _tracer.setTracing(true);
        }
        _playback->advanceTo(frame);
        return _tracer.snapshot();
    }

    std::vector<Problem> takeNotices() override { return _playback->takeNotices(); }

private:
    Context _context;
    Tracer _tracer;
    std::unique_ptr<app::Playback> _playback;
};

class GameSource : public Capture::Source {
public:
    explicit GameSource(const GameSetup& setup) : _game(setup) {}

    Snapshot at(int frame) override {
        if (std::exchange(_frame, frame) != frame) _snapshot = _game.snapshotAt(frame);
        _game.requireAssets();
        return _snapshot;
    }

    std::vector<Problem> takeNotices() override { return _game.takeNotices(); }

private:
    GameProcess _game;
    int _frame = 0;
    Snapshot _snapshot;
};

std::unique_ptr<Capture::Source> openSource(const std::string& path, const app::SceneOptions& options) {
    if (isGameFile(path)) return std::make_unique<GameSource>(readGameFile(path, options));
    return std::make_unique<PlaybackSource>(path, options);
}

}  // namespace

Capture::Capture(const std::string& path, const app::SceneOptions& options) : _source(openSource(path, options)) {}

Capture::~Capture() = default;

Snapshot Capture::at(int frame) { return _source->at(frame); }

std::vector<Problem> Capture::takeNotices() { return _source->takeNotices(); }

}  // namespace dailies::golden
