#include "dailies/golden/game/internal/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "dailies/base/input_error.h"

namespace dailies::golden {
namespace {

constexpr size_t kOutputKept = 4096;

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

Ends openPipe() {
    return openEnds([](int* ends) { return ::pipe2(ends, O_CLOEXEC); });
}

std::vector<char*> nullTerminated(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

/// Runs between fork and exec, where nothing may allocate. Writes errno to `failures` if the program does not start.
[[noreturn]] void becomeProgram(char** arguments, char** environment, int channel, int output, int failures) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::personality(ADDR_NO_RANDOMIZE);
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    ::dup2(output, STDOUT_FILENO);
    ::dup2(output, STDERR_FILENO);
    ::fcntl(channel, F_SETFD, 0);
    ::execvpe(arguments[0], arguments, environment);
    const int error = errno;
    ::_exit(::write(failures, &error, sizeof error) > 0 ? 127 : 126);
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, bool echo) : _echo(echo) {
    Ends sockets = openEnds([](int* ends) { return ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); });
    Ends output = openPipe(), failures = openPipe();
    std::vector<std::string> variables{fmt::format("{}={}", kChannelVariable, sockets.child.get())};
    for (char** variable = environ; *variable; ++variable) variables.emplace_back(*variable);
    auto arguments = nullTerminated(command), environment = nullTerminated(variables);

    _pid = ::fork();
    if (_pid < 0) throw std::system_error(errno, std::generic_category(), "cannot start a game");
    if (_pid == 0) {
        becomeProgram(arguments.data(), environment.data(), sockets.child.get(), output.child.get(),
                      failures.child.get());
    }

    failures.child = Descriptor();
    if (int error = 0; ::read(failures.parent.get(), &error, sizeof error) > 0) {
        ::waitpid(_pid, nullptr, 0);
        throw InputError({command.front()}, "cannot be run: " + std::generic_category().message(error));
    }
    _channel = Channel(std::move(sockets.parent));
    _outputPipe = std::move(output.parent);
    ::fcntl(_outputPipe.get(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    if (_status) return;
    ::kill(_pid, SIGKILL);
    ::waitpid(_pid, nullptr, 0);
}

bool ChildProcess::await(std::chrono::milliseconds time) {
    std::array<pollfd, 2> sources{{{_channel.descriptor(), POLLIN, 0}, {_outputPipe.get(), POLLIN, 0}}};
    ::poll(sources.data(), sources.size(), static_cast<int>(time.count()));
    if (sources[1].revents != 0) collectOutput();
    return sources[0].revents != 0;
}

std::optional<int> ChildProcess::status() {
    if (int status = 0; !_status && ::waitpid(_pid, &status, WNOHANG) == _pid) _status = status;
    return _status;
}

const std::string& ChildProcess::output() {
    // Enough to empty the pipe, yet bounded, since a game that hangs may never stop printing.
    for (int reads = 0; reads < 16 && collectOutput();) ++reads;
    return _output;
}

bool ChildProcess::collectOutput() {
    std::array<char, 1 << 16> buffer;
    const ssize_t size = ::read(_outputPipe.get(), buffer.data(), buffer.size());
    if (size == 0) _outputPipe = Descriptor();
    if (size <= 0) return false;
    if (_echo) std::fwrite(buffer.data(), 1, size, stderr);
    _output.append(buffer.data(), size);
    if (_output.size() > kOutputKept) _output.erase(0, _output.size() - kOutputKept);
    return true;
}

}  // namespace dailies::golden
