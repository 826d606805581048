// A pool of threads, for drawing or decoding that is worth spreading over the processors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

namespace dailies {

class Workers {
public:
    /// No thread starts before there is work for it.
    explicit Workers(int count);
    ~Workers();

    /// How many of them are worth waking for this much work. Starting them must be worth it over all calls.
    int countFor(size_t tasks, int64_t nanoseconds);

    /// Calls `run(task, worker)` for each task, in no fixed order, with `worker` below `count`. No worker runs two at a
    /// time. If a task throws, so does this.
    void forEach(size_t tasks, int count, const std::function<void(size_t task, int worker)>& run);

private:
    struct Arena;

    int _count;
    int64_t _nanosecondsSoFar = 0;
    std::unique_ptr<Arena> _arena;
};

/// The processors that this process may run on.
int processorCount();

/// DAILIES_THREADS, or else `processorCount()`. Throws std::invalid_argument if the variable is not a count.
int allowedThreads();

}  // namespace dailies
