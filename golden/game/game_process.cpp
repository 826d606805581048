#include "dailies/golden/game/game_process.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <set>
#include <thread>
#include <tuple>

#include "dailies/app/network/shared/network_file.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/read_log.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/explore/shared/survey.h"
#include "dailies/golden/game/internal/child_process.h"
#include "dailies/golden/game/internal/interruption.h"
#include "dailies/golden/game/internal/last_words.h"
#include "dailies/golden/game/internal/run_folder.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/game/shared/messages.h"
#include "dailies/golden/game/shared/picture_patch.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/render/shared/stage_clock.h"

namespace dailies::golden {
namespace {

constexpr size_t kOutputLinesShown = 20;

std::string describeEnd(int status) {
    if (WIFSIGNALED(status)) return fmt::format("crashed ({})", ::sigdescr_np(WTERMSIG(status)));
    return fmt::format("exited with status {}", WEXITSTATUS(status));
}

GameFailure::Kind kindOfEnd(int status) { return status == 0 ? GameFailure::Kind::Quit : GameFailure::Kind::Crash; }

std::string describeOutput(const std::string& output) {
    const auto all = lines(output);
    std::string text = all.empty() ? "" : "\nits output ended:";
    for (size_t i = all.size() - std::min(all.size(), kOutputLinesShown); i < all.size(); ++i) {
        text += "\n    " + printable(all[i]);
    }
    return text;
}

std::string describeMainThread(const sandbox::RunStatus& status) {
    constexpr std::array kAwaited{"nothing",
                                  "a sleep to end",
                                  "a lock",
                                  "a condition variable",
                                  "a semaphore",
                                  "a future or an atomic variable",
                                  "a once-flag",
                                  "a thread to end",
                                  "a file descriptor",
                                  "its turn"};
    const size_t index = std::min<size_t>(static_cast<size_t>(status.mainThreadAwaits), kAwaited.size() - 1);
    return fmt::format("the main thread waits for {}", kAwaited[index]);
}

std::string describeDeadlock(const sandbox::RunStatus& status) {
    if (status.threadCount <= 1) return ": " + describeMainThread(status) + ", and there is no other thread";
    return fmt::format(": {}, and its {} can never wake either", describeMainThread(status),
                       counted(status.threadCount - 1, "other thread"));
}

std::string describeHang(const sandbox::RunStatus& status) {
    if (status.threadCount <= 1) return "";
    const char* rule = "threads take turns, so one that never sleeps, yields or locks holds up the others";
    if (status.mainThreadAwaits == sandbox::Awaited::Nothing)
        return fmt::format(": the main thread is running; {}", rule);
    return fmt::format(": {}, while thread {} is running; {}", describeMainThread(status), status.runningThread, rule);
}

/// Paths in a command are the caller's, so those that mean nothing in the program's current folder are made absolute.
std::vector<std::string> commandFrom(const std::filesystem::path& currentFolder, std::vector<std::string> command) {
    std::error_code ignored;
    for (std::string& word : command) {
        if (word.find('/') == std::string::npos || !std::filesystem::exists(word, ignored)) continue;
        if (&word == &command.front() || !std::filesystem::exists(currentFolder / word, ignored))
            word = std::filesystem::absolute(word);
    }
    return command;
}

}  // namespace

class GameProcess::Session {
public:
    Session(GameSetup setup, bool echo)
        : _setup(std::move(setup)), _child(echo), _folder(_child.folder()), _echo(echo) {
        auto launch = GameLaunch::from(_setup);
        for (const std::string& original : launch.assets)
            if (const auto notice = _folder.addTwin(original)) note(*notice);
        if (!_setup.options.save.empty()) _folder.fillHome(_setup.options.save);
        const std::filesystem::path currentFolder = chooseCurrentFolder();
        if (currentFolder != ".") launch.folder = std::filesystem::current_path();
        _child.start(commandFrom(currentFolder, _setup.command), currentFolder,
                     _folder.variables(_setup.seed(), _setup.options.language));

        _child.channel().send(encodeMessage(launch));
        if (receive() != std::to_string(kGameProtocol)) {
            throw InputError({_setup.command.front()}, "was built with another version of dailies");
        }
        _attached = true;
    }

    /// Lets the game work on a request that will be asked next.
    void send(const GameRequest& request) {
        _child.channel().send(encodeMessage(request));
        _unanswered.push_back(request);
    }

    /// The reply, and the bytes that follow it. Replies to other requests that were sent ahead are dropped.
    std::pair<GameReply, std::string> ask(const GameRequest& request) {
        while (!_unanswered.empty() && _unanswered.front() != request) takeReply();
        if (_unanswered.empty()) send(request);
        return takeReply();
    }

