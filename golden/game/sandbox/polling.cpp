// The calls that wait for file descriptors, with their time-outs on the virtual clock.
#include <poll.h>
#include <sys/epoll.h>
#include <sys/select.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/golden/game/sandbox/internal/schedule.h"

namespace dailies::sandbox {
namespace {

int64_t deadlineAfterMilliseconds(int milliseconds) {
    return milliseconds < 0 ? kNever : virtualClock().elapsed() + milliseconds * kMillisecond;
}

/// Rounded up; -1 for never.
int millisecondsUntil(int64_t deadline) {
    if (deadline == kNever) return -1;
    const int64_t left = std::max<int64_t>(deadline - virtualClock().elapsed(), 0);
    return static_cast<int>(std::min<int64_t>((left + kMillisecond - 1) / kMillisecond, INT_MAX));
}

/// `poll(milliseconds)` makes the real call. What is awaited may come from another process, which lives in real time,
/// so the main thread spends as much real time here as virtual time.
template <class Poll>
int awaitDescriptors(bool hasDescriptors, int64_t deadline, const Poll& poll) {
    countCall();
    if (isOnlyThread() && (hasDescriptors || deadline == kNever)) {
        const int ready = poll(millisecondsUntil(deadline));
        if (ready == 0) sleepUntil(deadline);
        return ready;
    }
    const auto pollThroughSamples = [&](int milliseconds) {
        const OutsideSandbox outside;
        int ready = poll(milliseconds);
        while (ready < 0 && errno == EINTR) ready = poll(milliseconds);
        return ready;
    };
    while (true) {
        if (const int ready = pollThroughSamples(0); ready != 0 || virtualClock().elapsed() >= deadline) return ready;
        yield();
        const int64_t next = std::min(deadline, virtualClock().elapsed() + kNap);
        if (const int ready = pollThroughSamples(hasDescriptors && isMainThread() ? millisecondsUntil(next) : 0))
            return ready;
        sleepUntil(next, Awaited::Descriptor);
    }
}

}  // namespace
}  // namespace dailies::sandbox

using namespace dailies::sandbox;

DAILIES_REPLACE int poll(pollfd* descriptors, nfds_t count, int timeout) {
    const auto real = [&](int milliseconds) { return DAILIES_NEXT(poll)(descriptors, count, milliseconds); };
    return isInside() ? awaitDescriptors(count > 0, deadlineAfterMilliseconds(timeout), real) : real(timeout);
}

DAILIES_REPLACE int epoll_wait(int set, epoll_event* events, int most, int timeout) {
    const auto real = [&](int milliseconds) { return DAILIES_NEXT(epoll_wait)(set, events, most, milliseconds); };
    return isInside() ? awaitDescriptors(true, deadlineAfterMilliseconds(timeout), real) : real(timeout);
}

DAILIES_REPLACE int select(int count, fd_set* readers, fd_set* writers, fd_set* failures, timeval* timeout) {
    if (!isInside()) return DAILIES_NEXT(select)(count, readers, writers, failures, timeout);
    // Each real call overwrites the sets.
    const std::array sets{readers, writers, failures};
    const size_t bytes = (std::clamp(count, 0, FD_SETSIZE) + CHAR_BIT - 1) / CHAR_BIT;
    std::array<std::array<char, sizeof(fd_set)>, 3> wanted;
    for (size_t i = 0; i < sets.size(); ++i)
        if (sets[i]) std::copy_n(reinterpret_cast<char*>(sets[i]), bytes, wanted[i].data());
    const auto real = [&](int milliseconds) {
        for (size_t i = 0; i < sets.size(); ++i)
            if (sets[i]) std::copy_n(wanted[i].data(), bytes, reinterpret_cast<char*>(sets[i]));
        timeval time{milliseconds / 1000, milliseconds % 1000 * 1000};
        return DAILIES_NEXT(select)(count, readers, writers, failures, milliseconds < 0 ? nullptr : &time);
    };

    const timespec duration = timeout ? timespec{timeout->tv_sec, timeout->tv_usec * kMicrosecond} : timespec{};
    const int ready = awaitDescriptors(count > 0, deadlineAfter(timeout ? &duration : nullptr), real);
    if (ready == 0 && timeout) *timeout = {};
    return ready;
}
