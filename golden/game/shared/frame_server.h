// The game's end of the channel, for anything that produces frames. The producer keeps its own loop:
//
//     while (true) {
//         const auto turn = server->nextTurn(producer);  // Returns once another frame is wanted.
//         server->script().play(turn.frame);
//         ...                                            // Draws frame `turn.frame`.
//     }
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/golden/explore/shared/survey.h"
#include "dailies/golden/game/sandbox/shared/sandbox.h"
#include "dailies/golden/game/shared/channel.h"
#include "dailies/golden/game/shared/messages.h"
#include "dailies/golden/game/shared/picture_patch.h"
#include "dailies/golden/lines/source_line.h"
#include "dailies/golden/measure/shared/frame_timer.h"
#include "dailies/golden/record/frame_recorder.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/raster/program.h"

namespace dailies::golden {

/// Each call is about the frame of the last turn.
class FrameProducer {
public:
    virtual ~FrameProducer() = default;

    /// Null if nothing has been drawn.
    virtual std::shared_ptr<const Frame> lastFrame() const = 0;
    /// Called at most once, and only after a turn that was traced.
    virtual Snapshot takeSnapshot() = 0;
    /// Called in its place if nobody has asked for the snapshot after all.
    virtual void dropSnapshot() {}
    virtual void record(FrameRecorder& recorder, const app::ScriptStep& step) = 0;
    /// For each lead of the launch. Only a producer that has nodes made by calls can give any.
    virtual std::vector<std::vector<SourceLine>> sourceLines(int /*frame*/) { return {}; }
    /// Of the frames since the last call. Only a cocos2d-x game can give one.
    virtual Survey takeSurvey(int /*frame*/) { return {}; }
};

class FrameServer {
public:
    struct Turn {
        int frame = 1;
        bool isTraced = false;
    };

    /// Null unless a GameProcess started this program, and on any later call. Gives the sandbox the context's clock,
    /// and `randomUpTo` unless that is null. The server must live as long as the process.
    static std::unique_ptr<FrameServer> connect(uint64_t (*randomUpTo)(uint64_t most));

    FrameServer(Channel channel, GameLaunch launch, sandbox::RunStatus& status);

    const GameLaunch& launch() const { return _launch; }
    /// Empty until the producer sets it. The producer plays each frame's input, and the server does the rest.
    app::InputScript& script() { return _script; }
    /// Names the folder that the program has copied as its first twin.
    void setResources(std::string folder) { _resources = std::move(folder); }

    /// Answers requests until one needs another frame. Ends the process when there are no more.
    Turn nextTurn(FrameProducer& producer);

    // These give the same answer to every request that is left.

    /// `how` follows "the game", as in "ended itself".
    [[noreturn]] void reportEnd(std::string how);
    [[noreturn]] void reportError(const InputError& error);
    [[noreturn]] void reportError(const raster::ShaderError& error);

private:
    void awaitRequest();
    /// Answers the request if no further frame is needed for it.
    bool answerIfDue(FrameProducer& producer);
    Turn beginTurn(FrameProducer& producer);
    void finishTiming(const FrameProducer& producer);
    void answerAboutFrame(FrameProducer& producer);
    void send(GameReply reply, std::string_view payload = {});
    [[noreturn]] void repeat(const GameReply& reply);

    Channel _channel;
    GameLaunch _launch;
    sandbox::RunStatus& _status;
    std::string _resources;
    std::optional<GameRequest> _request;
    app::InputScript _script;
    std::optional<FrameRecorder> _recorder;
    int _frame = 0;
    bool _hasSnapshot = false;   // The last frame was traced, and its snapshot has not been taken.
    bool _isUnrecorded = false;  // The last frame is to be recorded, unless it turns out to be a checked one.
    bool _isTiming = false;
    std::vector<FrameTimes> _times;
    FrameTimer _timer;
    PatchMaker _patchMaker;
    CarriedTextures _carriedTextures;
};

}  // namespace dailies::golden
