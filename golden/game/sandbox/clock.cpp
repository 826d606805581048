// The calls that read the time or let it pass.
#include "dailies/golden/game/sandbox/internal/clock.h"

#include <sys/time.h>
#include <threads.h>
#include <unistd.h>

#include <algorithm>

#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/golden/game/sandbox/internal/schedule.h"

namespace dailies::sandbox {
namespace {

constexpr int64_t kSecond = VirtualClock::kSecond;

constinit VirtualClock ownClock;
VirtualClock* clockInUse = &ownClock;

/// What clock `id` showed when the virtual clock started.
int64_t originOf(clockid_t id) {
    const bool isCalendar = id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE;
    return isCalendar ? clockInUse->now() - clockInUse->elapsed() : 0;
}

int64_t offsetBy(const timespec* time, int64_t offset) {
    int64_t sum = 0;
    if (!time || __builtin_mul_overflow(std::max<int64_t>(time->tv_sec, 0), kSecond, &sum)) return kNever;
    if (__builtin_add_overflow(sum, time->tv_nsec + offset, &sum) || sum > kNever / 2) return kNever;
    return sum;
}

int sleepFor(const timespec& duration) {
    sleepUntil(deadlineAfter(&duration));
    return 0;
}

}  // namespace

void startClock(uint32_t seed) {
    // Games seed their own generators from the clock, so that follows the seed as well.
    ownClock.setStart(VirtualClock::kDefaultStart + (int64_t{seed} - 1) * kSecond);
}

VirtualClock& virtualClock() { return *clockInUse; }

void shareClock(VirtualClock& clock) {
    clock.setStart(originOf(CLOCK_REALTIME));
    clock.advance(clockInUse->elapsed() - clock.elapsed());
    clockInUse = &clock;
}

timespec readClock(clockid_t id) {
    countCall();
    // A loop that waits for the clock to change must come to an end. On other threads, their slice ends it.
    if (isMainThread()) clockInUse->advance(kMicrosecond);
    const int64_t time = originOf(id) + clockInUse->elapsed();
    return {time / kSecond, time % kSecond};
}

int64_t deadlineAt(clockid_t id, const timespec* time) { return offsetBy(time, -originOf(id)); }

int64_t deadlineAfter(const timespec* duration) { return offsetBy(duration, clockInUse->elapsed()); }

}  // namespace dailies::sandbox

using namespace dailies::sandbox;

DAILIES_REPLACE time_t time(time_t* result) noexcept {
    if (!isInside()) return DAILIES_NEXT(time)(result);
    const time_t seconds = readClock(CLOCK_REALTIME).tv_sec;
    if (result) *result = seconds;
    return seconds;
}

DAILIES_REPLACE int gettimeofday(timeval* result, void* zone) noexcept {
    if (!isInside()) return DAILIES_NEXT(gettimeofday)(result, zone);
    const timespec now = readClock(CLOCK_REALTIME);
    // The header forbids null, and so lets the compiler drop a plain test, but the kernel takes it.
    if (timeval* volatile wanted = result) *wanted = {now.tv_sec, now.tv_nsec / kMicrosecond};
    if (zone) *static_cast<struct timezone*>(zone) = {};
    return 0;
}

DAILIES_REPLACE int clock_gettime(clockid_t id, timespec* result) noexcept {
    // AddressSanitizer reads this clock with its heap locked, and starting the sandbox would wait for that heap.
    const bool mayComeFromHeap = __asan_init != nullptr && id == CLOCK_MONOTONIC;
    if (!(mayComeFromHeap ? isAlreadyInside() : isInside())) return DAILIES_NEXT(clock_gettime)(id, result);
    *result = readClock(id);
    return 0;
}

DAILIES_REPLACE int timespec_get(timespec* result, int base) noexcept {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, result) == 0 ? base : 0;
}

DAILIES_REPLACE clock_t clock() noexcept {
    if (!isInside()) return DAILIES_NEXT(clock)();
    const timespec used = readClock(CLOCK_PROCESS_CPUTIME_ID);
    return used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / (kSecond / CLOCKS_PER_SEC);
}

DAILIES_REPLACE unsigned sleep(unsigned seconds) {
    return isInside() ? sleepFor({seconds, 0}) : DAILIES_NEXT(sleep)(seconds);
}

DAILIES_REPLACE int usleep(useconds_t microseconds) {
    return isInside() ? sleepFor({0, microseconds * kMicrosecond}) : DAILIES_NEXT(usleep)(microseconds);
}

DAILIES_REPLACE int nanosleep(const timespec* duration, timespec* remaining) {
    return isInside() ? sleepFor(*duration) : DAILIES_NEXT(nanosleep)(duration, remaining);
}

DAILIES_REPLACE int thrd_sleep(const timespec* duration, timespec* remaining) {
    return isInside() ? sleepFor(*duration) : DAILIES_NEXT(thrd_sleep)(duration, remaining);
}

DAILIES_REPLACE int clock_nanosleep(clockid_t id, int flags, const timespec* time, timespec* remaining) {
    if (!isInside()) return DAILIES_NEXT(clock_nanosleep)(id, flags, time, remaining);
    sleepUntil(flags == TIMER_ABSTIME ? deadlineAt(id, time) : deadlineAfter(time));
    return 0;
}
