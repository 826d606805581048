
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/source/internal/sources.h"
#include "dailies/render/shared/stage_clock.h"

namespace dailies::golden {
namespace {

class ProgramSource final : public FrameSource {
public:
    ProgramSource(const GameSetup& setup, bool watched) : _setup(setup), _game(setup, watched), _watched(watched) {}

    void advanceTo(int frame) override {
        if (_snapshotFrame != frame) _snapshot = _game.snapshotAt(frame);
        _snapshotFrame = frame;
        checkAssets();
    }

    Snapshot snapshotAt(int frame) override {
        advanceTo(frame);
        return withChosenPicture(_snapshot, _setup.name, _setup.options, _setup.options.samples.value_or(1));
    }

    void runAheadTo(int frame) override { _game.runAheadTo(frame); }

    const raster::Bitmap& pictureAt(int frame) override {
        if (_setup.options.samples > 1 || _setup.options.choosesPart())
            return _picture = chosenPictureOf(snapshotAt(frame));
        if (frame == _snapshotFrame) return _picture = pictureOf(snapshotAt(frame));
        const raster::Bitmap& picture = _game.pictureAt(frame);
        checkAssets();
        return picture;
    }

    std::vector<FrameTimes> timeFrames(int frame, int count) override { return _game.timeFrames(frame, count); }

    void addToScript(const std::string& entries) override { _game.addToScript(entries); }

    app::ScriptStop playScript() override {
        app::ScriptStop stop = _game.playScript();
        checkAssets();
        return stop;
    }

    app::ScreenContents screenContents() override { return _game.screenContents(); }

    Recording takeRecording() override { return _game.takeRecording(); }

    std::vector<Problem> takeNotices() override { return _game.takeNotices(); }

    std::string assetFailures() const override { return _game.assetFailures(); }
    std::string takeLog() override { return _game.takeLog(); }

private:
    void checkAssets() const {
        if (!_watched) _game.requireAssets();
    }

    GameSetup _setup;
    GameProcess _game;
    bool _watched;
    int _snapshotFrame = 0;
    Snapshot _snapshot;
    raster::Bitmap _picture;
};

}  // namespace

std::unique_ptr<FrameSource> openProgramSource(const GameSetup& setup, bool watched) {
    return std::make_unique<ProgramSource>(setup, watched);
}

}  // namespace dailies::golden
