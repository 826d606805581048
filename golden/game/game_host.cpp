#include "dailies/golden/game/game_host.h"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <optional>

#include "dailies/app/network/shared/network_file.h"
#include "dailies/base/context.h"
#include "dailies/base/random_source.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/golden/game/internal/mirror.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/game/shared/frame_server.h"
#include "dailies/golden/lines/shared/origin_recorder.h"
#include "dailies/golden/trace/tracer.h"
#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/scene/application.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::golden {
namespace {

uint64_t drawFromContext(uint64_t most) { return Random::current().upTo(most); }

/// The folder that the build names, or else the engine's usual one, or else the nearest thing to it.
std::filesystem::path findResources(const char* built, const std::filesystem::path& here) {
    if (built) return built;
    const std::filesystem::path usual = cocos2d::FileUtils::getInstance()->getDefaultResourceRootPath();
    for (const auto& folder : {usual, here / "Resources"}) {
        if (std::filesystem::is_directory(folder)) return folder;
    }
    return here;
}

/// Steps a cocos2d-x game as its parent asks.
class GameHost final : public FrameProducer {
public:
    GameHost(std::unique_ptr<FrameServer> server, const char* resources) : _server(std::move(server)) {
        if (_server->launch().assets.empty()) copyResources(resources);
        moveIn();
        _tracer.setTracing(false);
    }

    [[noreturn]] void serve(cocos2d::Application& application) {
        if (const OutsideSandbox outside; !_server->launch().leads.empty())
            _origins.emplace(_server->launch().leads, __builtin_frame_address(0));
        try {
            launch(application);
            while (true) step(_server->nextTurn(*this));
        } catch (const InputError& error) {
            _server->reportError(error);
        } catch (const raster::ShaderError& error) {
            _server->reportError(error);
        }
    }

private:
    std::shared_ptr<const Frame> lastFrame() const override { return cocos2d::Director::getInstance()->getLastFrame(); }

    Snapshot takeSnapshot() override {
        Snapshot snapshot = _tracer.snapshot();
        _tracer.moveOn();
        return snapshot;
    }

    void dropSnapshot() override { _tracer.moveOn(); }

    void record(FrameRecorder& recorder, const app::ScriptStep& step) override { recorder.add(*lastFrame(), step); }

    LeadLines sourceLines(int frame) override { return _origins ? _origins->linesAt(frame) : LeadLines(); }

    Survey takeSurvey(int frame) override { return _server->launch().isSurveyed ? _surveyor.take(frame) : Survey(); }

    void copyResources(const char* built) {
        const std::string& named = _server->launch().folder;
        const auto here = named.empty() ? std::filesystem::current_path() : std::filesystem::path(named);
        const auto original = findResources(built, here);
        const MirrorBudget budget = !built && original == here ? kBudgetForAGuess : kBudgetForResources;
        if (const auto notice = mirrorFolder(original, kFolderInGame / twinFolder(0), budget))
            service<Problems>().notice(notice->location, notice->cause);
        _server->setResources(original);
    }

    /// Turns the engine's paths and relative ones to the run's folder.
    void moveIn() const {
        const std::filesystem::path folder = kFolderInGame;
        std::filesystem::current_path(folder / twinFolder(0));
        auto* files = cocos2d::FileUtils::getInstance();
        files->setDefaultResourceRootPath(folder / twinFolder(0));
        for (size_t i = 1; i < _server->launch().assets.size(); ++i) files->addSearchPath(folder / twinFolder(i));
        files->setWritablePath(folder / kHomeFolder);
    }

    void launch(cocos2d::Application& application) {
        {
            const OutsideSandbox outside;
            _server->script() = app::InputScript::read(_server->launch().input);
            for (CannedReply& reply : app::readCannedReplies(_server->launch().network))
                CannedNetwork::current().add(std::move(reply));
        }
        application.initGLContextAttrs();
        if (!application.applicationDidFinishLaunching())
            _server->reportEnd("returned false from applicationDidFinishLaunching");
        if (!cocos2d::Director::getInstance()->getOpenGLView()) _server->reportEnd("opened no view");
    }

    void step(FrameServer::Turn turn) {
        _tracer.setTracing(turn.isTraced);
        sandbox::settle();
        _server->script().play(turn.frame);
        auto* director = cocos2d::Director::getInstance();
        director->mainLoop(1.0f / app::kFramesPerSecond);
        cocos2d::GLView* view = director->getOpenGLView();
        if (!view || view->windowShouldClose()) _server->reportEnd("ended itself");
        if (_server->launch().isSurveyed) _surveyor.afterFrame(turn.frame);
    }

    std::unique_ptr<FrameServer> _server;
    Tracer _tracer;
    std::optional<OriginRecorder> _origins;
    Surveyor _surveyor;
};

int explainUsage(cocos2d::Application& /*application*/) {
    fmt::print(stderr,
               "This game is built for dailies and has no window. Run it with:\n  dailies run -o OUT.png -- {}\n",
               program_invocation_name);
    return 2;
}

/// For a program that nobody steps, but which may turn the main loop itself.
void standAlone(const char* resources) {
    ::setenv("TZ", "UTC0", 1);
    ::setenv("LC_ALL", "C.UTF-8", 1);
    sandbox::share({&service<VirtualClock>(), drawFromContext});
    service<VirtualClock>().setBeforeFrame(sandbox::settle);
    if (resources) cocos2d::FileUtils::getInstance()->setDefaultResourceRootPath(resources);
    service<ApplicationDriver>().run = explainUsage;
}

}  // namespace

void attachGame(const char* resources) {
    const OutsideSandbox outside;
    auto server = FrameServer::connect(drawFromContext);
    if (!server) return standAlone(resources);

    const GameLaunch& launch = server->launch();
    seedRandomNumbers(launch.seed);
    auto& driver = service<ApplicationDriver>();
    if (launch.width > 0) driver.frameSize = cocos2d::Size(launch.width, launch.height);
    if (!launch.language.empty()) driver.language = launch.language.substr(0, launch.language.find_first_of("-_"));
    auto host = std::make_shared<GameHost>(std::move(server), resources);
    driver.run = [host](cocos2d::Application& application) -> int { host->serve(application); };
}

}  // namespace dailies::golden
