// The side of a run that lives in a program with a loop of its own. The EGL driver and OGRE's render system call it.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "dailies/app/input_device.h"
#include "dailies/app/input_script.h"
#include "dailies/app/scene_options.h"
#include "dailies/golden/game/shared/frame_server.h"

namespace dailies::golden {

class ProgramHost final : public FrameProducer {
public:
    /// Gives a snapshot, which has its Frame, the nodes that drew it.
    using Describe = std::function<void(Snapshot&)>;

    /// The process's one host; null unless a GameProcess started it. The first call begins frame 1.
    /// Without an `input` device, a script can only wait and look.
    static ProgramHost* attach(std::unique_ptr<app::InputDevice> input);

    ProgramHost(std::unique_ptr<FrameServer> server, std::unique_ptr<app::InputDevice> input);

    /// What the user asked for in place of the program's own window size.
    std::optional<app::PixelSize> windowSize() const;
    /// Whether the frame that is being drawn will have to be described.
    bool isTraced() const;

    /// Ends a frame, and returns when the next is wanted. As on a screen, that is 1/60 s after the last one began,
    /// unless the program has let more virtual time pass.
    void present(std::shared_ptr<const Frame> frame, Describe describe);

private:
    std::shared_ptr<const Frame> lastFrame() const override { return _last; }
    Snapshot takeSnapshot() override;
    void record(FrameRecorder& recorder, const app::ScriptStep& step) override;
    /// The last frame and its nodes, without the passes. Those are empty if the frame was not traced.
    Snapshot outline() const;
    void playInput();

    std::unique_ptr<FrameServer> _server;
    FrameServer::Turn _turn;
    std::shared_ptr<const Frame> _last;
    Describe _describe;  // Null if the last frame was not traced.
    int64_t _frameBegan;
};

}  // namespace dailies::golden