    const RunFolder& folder() const { return _folder; }
    const GameSetup& setup() const { return _setup; }
    const std::vector<Problem>& failures() const { return _failures; }
    std::vector<Problem> takeNotices() { return std::exchange(_notices, {}); }
    std::string takeLog() { return _child.takeLog(); }

    // The game sends only what differs from these.
    raster::Bitmap picture;
    CarriedTextures carriedTextures;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kPollTime{50};
    /// Threads that the sandbox does not schedule get this long to end a deadlock.
    static constexpr double kDeadlockSeconds = 1;

    std::pair<GameReply, std::string> takeReply() {
        _unanswered.pop_front();
        auto reply = decodeMessage<GameReply>(receive());
        std::string payload = receive();
        if (!reply.resources.empty()) _folder.noteTwin(reply.resources);
        noteOpenedFiles();
        for (Problem& problem : reply.problems) note(std::move(problem));
        if (!reply.ended.empty()) fail(GameFailure::Kind::Quit, reply.ended);
        for (Problem& error : reply.errors)
            if (const std::string& input = _setup.options.input;
                !input.empty() && error.location.file == std::filesystem::absolute(input))
                error.location.file = input;
        if (reply.isScriptFailure) {
            // An asset that did not load is the likeliest reason why something is not there.
            std::string cause = reply.errors.at(0).cause;
            for (const Problem& failure : _failures)
                cause += "\n    the game could not load " + printable(failure.toString());
            throw app::ScriptFailure(reply.errors[0].location, cause, reply.frame);
        }
        if (!reply.errors.empty()) throw InputError(reply.errors[0].location, reply.errors[0].cause);
        _child.output();
        return {std::move(reply), std::move(payload)};
    }

    /// A game that is linked against dailies moves on by itself, to its copy of its resources.
    std::filesystem::path chooseCurrentFolder() const {
        if (!_setup.options.assets.empty()) return _child.folder() / twinFolder(0);
        return isGameFile(_setup.name) ? std::filesystem::absolute(_setup.name).parent_path() : ".";
    }

    static double secondsSince(Clock::time_point time) {
        return std::chrono::duration<double>(Clock::now() - time).count();
    }

    bool isOverdue(Clock::time_point since) const { return secondsSince(since) > _setup.timeLimit(); }

    void noteOpenedFiles() {
        for (const std::string& path : _folder.takeOpenedFiles()) ReadLog::note(path);
    }

    std::string describeLastProblems() const {
        std::string list;
        for (Problem& problem : readLastProblems(_child.folder())) {
            if (problem.kind == Problem::Kind::Notice || _folder.isInHome(problem.location.file)) continue;
            _folder.restorePath(problem.location.file);
            if (!_reported.contains(problem.toString()) && !_setup.options.isKnown(problem))
                list += "\n    " + printable(problem.toString());
        }
        return list.empty() ? "" : "\nbefore that, it could not load:" + list;
    }

    [[noreturn]] void fail(GameFailure::Kind kind, const std::string& what, const std::string& details = "") {
        stopIfInterrupted();
        noteOpenedFiles();
        const int frame = _folder.status().frame;
        const std::string when = frame == 0 ? "while starting" : fmt::format("in frame {}", frame);
        if (kind == GameFailure::Kind::Hang && _attached) _child.interruptHang();
        const CrashStack stack = CrashStack::read(_child.folder());
        std::string cause = fmt::format("the game {} {}{}", what, when, details);
        if (!stack.site.empty())
            cause += (details.empty() ? " at " : "; the main thread is at ") + printable(stack.site);
        const std::string lacks = describeLastProblems();
        cause += stack.calls + lacks;
        const std::string& output = _child.output();
        if (!_echo) cause += describeOutput(output);
        if (_attached) {
            GameFailure failure({_setup.name}, cause);
            std::tie(failure.kind, failure.frame, failure.how, failure.site) = std::tie(kind, frame, what, stack.site);
            failure.lacks = lacks;
            throw GameFailure(failure);
        }
        throw InputError(
            {_setup.name},
            "is it linked against dailies::game, or does it draw through EGL or OGRE? It never answered: " + cause);
    }

    /// The time limit starts anew with each frame.
    void awaitData() {
        int lastFrame = _folder.status().frame;
        for (auto frameBegan = Clock::now(), lastAlive = frameBegan; !_child.await(kPollTime);) {
            if (const auto end = _child.status()) fail(kindOfEnd(*end), describeEnd(*end));
            const sandbox::RunStatus status = _folder.status();
            if (status.frame != std::exchange(lastFrame, status.frame)) frameBegan = lastAlive = Clock::now();
            if (!status.isDeadlocked) lastAlive = Clock::now();
            if (status.isDeadlocked && (secondsSince(lastAlive) > kDeadlockSeconds || isOverdue(frameBegan)))
                fail(GameFailure::Kind::Hang, "deadlocked", describeDeadlock(status));
            if (isOverdue(frameBegan))
                fail(GameFailure::Kind::Hang, fmt::format("hung for {} s", _setup.timeLimit()), describeHang(status));
        }
    }

