#include "dailies/golden/game/game_host.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "dailies/base/context.h"
#include "dailies/base/internal/text.h"
#include "dailies/base/random_source.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/golden/game/game_threads.h"
#include "dailies/golden/game/internal/channel.h"
#include "dailies/golden/game/internal/game_input.h"
#include "dailies/golden/game/internal/messages.h"
#include "dailies/golden/game/internal/mirror.h"
#include "dailies/golden/measure/internal/frame_timer.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/golden/trace/tracer.h"
#include "dailies/scene/application.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::golden {
namespace {

/// Thrown when the game will draw no more frames.
struct GameEnded {
    std::string how;
};

constexpr MirrorBudget kBudgetForResources{.entries = 200'000, .bytes = uintmax_t{4} << 30};
/// The current folder may be anything, and every run pays for the copy.
constexpr MirrorBudget kBudgetForAGuess{.entries = 5000, .bytes = uintmax_t{256} << 20};

void seedEverything(uint32_t seed) {
    Random::current().reseed(seed);
    std::srand(seed);
    // Games seed their own generators from the clock, so that follows the seed as well.
    service<VirtualClock>().setStart(VirtualClock::kDefaultStart + (int64_t{seed} - 1) * VirtualClock::kSecond);
}

/// The folder that the build names, or else the engine's usual one, or else the nearest thing to it.
std::filesystem::path findResources(const char* built) {
    if (built) return built;
    const std::filesystem::path usual = cocos2d::FileUtils::getInstance()->getDefaultResourceRootPath();
    auto here = std::filesystem::current_path();
    for (const auto& folder : {usual, here / "Resources"}) {
        if (std::filesystem::is_directory(folder)) return folder;
    }
    return here;
}

/// Steps the game as its parent asks.
class GameHost {
public:
    GameHost(Channel channel, GameLaunch launch, const char* resources)
        : _channel(std::move(channel)),
          _launch(std::move(launch)),
          _progress(::open((_launch.folder + "/" + kProgressFile).c_str(), O_WRONLY | O_CLOEXEC)) {
        _channel.send(std::to_string(kGameProtocol));
        moveIn(resources);
    }

    [[noreturn]] void serve(cocos2d::Application& application) {
        while (const auto message = nextRequest()) {
            GameReply reply;
            std::string payload;
            try {
                if (_frame == 0) launch(application);
                payload = answer(decodeMessage<GameRequest>(*message), reply);
            } catch (const GameEnded& ended) {
                reply.ended = ended.how;
            } catch (const InputError& error) {
                reply.errors.push_back({.location = error.location(), .cause = error.cause()});
            }
            reply.problems = service<Problems>().take();
            std::erase_if(reply.problems, [this](const Problem& problem) { return isAbsentSave(problem); });
            for (Problem& problem : reply.problems) restorePath(problem.location.file);
            std::fflush(nullptr);
            _channel.send(encodeMessage(reply));
            _channel.send(payload);
        }
        std::_Exit(EXIT_SUCCESS);  // A game's shutdown is not under test.
    }

private:
    /// Leaves the game with nowhere to write but the run's folder, by the engine's paths or by relative ones.
    void moveIn(const char* resources) {
        auto* files = cocos2d::FileUtils::getInstance();
        _resources = _launch.assets.empty() ? findResources(resources) : std::filesystem::path(_launch.assets.front());
        _twin = std::filesystem::path(_launch.folder) / "Resources";
        const bool isGuess = _launch.assets.empty() && _resources == std::filesystem::current_path() && !resources;
        if (!mirrorFolder(_resources, _twin, isGuess ? kBudgetForAGuess : kBudgetForResources)) {
            service<Problems>().notice({_resources},
                                       "is too large to copy, so the game sees only a part of it; "
                                       "name a folder that holds just the assets");
        }
        std::error_code ifTaken;
        std::filesystem::create_directory_symlink(".", _twin / "Resources", ifTaken);
        std::filesystem::current_path(_twin);
        files->setDefaultResourceRootPath(_twin);
        for (size_t i = 1; i < _launch.assets.size(); ++i) files->addSearchPath(_launch.assets[i]);

        const std::string home = homeFolder();
        std::filesystem::create_directory(home);
        files->setWritablePath(home);
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            ::setenv(variable, home.c_str(), 1);
        }
    }

    std::string homeFolder() const { return _launch.folder + "/home"; }

    /// Every run is a first one, so a game that looks for its saves is missing no asset.
    bool isAbsentSave(const Problem& problem) const {
        return problem.kind == Problem::Kind::MissingFile && problem.location.file.starts_with(homeFolder() + "/");
    }

    void restorePath(std::string& file) const {
        if (file.starts_with(_twin.native() + "/")) file = _resources / file.substr(_twin.native().size() + 1);
    }

    std::optional<std::string> nextRequest() const {
        service<GameThreads>().setSuspended(true);
        auto message = _channel.receive();
        service<GameThreads>().setSuspended(false);
        return message;
    }

    void launch(cocos2d::Application& application) {
        _input = readGameInput(_launch.input);
        application.initGLContextAttrs();
        if (!application.applicationDidFinishLaunching()) {
            throw GameEnded{"returned false from applicationDidFinishLaunching"};
        }
        if (!cocos2d::Director::getInstance()->getOpenGLView()) throw GameEnded{"opened no view"};
    }

    void step() {
        ++_frame;
        if (::pwrite(_progress.get(), &_frame, sizeof _frame, 0) < 0) throw GameEnded{"closed dailies' files"};
        auto* director = cocos2d::Director::getInstance();
        service<GameThreads>().settle();
        _input.play(_frame);
        director->mainLoop(1.0f / app::kFramesPerSecond);
        cocos2d::GLView* view = director->getOpenGLView();
        if (!view || view->windowShouldClose()) throw GameEnded{"ended itself"};
    }

    /// Only `frame` itself is traced, and only if `traced`.
    void advanceTo(int frame, bool traced) {
        if (frame <= _frame) throw InputError({}, fmt::format("frame {} of the game has passed", frame));
        while (_frame < frame) {
            _tracer.setTracing(traced && _frame + 1 == frame);
            step();
        }
        if (!cocos2d::Director::getInstance()->getLastFrame()) throw GameEnded{"had drawn nothing"};
    }

    std::string answer(const GameRequest& request, GameReply& reply) {
        if (request.kind == GameRequest::Kind::Timings)
            return bytesOfRecords<FrameTimes>(timeFrames(request.frame, request.count));
        advanceTo(request.frame, request.kind == GameRequest::Kind::Snapshot);
        if (request.kind == GameRequest::Kind::Snapshot) return packSnapshot(_tracer.snapshot());

        const raster::Bitmap& picture = cocos2d::Director::getInstance()->captureFrame();
        reply.width = picture.width();
        reply.height = picture.height();
        return bytesOfRecords<raster::Rgba8>({picture.data(), picture.pixelCount()});
    }

    std::vector<FrameTimes> timeFrames(int after, int count) {
        if (after != _frame) advanceTo(after, false);
        const auto turn = [this] {
            advanceTo(_frame + 1, false);
            return cocos2d::Director::getInstance()->getLastFrame();
        };
        FrameTimer timer;
        std::vector<FrameTimes> times(count);
        std::ranges::generate(times, [&] { return timer.time(turn); });
        return times;
    }

    Channel _channel;
    GameLaunch _launch;
    Descriptor _progress;
    std::filesystem::path _resources, _twin;
    Tracer _tracer;
    app::InputScript _input;
    int _frame = 0;
};

int explainUsage(cocos2d::Application& /*application*/) {
    fmt::print(stderr,
               "This game is built for dailies and has no window. Run it with:\n  dailies run -o OUT.png -- {}\n",
               program_invocation_name);
    return 2;
}

}  // namespace

