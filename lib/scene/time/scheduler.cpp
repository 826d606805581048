#include "dailies/scene/time/scheduler.h"

#include <cstring>
#include <mutex>
#include <vector>

#include "dailies/scene/time/internal/roster.h"
#include "dailies/scene/time/internal/timer.h"
#include "dailies/scene/time/internal/update_list.h"

namespace cocos2d {
namespace {

struct TargetTimers {
    dailies::Roster<std::string, dailies::Timer> timers;
    bool paused = false;
};

/// Selectors share the table of named timers: their key is their bytes, after a NUL that no name starts with.
std::string timerKey(SEL_SCHEDULE selector) {
    std::string key(1 + sizeof selector, '\0');
    std::memcpy(&key[1], &selector, sizeof selector);
    return key;
}

void advanceTimers(dailies::Roster<std::string, dailies::Timer>& timers, float dt) {
    timers.serve([&](dailies::Timer& timer) {
        timer.advance(
            dt, [&] { timers.eraseCurrent(); }, [&] { return timers.currentErased(); });
        return true;
    });
}

}  // namespace

struct Scheduler::State {
    dailies::UpdateList updates;
    dailies::Roster<const void*, TargetTimers> targets;
    std::mutex queueMutex;
    std::vector<std::function<void()>> queue;

    /// A target keeps its place in the order while it has timers, or while one of its timers is running.
    void dropIfIdle(const void* target, const TargetTimers& entry) {
        if (entry.timers.empty() && !targets.isServing(entry)) targets.erase(target);
    }

    void removeTimers(const void* target) {
        TargetTimers* entry = targets.find(target);
        if (!entry) return;
        if (targets.isServing(*entry)) {
            entry->timers.clear();
        } else {
            targets.erase(target);
        }
    }

    std::vector<std::function<void()>> takeQueue() {
        const std::scoped_lock lock(queueMutex);
        return std::exchange(queue, {});
    }
};

Scheduler::Scheduler() : _state(std::make_unique<State>()) {}

Scheduler::~Scheduler() {
    // A callback may own a node, whose destructor comes back here.
    unscheduleAll();
    removeAllFunctionsToBePerformedInCocosThread();
}

void Scheduler::update(float dt) {
    dt *= _timeScale;
    _state->updates.run(dt);
    _state->targets.serve([dt](TargetTimers& entry) {
        if (!entry.paused) advanceTimers(entry.timers, dt);
        return !entry.timers.empty();
    });
    for (const auto& function : _state->takeQueue()) function();
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned int repeat,
                         float delay, bool paused, const std::string& key) {
    if (!callback) return;
    const auto [entry, newTarget] = _state->targets.findOrAdd(target);
    if (newTarget) entry.paused = paused;
    const auto [timer, newTimer] = entry.timers.findOrAdd(key);
    if (newTimer) timer.callback = callback;
    timer.restart(interval, repeat, delay);
}

void Scheduler::schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused,
                         const std::string& key) {
    schedule(callback, target, interval, CC_REPEAT_FOREVER, 0, paused, key);
}

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay,
                         bool paused) {
    if (!selector || !target) return;
    schedule([target, selector](float dt) { (target->*selector)(dt); }, target, interval, repeat, delay, paused,
             timerKey(selector));
}

void Scheduler::schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
    schedule(selector, target, interval, CC_REPEAT_FOREVER, 0, paused);
}

void Scheduler::schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused) {
    _state->updates.add(callback, target, priority, paused);
}

void Scheduler::unschedule(const std::string& key, void* target) {
    if (TargetTimers* entry = _state->targets.find(target)) entry->timers.erase(key);
    // Destroying the callback may have removed the target.
    if (const TargetTimers* entry = _state->targets.find(target)) _state->dropIfIdle(target, *entry);
}

void Scheduler::unschedule(SEL_SCHEDULE selector, Ref* target) { unschedule(timerKey(selector), target); }

void Scheduler::unscheduleUpdate(void* target) { _state->updates.remove(target); }

void Scheduler::unscheduleAllForTarget(void* target) {
    _state->removeTimers(target);
    _state->updates.remove(target);
}

void Scheduler::unscheduleAllWithMinPriority(int minPriority) {
    // As in the engine, a target with timers loses its update too, whatever the priority.
    for (const void* target : _state->targets.keys()) unscheduleAllForTarget(const_cast<void*>(target));
    for (void* target : _state->updates.targetsFrom(minPriority)) _state->updates.remove(target);
}

bool Scheduler::isScheduled(const std::string& key, const void* target) const {
    const TargetTimers* entry = _state->targets.find(target);
    return entry && entry->timers.find(key);
}

bool Scheduler::isScheduled(SEL_SCHEDULE selector, const Ref* target) const {
    return isScheduled(timerKey(selector), target);
}

void Scheduler::setPaused(void* target, bool paused) {
    if (TargetTimers* entry = _state->targets.find(target)) entry->paused = paused;
    if (auto* update = _state->updates.find(target)) update->paused = paused;
}

bool Scheduler::isTargetPaused(void* target) {
    if (const TargetTimers* entry = _state->targets.find(target)) return entry->paused;
    const auto* update = _state->updates.find(target);
    return update && update->paused;
}

std::set<void*> Scheduler::pauseAllTargetsWithMinPriority(int minPriority) {
    std::set<void*> paused;
    for (const void* target : _state->targets.keys()) {
        _state->targets.find(target)->paused = true;
        paused.insert(const_cast<void*>(target));
    }
    for (void* target : _state->updates.targetsFrom(minPriority)) {
        _state->updates.find(target)->paused = true;
        paused.insert(target);
    }
    return paused;
}

void Scheduler::resumeTargets(const std::set<void*>& targetsToResume) {
    for (void* target : targetsToResume) resumeTarget(target);
}

void Scheduler::performFunctionInCocosThread(std::function<void()> function) {
    if (!function) return;
    const std::scoped_lock lock(_state->queueMutex);
    _state->queue.push_back(std::move(function));
}

void Scheduler::removeAllFunctionsToBePerformedInCocosThread() { _state->takeQueue(); }

std::set<void*> Scheduler::pauseAllTargets() { return pauseAllTargetsWithMinPriority(PRIORITY_SYSTEM); }

}  // namespace cocos2d
