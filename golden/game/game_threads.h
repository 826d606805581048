// Keeps a game's own threads in step with the virtual clock.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <set>
#include <thread>

namespace dailies::golden {

/// Before each frame the main loop lets every other thread run until it sleeps or ends, so a thread's work lands on
/// the same frame in every run. One that blocks in any other way is waited for once, briefly, and then left alone.
/// One to a context: `service<GameThreads>()`, first asked for on the main thread.
class GameThreads {
public:
    bool onMainThread() const { return std::this_thread::get_id() == _mainThread; }

    /// A thread's starter calls the first, and the thread itself calls the second with the result.
    uint64_t beforeStart();
    void enter(uint64_t turn);
    void leave();

    /// On the main thread this advances the virtual clock; any other waits for that to happen.
    void sleep(int64_t nanoseconds);
    /// Wakes the threads whose sleep is over, and waits for all to rest. For the main thread.
    void settle();
    /// Holds sleepers while the main thread is waiting for its parent process.
    void setSuspended(bool suspended);

private:
    struct Sleeper {
        int64_t until;
        uint64_t turn;  // Also orders sleepers that are due together.

        friend bool operator<(const Sleeper& a, const Sleeper& b) {
            return a.until != b.until ? a.until < b.until : a.turn < b.turn;
        }
    };

    void awaitRest(std::unique_lock<std::mutex>& lock);

    const std::thread::id _mainThread = std::this_thread::get_id();
    std::mutex _mutex;
    std::condition_variable _changed;
    std::set<uint64_t> _running;
    std::set<Sleeper> _sleepers;
    uint64_t _turns = 0;
    uint64_t _settlings = 0;
    bool _suspended = false;
};

}  // namespace dailies::golden
