// One schedule for a program's threads.
//
// Only the thread that has the turn runs. It passes the turn on when it waits, yields or ends, or has used up its
// slice, which is counted in calls and not in real time. The turn goes to the thread that has been due the longest.
// When none is due, the virtual clock jumps to the next deadline.
#pragma once

#include <pthread.h>

#include <climits>
#include <cstdint>

#include "dailies/golden/game/sandbox/internal/clock.h"
#include "dailies/golden/game/sandbox/shared/sandbox.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::sandbox {

/// How long a thread sleeps when it is found to be polling.
inline constexpr int64_t kNap = 10 * kMillisecond;

/// Any thread may call this. Makes up to `most` of those that wait at `address` due, and returns their number.
int wake(const void* address, int most = INT_MAX);

// The rest is for a thread that `isInside`.

bool isMainThread();
bool isOnlyThread();

/// Counts a call against the slice, so that a loop that polls a lock or the clock lets the others run.
void countCall();
/// Lets the threads that are due run first.
void yield();
void sleepUntil(int64_t deadline, Awaited what = Awaited::Time);

/// Listens at an address from its construction, so that no `wake` is lost before the thread blocks.
class Wait {
public:
    explicit Wait(const void* address);
    ~Wait();
    Wait(const Wait&) = delete;
    Wait& operator=(const Wait&) = delete;

    /// False if the deadline came first. It may also return true for no reason.
    bool block(Awaited what, int64_t deadline);

private:
    OutsideSandbox _outside;
};

/// Calls `attempt` now and after each `wake` at `address`, until it succeeds. False if the deadline came first.
template <class Attempt>
bool retryUntil(int64_t deadline, const void* address, Awaited what, const Attempt& attempt) {
    countCall();
    while (!attempt()) {
        Wait wait(address);
        if (attempt()) break;
        if (!wait.block(what, deadline)) return attempt();
    }
    return true;
}

/// As pthread_create. The new thread is due at once.
int startThread(pthread_t* handle, const pthread_attr_t* attributes, void* (*body)(void*), void* argument);
/// True once the thread has run all of its code, and for one that is not in the schedule.
bool awaitThread(pthread_t handle, int64_t deadline);
/// Has the thread cancel itself in its next turn. False for one that is not in the schedule.
bool cancelThread(pthread_t handle);

}  // namespace dailies::sandbox
