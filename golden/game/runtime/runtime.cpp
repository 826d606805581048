// A game's clock and entropy. The link redirects each function that has a wrapper here.
//
// `rand` and its relatives need none: they are the same on every run once their seeds are.
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <memory>
#include <random>
#include <thread>

#include "dailies/base/context.h"
#include "dailies/base/random_source.h"
#include "dailies/golden/game/game_host.h"
#include "dailies/golden/game/game_threads.h"
#include "dailies/scene/time/virtual_clock.h"

namespace {

using dailies::service;
using dailies::VirtualClock;
using dailies::golden::GameThreads;

constexpr int64_t kSecond = VirtualClock::kSecond;
constexpr int64_t kMicrosecond = 1000;

/// Reading the clock takes a microsecond, so that a loop that waits for it to change comes to an end.
const VirtualClock& readClock() {
    VirtualClock& clock = service<VirtualClock>();
    if (service<GameThreads>().onMainThread()) clock.advance(kMicrosecond);
    return clock;
}

int64_t readClock(clockid_t id) {
    return id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE ? readClock().now() : readClock().elapsed();
}

timespec toTimespec(int64_t nanoseconds) { return {nanoseconds / kSecond, nanoseconds % kSecond}; }

int64_t toNanoseconds(const timespec& time) {
    constexpr int64_t kCentury = int64_t{100} * 365 * 24 * 3600;
    return std::clamp<int64_t>(time.tv_sec, 0, kCentury) * kSecond + time.tv_nsec;
}

int sleepFor(int64_t nanoseconds) {
    service<GameThreads>().sleep(std::max<int64_t>(nanoseconds, 0));
    return 0;
}

void fillRandomly(void* buffer, size_t size) {
    std::generate_n(static_cast<uint8_t*>(buffer), size, [] { return dailies::Random::current().next(); });
}

/// The body of a std::thread, between the calls that tell GameThreads of it.
class AnnouncedThread : public std::thread::_State {
public:
    explicit AnnouncedThread(std::thread::_State_ptr body)
        : _body(std::move(body)), _turn(service<GameThreads>().beforeStart()) {}

    void _M_run() override {
        service<GameThreads>().enter(_turn);
        _body->_M_run();
        _body.reset();
        service<GameThreads>().leave();
    }

private:
    std::thread::_State_ptr _body;
    uint64_t _turn;
};

}  // namespace

extern "C" {

/// Defined by dailies_add_game.
[[gnu::weak]] const char* dailiesGameResources();

/// Runs before the game's own static initialisers, which may already ask for the time.
[[gnu::constructor(101)]] void dailiesAttachGame() {
    dailies::golden::attachGame(dailiesGameResources ? dailiesGameResources() : nullptr);
}

time_t __wrap_time(time_t* result) {
    const time_t seconds = readClock().now() / kSecond;
    if (result) *result = seconds;
    return seconds;
}

int __wrap_gettimeofday(timeval* result, struct timezone* zone) {
    const timespec now = toTimespec(readClock().now());
    if (result) *result = {now.tv_sec, now.tv_nsec / kMicrosecond};
    if (zone) *zone = {};
    return 0;
}

int __wrap_clock_gettime(clockid_t id, timespec* result) {
    *result = toTimespec(readClock(id));
    return 0;
}

int __wrap_timespec_get(timespec* result, int base) {
    *result = toTimespec(readClock().now());
    return base;
}

clock_t __wrap_clock() { return readClock().elapsed() / (kSecond / CLOCKS_PER_SEC); }

unsigned __wrap_sleep(unsigned seconds) { return sleepFor(seconds * kSecond); }

int __wrap_usleep(useconds_t microseconds) { return sleepFor(microseconds * kMicrosecond); }

int __wrap_nanosleep(const timespec* time, timespec* /*remaining*/) { return sleepFor(toNanoseconds(*time)); }

int __wrap_clock_nanosleep(clockid_t id, int flags, const timespec* time, timespec* /*remaining*/) {
    return sleepFor(toNanoseconds(*time) - (flags == TIMER_ABSTIME ? readClock(id) : 0));
}

ssize_t __wrap_getrandom(void* buffer, size_t size, unsigned /*flags*/) {
    fillRandomly(buffer, size);
    return static_cast<ssize_t>(size);
}

int __wrap_getentropy(void* buffer, size_t size) {
    fillRandomly(buffer, size);
    return 0;
}

uint32_t __wrap_arc4random() { return dailies::Random::current().next(); }

uint32_t __wrap_arc4random_uniform(uint32_t bound) {
    return bound == 0 ? 0 : static_cast<uint32_t>(dailies::Random::current().upTo(bound - 1));
}

// The rest are libstdc++'s, under their linker names. A time point is returned as its count of nanoseconds.

/// std::chrono::system_clock::now
int64_t __wrap__ZNSt6chrono3_V212system_clock3nowEv() { return readClock().now(); }

/// std::chrono::steady_clock::now
int64_t __wrap__ZNSt6chrono3_V212steady_clock3nowEv() { return readClock().elapsed(); }

/// std::random_device::operator()
unsigned __wrap__ZNSt13random_device9_M_getvalEv(std::random_device* /*self*/) {
    return dailies::Random::current().next();
}

/// The end of std::thread's constructor.
void __real__ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(
    std::thread* self, std::thread::_State_ptr body, void (*depend)());
void __wrap__ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(
    std::thread* self, std::thread::_State_ptr body, void (*depend)()) {
    __real__ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(
        self, std::make_unique<AnnouncedThread>(std::move(body)), depend);
}

}  // extern "C"
