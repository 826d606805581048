#include "dailies/golden/game/game_threads.h"

#include <chrono>

#include "dailies/base/context.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::golden {
namespace {

/// How long either side waits for the other before concluding that it is blocked.
constexpr std::chrono::seconds kPatience{1};

thread_local uint64_t currentTurn = 0;

}  // namespace

uint64_t GameThreads::beforeStart() {
    const std::scoped_lock lock(_mutex);
    _running.insert(++_turns);
    return _turns;
}

void GameThreads::enter(uint64_t turn) { currentTurn = turn; }

void GameThreads::leave() {
    const std::scoped_lock lock(_mutex);
    _running.erase(currentTurn);
    _changed.notify_all();
}

void GameThreads::sleep(int64_t nanoseconds) {
    VirtualClock& clock = service<VirtualClock>();
    if (onMainThread()) {
        clock.advance(nanoseconds);
        return settle();
    }

    std::unique_lock lock(_mutex);
    if (currentTurn == 0) currentTurn = ++_turns;
    const Sleeper self{clock.elapsed() + std::max<int64_t>(nanoseconds, 1), currentTurn};
    _running.erase(currentTurn);
    _sleepers.insert(self);
    _changed.notify_all();
    const auto patience = std::max<std::chrono::nanoseconds>(kPatience, std::chrono::nanoseconds(nanoseconds));
    for (uint64_t settlings = _settlings;
         !_changed.wait_for(lock, patience, [&] { return !_sleepers.contains(self); });) {
        // No frame has begun for all that time, so the main thread is probably joining this one.
        if (!_suspended && std::exchange(settlings, _settlings) == _settlings) _sleepers.erase(self);
    }
}

void GameThreads::awaitRest(std::unique_lock<std::mutex>& lock) {
    if (!_changed.wait_for(lock, kPatience, [this] { return _running.empty(); })) _running.clear();
}

void GameThreads::settle() {
    const int64_t now = service<VirtualClock>().elapsed();
    std::unique_lock lock(_mutex);
    ++_settlings;
    awaitRest(lock);
    // One at a time, so that they do not race each other.
    while (!_sleepers.empty() && _sleepers.begin()->until <= now) {
        _running.insert(_sleepers.extract(_sleepers.begin()).value().turn);
        _changed.notify_all();
        awaitRest(lock);
    }
}

void GameThreads::setSuspended(bool suspended) {
    const std::scoped_lock lock(_mutex);
    _suspended = suspended;
    ++_settlings;
}

}  // namespace dailies::golden
