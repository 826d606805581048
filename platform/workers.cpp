#include "dailies/platform/shared/workers.h"

#include <fmt/core.h>
#include <sched.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <vector>

#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies {
namespace {

/// Repeats the order that oneTBB gives a task and its caller, since ThreadSanitizer cannot see into that library.
class HandOver {
public:
    HandOver() { _started.store(true, std::memory_order_release); }
    ~HandOver() { static_cast<void>(_finished.load(std::memory_order_acquire)); }

    /// Lives on a worker's thread for as long as it works.
    struct Shift {
        explicit Shift(HandOver& from) : handOver(from) {
            static_cast<void>(from._started.load(std::memory_order_acquire));
        }
        ~Shift() { handOver._finished.fetch_add(1, std::memory_order_release); }

        HandOver& handOver;
    };

private:
    std::atomic<bool> _started = false;
    std::atomic<int> _finished = 0;
};

/// Consecutive tasks. It fills a cache line, so that workers on different shares do not slow each other.
struct alignas(64) Share {
    std::atomic<size_t> next;
    size_t end;
};

}  // namespace

struct Workers::Arena {
    explicit Arena(int count) : arena(count) {
        // Left alone, oneTBB starts no more threads than there are processors.
        if (count > processorCount()) limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }

    std::optional<tbb::global_control> limit;
    tbb::task_arena arena;
};

Workers::Workers(int count) : _count(count) {}

Workers::~Workers() = default;

int Workers::countFor(size_t tasks, int64_t nanoseconds) {
    constexpr int64_t kWorthWaking = 50'000, kWorthStarting = 2'000'000;
    _nanosecondsSoFar += nanoseconds;
    if (!_arena && _nanosecondsSoFar < kWorthStarting) return 1;
    return static_cast<int>(std::clamp<int64_t>(std::min<int64_t>(tasks, nanoseconds / kWorthWaking), 1, _count));
}

void Workers::forEach(size_t tasks, int count, const std::function<void(size_t, int)>& run) {
    const OutsideSandbox outside;
    if (count == 1) {
        for (size_t task = 0; task < tasks; ++task) run(task, 0);
        return;
    }
    // Each worker starts on a share of its own, which is the same in every frame and so may still be in its cache. Then
    // it helps with the others.
    std::vector<Share> shares(count);
    for (size_t i = 0; i < shares.size(); ++i) {
        shares[i].next = tasks * i / count;
        shares[i].end = tasks * (i + 1) / count;
    }
    const auto work = [&](int worker) {
        for (int i = 0; i < count; ++i) {
            Share& share = shares[(worker + i) % count];
            // Relaxed, so that taking turns does not order the tasks and hide their races from ThreadSanitizer.
            for (size_t task = 0; (task = share.next.fetch_add(1, std::memory_order_relaxed)) < share.end;)
                run(task, worker);
        }
    };
    if (!_arena) _arena = std::make_unique<Arena>(_count);
    HandOver handOver;
    _arena->arena.execute([&] {
        tbb::task_group group;
        for (int worker = 1; worker < count; ++worker) {
            group.run([&handOver, &work, worker] {
                const HandOver::Shift shift(handOver);
                work(worker);
            });
        }
        group.run_and_wait([&] { work(0); });
    });
}

int processorCount() {
    // Asking oneTBB would load its optional libraries, which takes longer than a small frame.
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1u));
}

int allowedThreads() {
    constexpr int kMaxThreads = 1024;
    const char* const variable = std::getenv("DAILIES_THREADS");
    const std::string_view text = variable ? variable : "";
    if (text.empty()) return processorCount();
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size() || count < 1 || count > kMaxThreads)
        throw std::invalid_argument(
            fmt::format("DAILIES_THREADS is \"{}\", but must be a whole number from 1 to {}", text, kMaxThreads));
    return count;
}

}  // namespace dailies
