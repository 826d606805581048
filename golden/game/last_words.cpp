#include "dailies/golden/game/internal/last_words.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/game/game_host.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/game/shared/channel.h"
#include "dailies/golden/game/shared/messages.h"
#include "dailies/golden/lines/shared/call_stack.h"
#include "dailies/golden/lines/shared/replay.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::golden {
namespace {

/// In the run's folder.
constexpr const char* kLastReplyFile = "last-reply";

constexpr int kMostCallsRecorded = 256;
constexpr size_t kMostCallsShown = 24;

void (*coverageWriter)() = nullptr;

/// A list of the offset and then the module of each call. Each is written at once, since the next step of a walk
/// over a broken stack may crash in its turn.
struct StackFile {
    int descriptor = ::openat(kFolderDescriptor, kStackFile, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    uintptr_t interrupted = 0;  ///< The calls before this address are those of the signal's handler.
    uintptr_t last = 0;
    int count = 0;

    bool add(uintptr_t address) {
        if (count == 0 && address != interrupted) return true;
        if (std::exchange(last, address) == address) return true;  // A function that calls itself is listed once.
        const LoadedModule module = LoadedModule::at(address);
        if (module.file == nullptr) return false;
        std::array<char, 24> offset{};
        std::to_chars(offset.data(), offset.data() + offset.size(), address - module.base);
        for (const char* text : {static_cast<const char*>(offset.data()), module.file})
            if (::write(descriptor, text, std::strlen(text) + 1) < 0) return false;
        return ++count < kMostCallsRecorded;
    }
};

/// Returns the address of the instruction that was interrupted. A call through a bad pointer has left the code, where
/// no unwinder can start, so that call is taken back.
uintptr_t backToCode(mcontext_t& registers) {
#if defined(__x86_64__)
    greg_t &next = registers.gregs[REG_RIP], &stack = registers.gregs[REG_RSP];
    if (LoadedModule::at(next).file == nullptr)
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a register holds the address.
        next = *reinterpret_cast<const greg_t*>(std::exchange(stack, stack + sizeof(greg_t))) - 1;
    return next;
#elif defined(__aarch64__)
    if (LoadedModule::at(registers.pc).file == nullptr) registers.pc = registers.regs[30] - 4;
    return registers.pc;
#endif
}

/// A game most often crashes on the null that a missing file gave it, before it can report that.
void recordProblems() {
    const GameReply reply{.problems = service<Problems>().pending()};
    if (reply.problems.empty()) return;
    const std::string message = encodeMessage(reply);
    const int file = ::openat(kFolderDescriptor, kLastReplyFile, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    [[maybe_unused]] const ssize_t written = ::write(file, message.data(), message.size());
}

void recordStackAndDie(int signal, siginfo_t* /*details*/, void* context) {
    const OutsideSandbox outside;
    mcontext_t& registers = static_cast<ucontext_t*>(context)->uc_mcontext;
    StackFile file{.interrupted = backToCode(registers)};
    walkStack([](uintptr_t address, void* argument) { return static_cast<StackFile*>(argument)->add(address); }, &file);
    ::alarm(3);  // What follows allocates, and the crash may have left the heap locked.
    if (signal != kHangSignal) recordProblems();
    if (coverageWriter) coverageWriter();
    if (signal == kHangSignal) std::_Exit(EXIT_FAILURE);
    ::raise(signal);
}

/// These and their callers are the same in every stack.
bool isOutsideTheGame(const Call& call) {
    constexpr std::array kLoops{"cocos2d::Director::drawScene", "cocos2d::Director::mainLoop",
                                "cocos2d::Application::run", "__libc_start"};
    return std::ranges::any_of(kLoops, [&](const char* loop) { return call.function.starts_with(loop); }) ||
           call.function.ends_with("GameHost::serve");
}

std::vector<Call> callsRecordedIn(const std::filesystem::path& runFolder) {
    const std::vector<std::string> list = splitList(readFileIfPresent(runFolder / kStackFile).value_or(""));
    Symbolizer symbolizer;
    std::vector<Call> calls;
    for (size_t i = 0; i + 1 < list.size(); i += 2) {
        // The sandbox and the EGL driver are loaded through the run's folder, which has another name here.
        if (list[i + 1].starts_with(kFolderInGame)) continue;
        for (const Call& call : symbolizer.callsAt({list[i + 1], parseNumber<uint64_t>(list[i]).value_or(0)})) {
            if (isOutsideTheGame(call)) return calls;
            calls.push_back(call);
        }
    }
    return calls;
}

/// The engine's public functions say what the game asked of it. Its insides, and the standard library's, do not.
bool isWorthShowing(const Call& call) {
    if (call.isUsers) return true;
    if (call.function.empty() || call.function == "syscall" || call.function.find("std::") != std::string::npos)
        return false;
    return call.isEngines ? call.function.starts_with("cocos2d::") : call.line == 0 && !call.function.starts_with('_');
}

}  // namespace

void setCoverageWriter(void (*write)()) { coverageWriter = write; }

void recordStackOnCrash() {
    LoadedModule::programFile();
    // A stack that has overflowed has no room for the handler.
    static std::array<char, 256 << 10> spareStack;
    if (stack_t old{}; ::sigaltstack(nullptr, &old) == 0 && (old.ss_flags & SS_DISABLE) != 0) {
        const stack_t spare{.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
        ::sigaltstack(&spare, nullptr);
    }
    struct sigaction recording {};
    recording.sa_sigaction = recordStackAndDie;
    recording.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, kHangSignal}) {
        struct sigaction old {};
        ::sigaction(signal, nullptr, &old);
        if (old.sa_handler == SIG_DFL || old.sa_handler == SIG_IGN) ::sigaction(signal, &recording, nullptr);
    }
}

void leaveGame() {
    // A program that does not link dailies::game writes its counts only on the usual way out.
    if (!coverageWriter && std::getenv(kCoverageVariable)) std::exit(EXIT_SUCCESS);
    if (coverageWriter) coverageWriter();
    std::_Exit(EXIT_SUCCESS);
}

std::vector<Problem> readLastProblems(const std::filesystem::path& runFolder) {
    const std::string message = readFileIfPresent(runFolder / kLastReplyFile).value_or("");
    return message.empty() ? std::vector<Problem>() : decodeMessage<GameReply>(message).problems;
}

CrashStack CrashStack::read(const std::filesystem::path& runFolder) {
    std::vector<std::string> texts;
    CrashStack stack;
    for (const Call& call : callsRecordedIn(runFolder)) {
        if (!isWorthShowing(call)) continue;
        const std::string place = call.isUsers ? Location{nameFromFolder(".", call.file), call.line}.toString() : "";
        if (stack.site.empty()) stack.site = place;
        std::string text = call.isUsers ? fmt::format("{} at {}", call.function, place) : call.function;
        if (texts.empty() || texts.back() != text) texts.push_back(std::move(text));
    }
    for (size_t i = 0; i < std::min(texts.size(), kMostCallsShown); ++i) stack.calls += "\n    " + printable(texts[i]);
    if (texts.size() > kMostCallsShown) stack.calls += "\n    ...";
    return stack;
}

}  // namespace dailies::golden
