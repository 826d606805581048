#include "dailies/golden/game/shared/program_host.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/golden/game/internal/program_screen.h"
#include "dailies/golden/trace/shared/clear_colours.h"
#include "dailies/golden/trace/shared/passes.h"
#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::golden {
namespace {

constexpr const char* kNoInput = "an OpenGL ES program takes no scripted input, as EGL has no events";

class NoInput final : public app::InputDevice {
public:
    void press(const cocos2d::Vec2& /*place*/, int /*finger*/) override { refuse(); }
    void move(const cocos2d::Vec2& /*place*/, int /*finger*/) override { refuse(); }
    void release(const cocos2d::Vec2& /*place*/, int /*finger*/) override { refuse(); }
    void scroll(const cocos2d::Vec2& /*amount*/) override { refuse(); }
    void setKey(cocos2d::EventKeyboard::KeyCode /*code*/, bool /*isPressed*/) override { refuse(); }
    void type(const std::string& /*text*/) override { refuse(); }

private:
    [[noreturn]] static void refuse() { throw InputError({}, kNoInput); }
};

}  // namespace

ProgramHost* ProgramHost::attach(std::unique_ptr<app::InputDevice> input) {
    static ProgramHost* const host = [&] {
        const OutsideSandbox outside;
        auto server = FrameServer::connect(nullptr);
        return server ? new ProgramHost(std::move(server), std::move(input)) : nullptr;
    }();
    return host;
}

ProgramHost::ProgramHost(std::unique_ptr<FrameServer> server, std::unique_ptr<app::InputDevice> input)
    : _server(std::move(server)), _frameBegan(service<VirtualClock>().elapsed()) {
    const std::string& path = _server->launch().input;
    app::InputScript& script = _server->script() = app::InputScript::read(path);
    if (!input && script.hasGestures()) _server->reportError(InputError({path}, kNoInput));
    script.connect(input ? std::move(input) : std::make_unique<NoInput>(), programScreen([this] {
                       Snapshot snapshot = outline();
                       if (!snapshot.trace.nodes.empty()) tracePasses(snapshot);
                       return std::move(snapshot.trace);
                   }));
    _turn = _server->nextTurn(*this);
}

std::optional<app::PixelSize> ProgramHost::windowSize() const {
    const GameLaunch& launch = _server->launch();
    if (launch.width == 0) return std::nullopt;
    return app::PixelSize{launch.width, launch.height};
}

bool ProgramHost::isTraced() const {
    return _turn.isTraced || _server->launch().isRecorded || _server->script().namesThings();
}

void ProgramHost::present(std::shared_ptr<const Frame> frame, Describe describe) {
    _last = std::move(frame);
    _describe = isTraced() ? std::move(describe) : nullptr;
    _turn = _server->nextTurn(*this);

    VirtualClock& clock = service<VirtualClock>();
    _frameBegan = std::max(_frameBegan + VirtualClock::kSecond / app::kFramesPerSecond, clock.elapsed());
    clock.advance(_frameBegan - clock.elapsed());
    sandbox::settle();
    playInput();
    _last = nullptr;
}

/// A program has no window before its first frame, so that frame's input comes with the second's.
void ProgramHost::playInput() {
    try {
        _server->script().play(_turn.frame);
    } catch (const InputError& error) {
        _server->reportError(error);
    }
}

Snapshot ProgramHost::outline() const {
    if (!_last || !_describe) return {};
    Snapshot snapshot{.frame = *_last};
    _describe(snapshot);
    return snapshot;
}

void ProgramHost::record(FrameRecorder& recorder, const app::ScriptStep& step) { recorder.add(outline(), step); }

Snapshot ProgramHost::takeSnapshot() {
    Snapshot snapshot = outline();
    noteClearColours(snapshot);
    tracePasses(snapshot);
    return snapshot;
}

}  // namespace dailies::golden
