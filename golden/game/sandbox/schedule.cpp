#include "dailies/golden/game/sandbox/internal/schedule.h"

#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "dailies/golden/game/sandbox/internal/entropy.h"
#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/golden/game/sandbox/internal/stall_watch.h"

namespace dailies::sandbox {
namespace {

constexpr int kCallsInASlice = 20'000, kCallsInASwitch = 100;
/// A thread that uses this many slices while no time passes is taken to be polling, and from then on naps after each.
constexpr int kSlicesOfWork = 100;
/// Linux's default timer slack. It keeps a loop of tiny sleeps from holding up the clock.
constexpr int64_t kShortestSleep = 50 * kMicrosecond;

struct Thread;

/// Of the threads that are due at one time, sleepers come first, by number, then the main thread if it slept, then
/// those that were woken, in that order, and last one that is letting the others settle.
struct Appointment {
    static constexpr int64_t kMainSleeper = INT_MAX, kSettler = kNever;

    int64_t time = 0, rank = 0;

    friend bool operator<(const Appointment& a, const Appointment& b) {
        return a.time != b.time ? a.time < b.time : a.rank < b.rank;
    }
};
using Agenda = std::multimap<Appointment, Thread*>;
using Listeners = std::multimap<const void*, Thread*>;

struct Thread {
    Thread() : spareEntry(Agenda{{Appointment(), this}}.extract(Appointment())) {}

    int number = 0;
    pthread_t handle{};
    void* (*body)(void*) = nullptr;
    void* argument = nullptr;

    std::atomic<uint32_t> hasTurn = 0;
    Agenda::node_type spareEntry;  ///< Empty while on the agenda. Reused, since a signal handler may not allocate.
    Agenda::iterator entry;
    std::optional<Listeners::iterator> listening;
    bool wasWoken = false, isCancelled = false;
    int callsLeft = kCallsInASlice, slicesUsed = 0;  ///< Since time last passed.
    bool isPolling = false;
    int roundsOfDestructors = 0;
    StallWatch watch;

    void renewSlices() {
        callsLeft = kCallsInASlice;
        slicesUsed = 0;
    }
};

long futex(std::atomic<uint32_t>& word, int operation, uint32_t value, const timespec* timeout = nullptr) {
    return DAILIES_NEXT(syscall)(SYS_futex, &word, operation | FUTEX_PRIVATE_FLAG, value, timeout);
}

/// Every call needs `lock`.
struct Schedule {
    SpinLock lock;
    Agenda agenda;
    Listeners listeners;
    std::map<pthread_t, Thread*> threads;
    Thread* running = nullptr;
    int threadsStarted = 0;
    int64_t lastRank = Appointment::kMainSleeper;
    pthread_key_t exitKey{};
    RunStatus ownStatus;
    RunStatus* status = &ownStatus;

    void admit(Thread& thread, pthread_t handle) {
        thread.number = threadsStarted++;
        thread.handle = handle;
        threads[handle] = &thread;
        status->threadCount = static_cast<int32_t>(threads.size());
    }

    void appoint(Thread& thread, Appointment when) {
        if (thread.spareEntry.empty()) thread.spareEntry = agenda.extract(thread.entry);
        thread.spareEntry.key() = when;
        thread.entry = agenda.insert(std::move(thread.spareEntry));
    }

    void makeDue(Thread& thread) { appoint(thread, {virtualClock().elapsed(), ++lastRank}); }

    void makeDueAt(Thread& thread, int64_t deadline) {
        if (deadline <= virtualClock().elapsed()) return makeDue(thread);
        if (deadline == kNever) return;
        appoint(thread, {deadline, thread.number == 0 ? Appointment::kMainSleeper : thread.number});
    }

    void stopListening(Thread& thread) {
        if (const auto place = std::exchange(thread.listening, std::nullopt)) listeners.erase(*place);
    }

    void rouse(Thread& thread) {
        stopListening(thread);
        thread.wasWoken = true;
        if (&thread != running) makeDue(thread);
    }

    int wake(const void* address, int most) {
        int count = 0;
        for (auto [next, end] = listeners.equal_range(address); next != end && count < most; ++count)
            rouse(*(next++)->second);
        return count;
    }

