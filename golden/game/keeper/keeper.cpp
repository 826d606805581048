// Usage: dailies-keeper /tmp/NAME-XXXXXX
// Owns a run's folder and processes, and removes both when dailies lets go, however dailies ends.
//
// Its standard input is a channel to dailies. Its standard output and kChannelDescriptor are passed on to the program.
//   1. It makes the folder, and sends the error number of that, and then the path.
//   2. It receives the program's current folder, the list of its variables, and the list of its command's words.
//   3. It starts the program, and sends the error number of that.
//   4. When the program ends, it sends the status that `waitpid` gave.
// It passes kHangSignal on to the program.
#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "coverage_files.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/game/shared/channel.h"
#include "write_barrier.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

struct Program {
    std::string currentFolder;
    std::vector<std::string> variables, command, coverageFiles;
};

struct Child {
    pid_t process = 0;  ///< 0 if there is none, or once it has been reaped.
    bool writesCoverage = false;
};

/// Returns an error number if the program does not start.
int become(Program program, const fs::path& runFolder) {
    ::setpgid(0, 0);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::personality(ADDR_NO_RANDOMIZE);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    ::dup2(STDOUT_FILENO, STDERR_FILENO);
    if (::dup2(::open(runFolder.c_str(), O_PATH | O_CLOEXEC), kFolderDescriptor) < 0) return errno;
    if (::chdir(program.currentFolder.c_str()) != 0) return errno;
    confineWritesTo(kFolderDescriptor, program.coverageFiles);
    if (!program.coverageFiles.empty()) ::setenv(kCoverageVariable, "1", 1);

    for (std::string& variable : program.variables) ::putenv(variable.data());
    std::vector<char*> arguments;
    arguments.reserve(program.command.size() + 1);
    for (std::string& word : program.command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    ::execvp(arguments[0], arguments.data());
    return errno;
}

Child start(const Channel& dailies, const fs::path& runFolder) {
    const auto currentFolder = dailies.receive(), variables = dailies.receive(), command = dailies.receive();
    if (!currentFolder || !variables || !command) return {};
    Program program{*currentFolder, splitList(*variables), splitList(*command)};
    program.coverageFiles = prepareCoverageFiles(program.command);
    std::array<int, 2> failure{};
    const pid_t process = ::pipe2(failure.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
    int error = process < 0 ? errno : 0;
    if (process == 0) {
        error = become(program, runFolder);
        ::_exit(::write(failure[1], &error, sizeof error) > 0 ? 127 : 126);
    }
    if (process > 0) {
        for (const int passedOn : {failure[1], kChannelDescriptor, STDOUT_FILENO}) ::close(passedOn);
        if (::read(failure[0], &error, sizeof error) <= 0) error = 0;
    }
    dailies.send(std::to_string(error));
    return {std::max(process, 0), !program.coverageFiles.empty()};
}

/// Returns when dailies lets go, or when one of `signals` asks for the end. `process` is 0 once it has been reaped.
void watch(const Channel& dailies, const sigset_t& signals, pid_t& process) {
    const Descriptor pending(::signalfd(-1, &signals, SFD_CLOEXEC));
    while (true) {
        std::array<pollfd, 2> sources{{{dailies.descriptor(), POLLIN, 0}, {pending.get(), POLLIN, 0}}};
        if (::poll(sources.data(), sources.size(), -1) < 0 && errno == EINTR) continue;
        signalfd_siginfo signal{};
        if (sources[0].revents != 0 || ::read(pending.get(), &signal, sizeof signal) < 0) return;
        if (signal.ssi_signo == kHangSignal && process > 0) ::kill(-process, kHangSignal);
        if (signal.ssi_signo != SIGCHLD && signal.ssi_signo != kHangSignal) return;
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended != process) continue;
            dailies.send(std::to_string(status));
            process = 0;
        }
    }
}

/// A game writes its counts when it sees that dailies has let go, so it gets a few seconds for that.
void awaitCoverage(const sigset_t& signals, pid_t& process) {
    constexpr timespec kPatience{.tv_sec = 5};
    while (process > 0 && ::sigtimedwait(&signals, nullptr, &kPatience) == SIGCHLD)
        if (::waitpid(process, nullptr, WNOHANG) == process) process = 0;
}

std::vector<pid_t> listChildren() {
    std::vector<pid_t> children;
    std::error_code error;
    for (fs::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
        // "PID (NAME) STATE PARENT ...", where the name may hold anything.
        std::string line;
        std::getline(std::ifstream(entry->path() / "stat"), line, '\0');
        const size_t nameEnd = line.rfind(") ");
        if (nameEnd != std::string::npos && std::atoi(line.c_str() + nameEnd + 3) == ::getpid())
            children.push_back(std::atoi(line.c_str()));
    }
    return children;
}

/// Orphans become this process's children, so killing children until none is left reaches every descendant.
void killDescendants(pid_t process) {
    std::vector<pid_t> children;
    if (process > 0) children.push_back(process);
    while (true) {
        for (const pid_t child : children) ::kill(child, SIGKILL);
        for (const pid_t child : children) ::waitpid(child, nullptr, 0);
        if (::waitpid(-1, nullptr, WNOHANG) < 0) return;
        children = listChildren();
    }
}

/// The program may have locked its folders, and an interrupted dailies may still be copying assets in.
void removeFolder(const fs::path& folder) {
    constexpr int kAttempts = 10;
    std::error_code error, ignored;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        fs::remove_all(folder, error);
        if (!error) return;
        fs::permissions(folder, fs::perms::owner_all, ignored);
        for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
            if (fs::is_directory(entry->symlink_status(ignored)))
                fs::permissions(*entry, fs::perms::owner_all, ignored);
    }
}

int keep(std::string folder) {
    sigset_t signals;
    ::sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGTERM, kHangSignal}) ::sigaddset(&signals, signal);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
    std::signal(SIGCHLD, SIG_DFL);  // If dailies ignores it, the program's status would be lost.
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);

    const Channel dailies{Descriptor(STDIN_FILENO)};
    if (!::mkdtemp(folder.data())) {
        dailies.send(std::to_string(errno));
        return EXIT_FAILURE;
    }
    dailies.send("0");
    dailies.send(folder);
    auto [process, writesCoverage] = start(dailies, folder);
    if (process > 0) watch(dailies, signals, process);
    if (writesCoverage) awaitCoverage(signals, process);
    killDescendants(process);
    removeFolder(folder);
    return EXIT_SUCCESS;
}

}  // namespace
}  // namespace dailies::golden

int main(int argc, char** argv) { return argc == 2 ? dailies::golden::keep(argv[1]) : EXIT_FAILURE; }
