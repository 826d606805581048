#include "dailies/golden/game/game_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <thread>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/golden/game/internal/child_process.h"
#include "dailies/golden/game/internal/game_input.h"
#include "dailies/golden/game/internal/messages.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/render/internal/stage_clock.h"

namespace dailies::golden {
namespace {

constexpr size_t kOutputLinesShown = 20;

/// A new, empty folder that goes with all that is in it.
class RunFolder {
public:
    RunFolder() {
        std::string pattern = std::filesystem::absolute(std::filesystem::temp_directory_path() / "dailies-XXXXXX");
        if (!::mkdtemp(pattern.data())) throw InputError({pattern}, std::generic_category().message(errno));
        _path = pattern;
    }
    ~RunFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(_path, ignored);
    }
    RunFolder(const RunFolder&) = delete;
    RunFolder& operator=(const RunFolder&) = delete;

    const std::filesystem::path& path() const { return _path; }

private:
    std::filesystem::path _path;
};

std::string describeEnd(int status) {
    if (WIFSIGNALED(status)) return fmt::format("crashed ({})", ::sigdescr_np(WTERMSIG(status)));
    return fmt::format("exited with status {}", WEXITSTATUS(status));
}

std::string describeOutput(const std::string& output) {
    const auto all = lines(output);
    std::string text = all.empty() ? "" : "; its output ended:";
    for (size_t i = all.size() - std::min(all.size(), kOutputLinesShown); i < all.size(); ++i) {
        text += "\n    " + printable(all[i]);
    }
    return text;
}

bool isSameAsset(std::string a, std::string b) {
    std::ranges::replace(a, '\\', '/');
    std::ranges::replace(b, '\\', '/');
    return equalsIgnoringCase(a, b);
}

}  // namespace

class GameProcess::Session {
public:
    Session(GameSetup setup, bool echo)
        : _setup(std::move(setup)),
          _progress(::open((_folder.path() / kProgressFile).c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600)),
          _child(_setup.command, echo),
          _echo(echo) {
        _child.channel().send(encodeMessage(GameLaunch::from(_setup, _folder.path())));
        if (receive() != std::to_string(kGameProtocol)) {
            throw InputError({_setup.command.front()}, "was built with another version of dailies");
        }
        _attached = true;
    }

    /// The reply, and the bytes that follow it.
    std::pair<GameReply, std::string> ask(const GameRequest& request) {
        _child.channel().send(encodeMessage(request));
        auto reply = decodeMessage<GameReply>(receive());
        std::string payload = receive();
        for (const auto& problem : reply.problems) note(problem);
        if (!reply.ended.empty()) fail(reply.ended);
        if (!reply.errors.empty()) throw InputError(reply.errors[0].location, reply.errors[0].cause);
        _child.output();
        return {std::move(reply), std::move(payload)};
    }

    const GameSetup& setup() const { return _setup; }
    const std::vector<std::string>& failures() const { return _failures; }
    std::vector<Problem> takeNotices() { return std::exchange(_notices, {}); }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kPollTime{50};

    int frame() const {
        int number = 0;
        return ::pread(_progress.get(), &number, sizeof number, 0) == sizeof number ? number : 0;
    }

    bool isOverdue(Clock::time_point since) const {
        return std::chrono::duration<double>(Clock::now() - since).count() > _setup.timeLimit;
    }

    [[noreturn]] void fail(const std::string& what) {
        const int number = frame();
        std::string cause =
            fmt::format("the game {} {}", what, number == 0 ? "while starting" : fmt::format("in frame {}", number));
        const std::string& output = _child.output();
        if (!_echo) cause += describeOutput(output);
        if (_attached) throw GameFailure({_setup.name}, cause);
        throw InputError({_setup.name}, "is it linked against dailies::game? It never answered: " + cause);
    }

    /// The time limit starts anew with each frame.
    void awaitData() {
        int lastFrame = frame();
        for (auto since = Clock::now(); !_child.await(kPollTime);) {
            if (const auto status = _child.status()) fail(describeEnd(*status));
            if (const int now = frame(); now != std::exchange(lastFrame, now)) since = Clock::now();
            if (isOverdue(since)) fail(fmt::format("hung for {} s", _setup.timeLimit));
        }
    }

    std::string receive() {
        if (auto message = _child.channel().receive([this] { awaitData(); })) return std::move(*message);
        for (const auto since = Clock::now(); !isOverdue(since);) {
            if (const auto status = _child.status()) fail(describeEnd(*status));
            _child.output();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        fail("stopped answering");
    }

    void note(const Problem& problem) {
        const auto isThis = [&](const std::string& name) { return isSameAsset(name, problem.location.file); };
        if (problem.kind == Problem::Kind::MissingFile && std::ranges::any_of(_setup.knownMissing, isThis)) return;
        if (!_reported.insert(problem.toString()).second) return;
        if (problem.kind == Problem::Kind::Notice) return _notices.push_back(problem);
        _failures.push_back(problem.toString());
    }

    GameSetup _setup;
    RunFolder _folder;
    Descriptor _progress;
    ChildProcess _child;
    bool _echo;
    bool _attached = false;
    std::set<std::string> _reported;
    std::vector<Problem> _notices;
    std::vector<std::string> _failures;
};

GameProcess::GameProcess(const GameSetup& setup, bool echo) {
    if (setup.command.empty()) throw InputError({setup.name}, "no game to run");
    for (const auto& folder : setup.assets) {
        if (!std::filesystem::is_directory(folder)) throw InputError({folder}, "no such folder");
    }
    readGameInput(setup.input);  // So that a slip in it is not blamed on the game.
    _session = std::make_unique<Session>(setup, echo);
}

GameProcess::~GameProcess() = default;

raster::Bitmap GameProcess::pictureAt(int frame) {
    const auto [reply, pixels] = _session->ask({GameRequest::Kind::Picture, frame});
    raster::Bitmap picture(reply.width, reply.height);
    fillFromBytes(std::span(picture.data(), picture.pixelCount()), pixels);
    return picture;
}

Snapshot GameProcess::snapshotAt(int frame) {
    return unpackSnapshot(_session->ask({GameRequest::Kind::Snapshot, frame}).second, _session->setup().name);
}

std::vector<FrameTimes> GameProcess::timeFrames(int frame, int count) {
    std::vector<FrameTimes> times(count);
    fillFromBytes(std::span(times), _session->ask({GameRequest::Kind::Timings, frame, count}).second);
    return times;
}

std::vector<Problem> GameProcess::takeNotices() { return _session->takeNotices(); }

std::string GameProcess::assetFailures() const {
    std::string list;
    for (const std::string& failure : _session->failures()) list += "\n    " + printable(failure);
    return list.empty() ? "" : "the game could not load:" + list;
}

void GameProcess::requireAssets() const {
    if (const std::string cause = assetFailures(); !cause.empty()) throw InputError({_session->setup().name}, cause);
}

}  // namespace dailies::golden
