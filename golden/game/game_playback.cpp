#include "dailies/golden/game/game_playback.h"

#include "dailies/base/context.h"
#include "dailies/golden/game/game_process.h"

namespace dailies::golden {
namespace {

class GamePlayback : public app::Playback {
public:
    explicit GamePlayback(const GameSetup& setup) : _game(setup) { service<Problems>().setLogged(false); }

    std::shared_ptr<const Frame> lastFrame() const override { return _lastFrame; }

private:
    void step(bool unseen) override {
        if (unseen) return;  // The game catches up with the next frame that is seen.
        _lastFrame = std::make_shared<Frame>(_game.snapshotAt(frame()).frame);
        _game.requireAssets();
        for (const Problem& notice : _game.takeNotices()) service<Problems>().notice(notice.location, notice.cause);
    }

    GameProcess _game;
    std::shared_ptr<const Frame> _lastFrame;
};

}  // namespace

std::unique_ptr<app::Playback> openPlayback(const std::string& path, const app::SceneOptions& options) {
    if (!isGameFile(path)) return app::Playback::open(path, options);
    return std::make_unique<GamePlayback>(readGameFile(path, options));
}

}  // namespace dailies::golden
