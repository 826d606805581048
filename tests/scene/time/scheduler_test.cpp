#include "dailies/scene/time/scheduler.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace dailies::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Ticker {
    std::function<void(float)> update;
};

class SchedulerTest : public testing::Test {
protected:
    /// What was called during one update.
    std::vector<std::string> frame(float dt = 0.25f) {
        scheduler.update(dt);
        return std::exchange(calls, {});
    }
    std::function<void(float)> saying(const std::string& word) {
        return [this, word](float) { calls.push_back(word); };
    }

    cocos2d::Scheduler scheduler;
    std::vector<std::string> calls;
    int target = 0, otherTarget = 0;
};

TEST_F(SchedulerTest, RunsUpdatesByPriorityThenTimersThenQueuedFunctions) {
    Ticker late{saying("late")}, early{saying("early")}, alsoLate{saying("also late")};
    scheduler.schedule(saying("timer"), &target, 0, false, "timer");
    frame();
    scheduler.performFunctionInCocosThread([&] { calls.emplace_back("queued"); });
    scheduler.scheduleUpdate(&late, 3, false);
    scheduler.scheduleUpdate(&alsoLate, 3, false);
    scheduler.scheduleUpdate(&early, -3, false);
    EXPECT_THAT(frame(), ElementsAre("early", "late", "also late", "timer", "queued"));
}

TEST_F(SchedulerTest, TimerSpendsAFrameStartingAndCatchesUpToItsLastCall) {
    std::vector<float> reported;
    scheduler.schedule([&](float dt) { reported.push_back(dt); }, &target, 0.5f, 2, 0.75f, false, "key");
    frame(100);
    EXPECT_THAT(reported, IsEmpty());
    frame(100);
    EXPECT_THAT(reported, ElementsAre(0.75f, 0.5f, 0.5f));
    EXPECT_FALSE(scheduler.isScheduled("key", &target));
}

TEST_F(SchedulerTest, LiveKeyKeepsItsOldCallback) {
    scheduler.schedule(saying("old"), &target, 10, false, "key");
    scheduler.schedule(saying("new"), &target, 0.25f, false, "key");
    frame();
    EXPECT_THAT(frame(), ElementsAre("old"));
}

TEST_F(SchedulerTest, LastCallMayScheduleItsOwnKeyAgain) {
    const auto again = [&](float) { scheduler.schedule(saying("second"), &target, 0, 0, 0, false, "key"); };
    scheduler.schedule(again, &target, 0, 0, 0, false, "key");
    frame();
    EXPECT_THAT(frame(), IsEmpty());
    EXPECT_THAT(frame(), ElementsAre("second"));
}

TEST_F(SchedulerTest, CallbackMayRemoveItselfAndWhatComesNext) {
    const auto purge = [&, word = std::string(100, 'x')](float) {
        scheduler.unscheduleAll();
        calls.push_back(word.substr(0, 1));
    };
    scheduler.schedule(purge, &target, 0.125f, false, "purge");
    scheduler.schedule(saying("sibling"), &target, 0, false, "sibling");
    scheduler.schedule(saying("other"), &otherTarget, 0, false, "other");
    frame();
    EXPECT_THAT(frame(), ElementsAre("x"));
    EXPECT_THAT(frame(), IsEmpty());
}

TEST_F(SchedulerTest, PausedTargetLosesNoTime) {
    scheduler.schedule(saying("due"), &target, 0.5f, false, "key");
    frame();
    frame();
    scheduler.pauseTarget(&target);
    EXPECT_THAT(frame(10), IsEmpty());
    scheduler.resumeTarget(&target);
    EXPECT_THAT(frame(), ElementsAre("due"));
}

TEST_F(SchedulerTest, IntervalTooSmallToSubtractDoesNotHang) {
    scheduler.schedule(saying("tick"), &target, 1e-30f, false, "key");
    frame();
    EXPECT_THAT(frame(), ElementsAre("tick"));
}

TEST_F(SchedulerTest, GoesOnAfterACallbackThrows) {
    const auto failOnce = [failed = false](float) mutable {
        if (!std::exchange(failed, true)) throw std::runtime_error("once");
    };
    Ticker failing{failOnce}, steady{saying("update")};
    scheduler.scheduleUpdate(&failing, 0, false);
    scheduler.scheduleUpdate(&steady, 1, false);
    scheduler.schedule(failOnce, &target, 0, false, "failing");
    scheduler.schedule(saying("timer"), &target, 0, false, "steady");

    EXPECT_THROW(frame(), std::runtime_error);
    EXPECT_THAT(frame(), ElementsAre("update"));
    EXPECT_THROW(frame(), std::runtime_error);
    calls.clear();
    EXPECT_THAT(frame(), ElementsAre("update", "timer"));
}

TEST_F(SchedulerTest, TensOfThousandsOfTimersFireInOrder) {
    constexpr int kTimers = 20'000;
    int next = 0;
    for (int i = 0; i < kTimers; ++i) {
        scheduler.schedule([&next, i](float) { next += i == next ? 1 : 0; }, &target, 0, 0, 0, false,
                           std::to_string(i));
    }
    frame();
    frame();
    EXPECT_EQ(next, kTimers);
}

}  // namespace
}  // namespace dailies::tests
