// What the rest of dailies sees of the sandbox: the library that gives a program a virtual clock, seeded entropy,
// a heap at fixed addresses and one schedule for its threads, by standing in front of the C library.
#pragma once

#include <cstdint>

namespace dailies {
class VirtualClock;
}

namespace dailies::sandbox {

/// The sandbox starts by itself in a process that has this variable, and is otherwise idle until `start`.
inline constexpr const char* kSeedVariable = "DAILIES_SANDBOX_SEED";
/// Names a file to which the sandbox adds the real path of each file that is opened, and a zero byte.
inline constexpr const char* kOpenLogVariable = "DAILIES_SANDBOX_OPEN_LOG";

enum class Awaited : int32_t { Nothing, Time, Lock, Condition, Semaphore, Futex, Once, Thread, Descriptor, Others };

/// Lies in a file that the game maps, so that its parent can tell what a silent game is doing.
struct RunStatus {
    int32_t frame = 0;
    int32_t threadCount = 0;
    int32_t runningThread = 0;  ///< Threads are numbered as they start; the main one is 0.
    Awaited mainThreadAwaits = Awaited::Nothing;
    int32_t isDeadlocked = 0;
};

/// What an engine in the same process shares with the sandbox. Each must live as long as the process.
struct Sharing {
    VirtualClock* clock = nullptr;                    ///< Is set to the sandbox's time, and then replaces its clock.
    uint64_t (*randomUpTo)(uint64_t most) = nullptr;  ///< Replaces its entropy, unless null.
    RunStatus* status = nullptr;                      ///< Is kept up to date, unless null.
};

/// Makes the calling thread the first of the schedule, unless the sandbox has started already.
[[gnu::visibility("default")]] void start();

// Weak, since the dailies library also loads in processes that have no sandbox.

[[gnu::weak, gnu::visibility("default")]] void share(const Sharing& sharing);
/// Runs the other threads until each has ended, or waits for another thread or for a later time.
[[gnu::weak, gnu::visibility("default")]] void settle();

}  // namespace dailies::sandbox