    /// With nobody on the agenda, only a thread outside the schedule can end the deadlock.
    void passTurn() {
        const Thread* last = std::exchange(running, agenda.empty() ? nullptr : agenda.begin()->second);
        status->isDeadlocked = running == nullptr;
        if (!running) return;
        running->spareEntry = agenda.extract(agenda.begin());
        virtualClock().advance(std::max<int64_t>(running->spareEntry.key().time - virtualClock().elapsed(), 0));
        stopListening(*running);
        status->runningThread = running->number;
        running->hasTurn.store(1, std::memory_order_release);
        if (running != last) futex(running->hasTurn, FUTEX_WAKE, 1);
    }
};

/// Never destroyed, since threads outlive static objects.
std::atomic<Schedule*> theSchedule = nullptr;
std::atomic<bool> hasReadEnvironment = false;
thread_local Thread* self = nullptr;
thread_local std::atomic<int> stepsOutside = 0;

using Locked = std::unique_lock<SpinLock>;

Schedule& schedule() { return *theSchedule.load(std::memory_order_acquire); }

/// A deadlock is the parent's to report. A program that shares no status has to say so itself.
void abortIfDeadlockedUnseen() {
    const Locked lock(schedule().lock);
    if (!schedule().ownStatus.isDeadlocked || schedule().status != &schedule().ownStatus) return;
    std::fputs("dailies: deadlock: every thread is waiting for another\n", stderr);
    std::abort();
}

void awaitTurn() {
    constexpr timespec kPatience{.tv_sec = 2};
    const int error = errno;
    while (!self->hasTurn.load(std::memory_order_acquire)) {
        if (futex(self->hasTurn, FUTEX_WAIT, 0, &kPatience) != 0 && errno == ETIMEDOUT) abortIfDeadlockedUnseen();
    }
    errno = error;
    if (std::exchange(self->isCancelled, false)) DAILIES_NEXT(pthread_cancel)(::pthread_self());
}

/// Gives up the turn and the lock, and returns in this thread's next turn.
void switchAway(Locked lock, Awaited what) {
    Schedule& all = schedule();
    const int64_t before = virtualClock().elapsed();
    if (self->number == 0) all.status->mainThreadAwaits = what;
    self->hasTurn = 0;
    all.passTurn();
    lock.unlock();
    awaitTurn();
    if (self->number == 0) all.status->mainThreadAwaits = Awaited::Nothing;
    if (virtualClock().elapsed() != before) self->renewSlices();
}

void switchUntil(int64_t deadline, Awaited what) {
    const OutsideSandbox outside;
    Locked lock(schedule().lock);
    schedule().makeDueAt(*self, deadline);
    switchAway(std::move(lock), what);
}

void nap() {
    if (!isOnlyThread()) switchUntil(virtualClock().elapsed() + kNap, Awaited::Others);
}

void countCalls(int calls) {
    self->watch.noteProgress();
    if (isOnlyThread() || (self->callsLeft -= calls) > 0) return;
    self->callsLeft = kCallsInASlice;
    self->isPolling = self->isPolling || ++self->slicesUsed >= kSlicesOfWork;
    self->isPolling ? nap() : switchUntil(0, Awaited::Others);
}

void sampleThread(int /*signal*/, siginfo_t* /*details*/, void* context) {
    if (!self) return;
    self->watch.noteSignal();
    if (!isAlreadyInside()) return;
    const int error = errno;
    if (const OutsideSandbox outside; self->watch.findsStall(context)) nap();
    errno = error;
}

void* runThread(void* thread) {
    {
        const OutsideSandbox outside;
        self = static_cast<Thread*>(thread);
        ::pthread_setspecific(schedule().exitKey, self);
        awaitTurn();
    }
    return self->body(self->argument);
}

/// The destructor of a thread-specific value. It asks to be called again, so as to come after the program's own.
void endThread(void* /*thread*/) {
    Schedule& all = schedule();
    if (++self->roundsOfDestructors < PTHREAD_DESTRUCTOR_ITERATIONS - 1) {
        ::pthread_setspecific(all.exitKey, self);
        return;
    }
    const OutsideSandbox outside;
    const std::unique_ptr<Thread> thread(std::exchange(self, nullptr));
    const Locked lock(all.lock);
    all.threads.erase(thread->handle);
    all.status->threadCount = static_cast<int32_t>(all.threads.size());
    all.wake(thread.get(), INT_MAX);
    all.passTurn();
}

void openSchedule() {
    auto* all = new Schedule;
    ::pthread_key_create(&all->exitKey, endThread);
    ::pthread_setspecific(all->exitKey, self);
    all->admit(*self, ::pthread_self());
    all->running = self;
    theSchedule = all;
}

/// Only the thread that forked lives on in the child.
void restartAfterFork() {
    if (!self) return;
    const OutsideSandbox outside;
    ::pthread_setspecific(schedule().exitKey, nullptr);
    self->watch.noteFork();
    openSchedule();
}

void startWith(uint32_t seed) {
    {
        const OutsideSandbox outside;
        startClock(seed);
        startHeap();
        self = new Thread;
        openSchedule();
        ::pthread_atfork(nullptr, nullptr, restartAfterFork);
    }
    startEntropy(seed);
}

/// Other libraries' initialisers may call before ours has run, and a sanitizer's before there is an environment.
[[gnu::constructor]] void startIfAsked() {
    if (!environ || hasReadEnvironment.exchange(true)) return;
    if (const char* seed = std::getenv(kSeedVariable)) startWith(std::strtoul(seed, nullptr, 10));
}

}  // namespace

void start() {
    startIfAsked();
    if (!theSchedule) startWith(1);
}

void share(const Sharing& sharing) {
    const OutsideSandbox outside;
    const Locked lock(schedule().lock);
    shareClock(*sharing.clock);
    if (sharing.randomUpTo) shareEntropy(sharing.randomUpTo);
    if (!sharing.status) return;
    *sharing.status = *schedule().status;
    schedule().status = sharing.status;
}

void settle() {
    if (!isInside()) return;
    const OutsideSandbox outside;
    Locked lock(schedule().lock);
    self->renewSlices();
    self->watch.noteProgress();
    schedule().appoint(*self, {virtualClock().elapsed(), Appointment::kSettler});
    switchAway(std::move(lock), Awaited::Others);
}

// The count is only read by this thread and its signal handlers, so it needs no locked instruction.
void stepOutside() {
    stepsOutside.store(stepsOutside.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

void stepInside() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    stepsOutside.store(stepsOutside.load(std::memory_order_relaxed) - 1, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (isAlreadyInside() && !isOnlyThread()) self->watch.arm();
}

bool isAlreadyInside() { return self && stepsOutside.load(std::memory_order_relaxed) == 0; }

bool isInside() {
    if (!hasReadEnvironment.load(std::memory_order_relaxed)) startIfAsked();
    return isAlreadyInside();
}

void SpinLock::lock() {
    while (_isHeld.exchange(true, std::memory_order_acquire)) DAILIES_NEXT(sched_yield)();
}

int wake(const void* address, int most) {
    if (!theSchedule) return 0;
    const OutsideSandbox outside;
    const Locked lock(schedule().lock);
    const int count = schedule().wake(address, most);
    if (count > 0 && !schedule().running) schedule().passTurn();
    return count;
}

bool isMainThread() { return self->number == 0; }

bool isOnlyThread() { return schedule().threads.size() == 1; }

void countCall() { countCalls(1); }

void yield() {
    countCalls(kCallsInASwitch);
    switchUntil(0, Awaited::Others);
}

void sleepUntil(int64_t deadline, Awaited what) {
    self->watch.noteProgress();
    if (!isOnlyThread()) deadline = std::max(deadline, virtualClock().elapsed() + kShortestSleep);
    do {
        ::pthread_testcancel();
        switchUntil(deadline, what);
    } while (virtualClock().elapsed() < deadline);
}

Wait::Wait(const void* address) {
    countCalls(kCallsInASwitch);
    const Locked lock(schedule().lock);
    self->wasWoken = false;
    self->listening = schedule().listeners.emplace(address, self);
}

Wait::~Wait() {
    const Locked lock(schedule().lock);
    schedule().stopListening(*self);
}

bool Wait::block(Awaited what, int64_t deadline) {
    Locked lock(schedule().lock);
    if (self->wasWoken) return true;
    schedule().makeDueAt(*self, deadline);
    switchAway(std::move(lock), what);
    return self->wasWoken;
}

int startThread(pthread_t* handle, const pthread_attr_t* attributes, void* (*body)(void*), void* argument) {
    countCall();
    const OutsideSandbox outside;
    struct sigaction sampling {};
    sampling.sa_sigaction = sampleThread;
    sampling.sa_flags = SA_SIGINFO | SA_RESTART;
    ::sigaction(StallWatch::kSignal, &sampling, nullptr);

    auto thread = std::make_unique<Thread>();
    thread->body = body;
    thread->argument = argument;
    if (const int error = DAILIES_NEXT(pthread_create)(handle, attributes, runThread, thread.get())) return error;
    const Locked lock(schedule().lock);
    schedule().admit(*thread, *handle);
    schedule().makeDue(*thread.release());
    return 0;
}

bool awaitThread(pthread_t handle, int64_t deadline) {
    const auto& threads = schedule().threads;
    const auto found = threads.find(handle);
    if (found == threads.end() || found->second == self) return true;
    return retryUntil(deadline, found->second, Awaited::Thread, [&] {
        ::pthread_testcancel();
        return !threads.contains(handle);
    });
}

bool cancelThread(pthread_t handle) {
    const OutsideSandbox outside;
    const Locked lock(schedule().lock);
    const auto found = schedule().threads.find(handle);
    if (found == schedule().threads.end() || found->second == self) return false;
    found->second->isCancelled = true;
    schedule().rouse(*found->second);
    return true;
}

}  // namespace dailies::sandbox
