// Calls updates and timers once a frame.
#pragma once

#include <climits>
#include <functional>
#include <memory>
#include <set>
#include <string>

#include "dailies/base/pimpl.h"
#include "dailies/base/ref.h"

namespace cocos2d {

using ccSchedulerFunc = std::function<void(float)>;

/// A frame runs the updates by rising priority, then the timers target by target, then the queued functions.
/// Targets are only keys: the scheduler holds no reference to them.
class Scheduler : public Ref {
public:
    static constexpr int PRIORITY_SYSTEM = INT_MIN;
    static constexpr int PRIORITY_NON_SYSTEM_MIN = INT_MIN + 1;

    Scheduler();
    ~Scheduler() override;

    float getTimeScale() const { return _timeScale; }
    void setTimeScale(float timeScale) { _timeScale = timeScale; }

    void update(float dt);

    /// Calls back `repeat` + 1 times. If the key is already scheduled, its timer restarts with the new times but keeps
    /// its old callback.
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, unsigned int repeat, float delay,
                  bool paused, const std::string& key);
    void schedule(const ccSchedulerFunc& callback, void* target, float interval, bool paused, const std::string& key);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay, bool paused);
    void schedule(SEL_SCHEDULE selector, Ref* target, float interval, bool paused);

    /// Calls `target->update(dt)` every frame.
    template <class T>
    void scheduleUpdate(T* target, int priority, bool paused) {
        schedulePerFrame([target](float dt) { target->update(dt); }, target, priority, paused);
    }

    void unschedule(const std::string& key, void* target);
    void unschedule(SEL_SCHEDULE selector, Ref* target);
    void unscheduleUpdate(void* target);
    void unscheduleAllForTarget(void* target);
    void unscheduleAll() { unscheduleAllWithMinPriority(PRIORITY_SYSTEM); }
    /// Removes every timer, and the updates of at least this priority.
    void unscheduleAllWithMinPriority(int minPriority);

    bool isScheduled(const std::string& key, const void* target) const;
    bool isScheduled(SEL_SCHEDULE selector, const Ref* target) const;

    void pauseTarget(void* target) { setPaused(target, true); }
    void resumeTarget(void* target) { setPaused(target, false); }
    bool isTargetPaused(void* target);
    std::set<void*> pauseAllTargets();
    std::set<void*> pauseAllTargetsWithMinPriority(int minPriority);
    void resumeTargets(const std::set<void*>& targetsToResume);

    /// Runs `function` at the end of the next update. Any thread may call these two.
    void performFunctionInCocosThread(std::function<void()> function);
    void removeAllFunctionsToBePerformedInCocosThread();

    // Older spellings.
    void scheduleSelector(SEL_SCHEDULE selector, Ref* target, float interval, unsigned int repeat, float delay,
                          bool paused) {
        schedule(selector, target, interval, repeat, delay, paused);
    }
    void scheduleSelector(SEL_SCHEDULE selector, Ref* target, float interval, bool paused) {
        schedule(selector, target, interval, paused);
    }
    template <class T>
    void scheduleUpdateForTarget(T* target, int priority, bool paused) {
        scheduleUpdate(target, priority, paused);
    }
    void unscheduleSelector(SEL_SCHEDULE selector, Ref* target) { unschedule(selector, target); }
    void unscheduleUpdateForTarget(Ref* target) { unscheduleUpdate(target); }
    bool isScheduledForTarget(SEL_SCHEDULE selector, Ref* target) const { return isScheduled(selector, target); }

protected:
    void schedulePerFrame(const ccSchedulerFunc& callback, void* target, int priority, bool paused);

    float _timeScale = 1;

private:
    struct State;

    void setPaused(void* target, bool paused);

    dailies::Pimpl<State> _state;
};

}  // namespace cocos2d
