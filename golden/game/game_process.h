// Runs a game in a process of its own, so that whatever it does, its caller goes on.
//
//     golden::GameProcess game(golden::readGameFile("play.game.json"));
//     const raster::Bitmap picture = game.pictureAt(120);
//     game.requireAssets();
#pragma once

#include <memory>
#include <vector>

#include "dailies/app/screen_reader.h"
#include "dailies/base/problems.h"
#include "dailies/golden/game/game_setup.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies {
struct FrameTimes;
}

namespace dailies::golden {

struct Survey;

/// The game crashed, hung or ended early. The cause gives the frame, the stack and the game's last output.
class GameFailure : public InputError {
public:
    enum class Kind {
        Crash,  ///< A signal killed it, or it exited with another status than 0.
        Hang,   ///< It passed the time limit, or deadlocked.
        Quit,   ///< It ended in good order.
    };

    using InputError::InputError;

    Kind kind = Kind::Crash;
    int frame = 0;      ///< 0 if it was still starting.
    std::string how;    ///< Such as "crashed (Segmentation fault)".
    std::string site;   ///< The innermost line of its own code, as "file:line", if that is known.
    std::string lacks;  ///< The part of the cause that names what it failed to load before it crashed.
};

/// Frames count from 1, and only go forward. Every call may throw GameFailure, app::ScriptFailure,
/// or InputError if the fault is in the setup or the input. The game, its children and its folder go with this.
class GameProcess {
public:
    /// With `echo`, all that the game prints is passed on to standard error.
    explicit GameProcess(const GameSetup& setup, bool echo = false);
    ~GameProcess();

    /// The picture is good until the next call.
    const raster::Bitmap& pictureAt(int frame);
    Snapshot snapshotAt(int frame);
    /// As in FrameSource.
    void runAheadTo(int frame);
    /// Times each of the `count` frames after `frame`, which may be 0, pixels included.
    std::vector<FrameTimes> timeFrames(int frame, int count);
    /// The source lines for each of the setup's leads that is about this frame.
    std::vector<std::vector<SourceLine>> linesAt(int frame);
    /// What the game has shown since the last call. Empty unless the setup asks for that.
    Survey takeSurvey();

    /// What the game has printed since the last call, or the end of that if it is long.
    std::string takeLog();

    // These are as in FrameSource.
    void addToScript(const std::string& entries);
    app::ScriptStop playScript();
    app::ScreenContents screenContents();
    Recording takeRecording();

    /// What was left out or replaced since the last call, without being an error.
    std::vector<Problem> takeNotices();
    /// The assets that have been broken or missing so far, apart from the known ones.
    const std::vector<Problem>& assetProblems() const;
    /// Names those. Empty if there are none.
    std::string assetFailures() const;
    /// Throws that as an InputError, unless it is empty.
    void requireAssets() const;

private:
    class Session;

    std::unique_ptr<Session> _session;
};

}  // namespace dailies::golden