    std::string receive() {
        if (auto message = _child.channel().receive([this] { awaitData(); })) return std::move(*message);
        for (const auto since = Clock::now(); !isOverdue(since);) {
            if (const auto status = _child.status()) fail(kindOfEnd(*status), describeEnd(*status));
            _child.output();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        fail(GameFailure::Kind::Hang, "stopped answering");
    }

    void note(Problem problem) {
        // Every run is a first one, so a game that looks for its saves is missing no asset.
        if (problem.kind == Problem::Kind::MissingFile && _folder.isInHome(problem.location.file)) return;
        _folder.restorePath(problem.location.file);
        if (_setup.options.isKnown(problem)) return;
        if (!_reported.insert(problem.toString()).second) return;
        if (problem.kind == Problem::Kind::Notice) return _notices.push_back(problem);
        _failures.push_back(std::move(problem));
    }

    GameSetup _setup;
    ChildProcess _child;
    RunFolder _folder;
    bool _echo;
    bool _attached = false;
    std::deque<GameRequest> _unanswered;
    std::set<std::string> _reported;
    std::vector<Problem> _notices;
    std::vector<Problem> _failures;
};

GameProcess::GameProcess(const GameSetup& setup, bool echo) {
    if (setup.command.empty()) throw InputError({setup.name}, "no game to run");
    for (const auto& folder : setup.options.assets) {
        if (!std::filesystem::is_directory(folder)) throw InputError({folder}, "no such folder");
    }
    app::InputScript::read(setup.options.input);  // So that a slip in it is not blamed on the game.
    app::readCannedReplies(setup.options.network);
    _session = std::make_unique<Session>(setup, echo);
}

GameProcess::~GameProcess() = default;

const raster::Bitmap& GameProcess::pictureAt(int frame) {
    applyPatch(_session->ask({GameRequest::Kind::Picture, frame}).second, _session->picture, _session->setup().name);
    return _session->picture;
}

Snapshot GameProcess::snapshotAt(int frame) {
    const std::string bytes = _session->ask({GameRequest::Kind::Snapshot, frame}).second;
    Snapshot snapshot = unpackSnapshot(bytes, _session->setup().name, &_session->carriedTextures);
    _session->folder().shortenPaths(snapshot.trace);
    return snapshot;
}

void GameProcess::runAheadTo(int frame) {
    // Nothing reads the game's output meanwhile. If a thread blocked on that, real time would decide when others run.
    if (_session->folder().status().threadCount > 1) return;
    _session->send({GameRequest::Kind::Snapshot, frame});
    if (_session->setup().recording) _session->send({GameRequest::Kind::Recording});
}

std::vector<FrameTimes> GameProcess::timeFrames(int frame, int count) {
    std::vector<FrameTimes> times(count);
    fillFromBytes(std::span(times), _session->ask({GameRequest::Kind::Timings, frame, count}).second);
    return times;
}

std::vector<std::vector<SourceLine>> GameProcess::linesAt(int frame) {
    return decodeMessage<std::vector<std::vector<SourceLine>>>(_session->ask({GameRequest::Kind::Lines, frame}).second);
}

Survey GameProcess::takeSurvey() { return decodeMessage<Survey>(_session->ask({GameRequest::Kind::Survey}).second); }

std::string GameProcess::takeLog() { return _session->takeLog(); }

void GameProcess::addToScript(const std::string& entries) {
    app::InputScript().append(entries);  // A slip in them would end the game's run.
    _session->ask({.kind = GameRequest::Kind::AddToScript, .entries = entries});
}

app::ScriptStop GameProcess::playScript() {
    auto [reply, check] = _session->ask({GameRequest::Kind::PlayScript});
    return {reply.frame, std::move(check)};
}

app::ScreenContents GameProcess::screenContents() {
    return decodeMessage<app::ScreenContents>(_session->ask({GameRequest::Kind::Screen}).second);
}

Recording GameProcess::takeRecording() {
    return decodeMessage<Recording>(_session->ask({GameRequest::Kind::Recording}).second);
}

std::vector<Problem> GameProcess::takeNotices() { return _session->takeNotices(); }

const std::vector<Problem>& GameProcess::assetProblems() const { return _session->failures(); }

std::string GameProcess::assetFailures() const {
    std::string list;
    for (const Problem& failure : assetProblems()) list += "\n    " + printable(failure.toString());
    return list.empty() ? "" : "the game could not load:" + list;
}

void GameProcess::requireAssets() const {
    if (const std::string cause = assetFailures(); !cause.empty()) throw InputError({_session->setup().name}, cause);
}

}  // namespace dailies::golden
