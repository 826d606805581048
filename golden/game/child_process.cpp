#include "dailies/golden/game/internal/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/golden/game/internal/interruption.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/platform/shared/library_folder.h"

namespace dailies::golden {
namespace {

constexpr size_t kOutputKept = 4096, kLogKept = 32 << 10;

struct Ends {
    Descriptor parent, child;
};

/// Both ends close on exec, so that games started from other threads do not hold them open.
template <class Open>
Ends openEnds(Open open) {
    std::array<int, 2> ends{};
    if (open(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot start a game");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Ends openSockets() {
    return openEnds([](int* ends) { return ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); });
}

/// In a session of its own, so that a signal to dailies' whole group spares it.
pid_t spawnKeeper(std::string folderPattern, int control, int output, int channel) {
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, control, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, channel, kChannelDescriptor);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    std::string program = libraryFolder() / "dailies-keeper";
    const std::array<char*, 3> arguments{program.data(), folderPattern.data(), nullptr};
    pid_t keeper = 0;
    const int error = ::posix_spawn(&keeper, program.c_str(), &files, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw InputError({program}, "cannot be run: " + std::generic_category().message(error));
    return keeper;
}

}  // namespace

ChildProcess::Keeper::~Keeper() {
    if (process == 0) return;
    ::shutdown(channel.descriptor(), SHUT_WR);
    while (::waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
    forgetOnInterrupt(process);
    stopIfInterrupted();
}

std::string ChildProcess::Keeper::receive() const {
    auto message = channel.receive();
    stopIfInterrupted();
    if (!message) throw InputError({}, "dailies-keeper, the process that looks after a game, was killed");
    return std::move(*message);
}

ChildProcess::ChildProcess(bool echo) : _echo(echo) {
    Ends control = openSockets(), sockets = openSockets();
    Ends output = openEnds([](int* ends) { return ::pipe2(ends, O_CLOEXEC); });
    const auto temporary = std::filesystem::canonical(std::filesystem::temp_directory_path());
    _keeper.process =
        spawnKeeper(temporary / "dailies-XXXXXX", control.child.get(), output.child.get(), sockets.child.get());
    _keeper.channel = Channel(std::move(control.parent));
    control.child = Descriptor();
    awaitOnInterrupt(_keeper.process, _keeper.channel.descriptor());

    if (const int error = std::stoi(_keeper.receive()))
        throw InputError({temporary}, "cannot hold a game's folder: " + std::generic_category().message(error));
    _folder = _keeper.receive();
    _channel = Channel(std::move(sockets.parent));
    _outputPipe = std::move(output.parent);
    ::fcntl(_outputPipe.get(), F_SETFL, O_NONBLOCK);
}

void ChildProcess::start(const std::vector<std::string>& command, const std::filesystem::path& currentFolder,
                         const std::vector<std::string>& variables) {
    _keeper.channel.send(currentFolder.native());
    _keeper.channel.send(joinList(variables));
    _keeper.channel.send(joinList(command));
    if (const int error = std::stoi(_keeper.receive()))
        throw InputError({command.front()}, "cannot be run: " + std::generic_category().message(error));
}

bool ChildProcess::await(std::chrono::milliseconds time) {
    std::array<pollfd, 2> sources{{{_channel.descriptor(), POLLIN, 0}, {_outputPipe.get(), POLLIN, 0}}};
    ::poll(sources.data(), sources.size(), static_cast<int>(time.count()));
    if (sources[1].revents != 0) collectOutput();
    return sources[0].revents != 0;
}

std::optional<int> ChildProcess::status() {
    pollfd news{_keeper.channel.descriptor(), POLLIN, 0};
    if (!_status && ::poll(&news, 1, 0) > 0) _status = std::stoi(_keeper.receive());
    return _status;
}

const std::string& ChildProcess::output() {
    // Enough to empty the pipe, yet bounded, since a game that hangs may never stop printing.
    for (int reads = 0; reads < 16 && collectOutput();) ++reads;
    return _output;
}

std::string ChildProcess::takeLog() {
    output();
    if (std::exchange(_isLogCut, false)) _log.replace(0, _log.find('\n') + 1, "[earlier lines are left out]\n");
    return std::exchange(_log, {});
}

void ChildProcess::interruptHang() {
    constexpr int kMillisecondsOfPatience = 1000;
    if (status()) return;
    ::kill(_keeper.process, kHangSignal);
    pollfd news{_keeper.channel.descriptor(), POLLIN, 0};
    ::poll(&news, 1, kMillisecondsOfPatience);
}

bool ChildProcess::collectOutput() {
    std::array<char, 1 << 16> buffer;
    const ssize_t size = ::read(_outputPipe.get(), buffer.data(), buffer.size());
    if (size == 0) _outputPipe = Descriptor();
    if (size <= 0) return false;
    if (_echo) std::fwrite(buffer.data(), 1, size, stderr);
    _output.append(buffer.data(), size);
    if (_output.size() > kOutputKept) _output.erase(0, _output.size() - kOutputKept);
    _log.append(buffer.data(), size);
    _isLogCut |= _log.size() > kLogKept;
    if (_log.size() > kLogKept) _log.erase(0, _log.size() - kLogKept);
    return true;
}

}  // namespace dailies::golden