void attachGame(const char* resources) {
    ::setenv("TZ", "UTC0", 1);
    ::setenv("LC_ALL", "C.UTF-8", 1);
    service<GameThreads>();
    auto& driver = service<ApplicationDriver>();

    const char* variable = std::getenv(kChannelVariable);
    if (!variable) {
        if (resources) cocos2d::FileUtils::getInstance()->setDefaultResourceRootPath(resources);
        driver.run = explainUsage;
        return;
    }
    Channel channel{Descriptor(leadingNumber<int>(variable))};
    ::unsetenv(kChannelVariable);
    ::fcntl(channel.descriptor(), F_SETFD, FD_CLOEXEC);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);        // In case a script stands between this and dailies.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);  // So that a crash loses no lines.
    const auto message = channel.receive();
    if (!message) std::_Exit(EXIT_FAILURE);

    auto launch = decodeMessage<GameLaunch>(*message);
    seedEverything(launch.seed);
    service<Problems>().setLogged(false);
    if (launch.width > 0) driver.frameSize = cocos2d::Size(launch.width, launch.height);
    auto host = std::make_shared<GameHost>(std::move(channel), std::move(launch), resources);
    driver.run = [host](cocos2d::Application& application) -> int { host->serve(application); };
}

}  // namespace dailies::golden
