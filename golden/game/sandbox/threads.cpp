// The calls that start, yield, join and cancel threads, and the system calls that libstdc++ makes directly.
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdarg>
#include <tuple>

#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/golden/game/sandbox/internal/schedule.h"

namespace dailies::sandbox {
namespace {

using SystemCallArguments = std::array<long, 6>;

template <class Pointee>
Pointee* pointerIn(long argument) {
    return reinterpret_cast<Pointee*>(argument);  // NOLINT(performance-no-int-to-ptr): the kernel's interface.
}

long callSystem(long number, const SystemCallArguments& arguments) {
    return std::apply([&](auto... each) { return DAILIES_NEXT(syscall)(number, each...); }, arguments);
}

/// Returns an error number.
int awaitFutex(uint32_t* word, uint32_t expected, int64_t deadline) {
    Wait wait(word);
    if (std::atomic_ref(*word).load() != expected) return EAGAIN;
    return wait.block(Awaited::Futex, deadline) ? 0 : ETIMEDOUT;
}

/// Futures, atomic waits, latches, semaphores and the guards of static variables all come down to this.
long callFutex(const SystemCallArguments& arguments) {
    auto* word = pointerIn<uint32_t>(arguments[0]);
    const auto operation = static_cast<int>(arguments[1]);
    const auto value = static_cast<uint32_t>(arguments[2]);
    const int command = operation & FUTEX_CMD_MASK;

    if (command == FUTEX_WAKE || command == FUTEX_WAKE_BITSET) {
        const long wokenOutside = callSystem(SYS_futex, arguments);
        const int woken = wake(word, static_cast<int>(std::min<uint32_t>(value, INT_MAX)));
        if (woken > 0 && isInside()) yield();
        return wokenOutside + woken;
    }
    if ((command != FUTEX_WAIT && command != FUTEX_WAIT_BITSET) || !isInside()) return callSystem(SYS_futex, arguments);

    const auto* time = pointerIn<const timespec>(arguments[3]);
    const clockid_t id = (operation & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
    const int error = awaitFutex(word, value, command == FUTEX_WAIT ? deadlineAfter(time) : deadlineAt(id, time));
    if (error == 0) return 0;
    errno = error;
    return -1;
}

int joinThread(pthread_t thread, void** result, int64_t deadline) {
    if (!awaitThread(thread, deadline)) return ETIMEDOUT;
    const OutsideSandbox outside;
    return DAILIES_NEXT(pthread_join)(thread, result);
}

}  // namespace
}  // namespace dailies::sandbox

using namespace dailies::sandbox;

DAILIES_REPLACE int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*body)(void*),
                                   void* argument) noexcept {
    // ThreadSanitizer makes a new thread and its starter wait for each other, so they must both run.
    if (!isInside() || __tsan_init) return DAILIES_NEXT(pthread_create)(thread, attributes, body, argument);
    return startThread(thread, attributes, body, argument);
}

DAILIES_REPLACE int pthread_join(pthread_t thread, void** result) {
    return isInside() ? joinThread(thread, result, kNever) : DAILIES_NEXT(pthread_join)(thread, result);
}

DAILIES_REPLACE int pthread_clockjoin_np(pthread_t thread, void** result, clockid_t id, const timespec* time) {
    if (!isInside()) return DAILIES_NEXT(pthread_clockjoin_np)(thread, result, id, time);
    return joinThread(thread, result, deadlineAt(id, time));
}

DAILIES_REPLACE int pthread_timedjoin_np(pthread_t thread, void** result, const timespec* time) {
    return pthread_clockjoin_np(thread, result, CLOCK_REALTIME, time);
}

DAILIES_REPLACE int pthread_tryjoin_np(pthread_t thread, void** result) noexcept {
    if (!isInside()) return DAILIES_NEXT(pthread_tryjoin_np)(thread, result);
    const int error = joinThread(thread, result, 0);
    return error == ETIMEDOUT ? EBUSY : error;
}

DAILIES_REPLACE int pthread_cancel(pthread_t thread) {
    return isInside() && cancelThread(thread) ? 0 : DAILIES_NEXT(pthread_cancel)(thread);
}

DAILIES_REPLACE int sched_yield() noexcept {
    if (!isInside()) return DAILIES_NEXT(sched_yield)();
    yield();
    return 0;
}

DAILIES_REPLACE long syscall(long number, ...) noexcept {
    SystemCallArguments arguments;
    va_list rest;
    va_start(rest, number);
    for (long& argument : arguments) argument = va_arg(rest, long);
    va_end(rest);

    if (number == SYS_futex) return callFutex(arguments);
    if (number == SYS_clock_gettime)
        return clock_gettime(static_cast<clockid_t>(arguments[0]), pointerIn<timespec>(arguments[1]));
    if (number == SYS_getrandom) return getrandom(pointerIn<void>(arguments[0]), arguments[1], arguments[2]);
    return callSystem(number, arguments);
}
