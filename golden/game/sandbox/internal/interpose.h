// How the sandbox stands in front of the C library, and reaches it.
#pragma once

#include <dlfcn.h>

#include <atomic>

/// Starts the definition of a function that replaces the library's.
#define DAILIES_REPLACE extern "C" [[gnu::visibility("default")]]

/// The definition of `function` that would be used without the sandbox.
#define DAILIES_NEXT(function)                                 \
    reinterpret_cast<decltype(&(function))>([] {               \
        static std::atomic<void*> found;                       \
        return ::dailies::sandbox::findNext(#function, found); \
    }())

/// Null unless the program was built with ThreadSanitizer.
extern "C" [[gnu::weak, gnu::visibility("default")]] void __tsan_init();
/// The same for AddressSanitizer.
extern "C" [[gnu::weak, gnu::visibility("default")]] void __asan_init();

namespace dailies::sandbox {

inline void* findNext(const char* name, std::atomic<void*>& found) {
    if (!found.load(std::memory_order_relaxed)) found.store(::dlsym(RTLD_NEXT, name), std::memory_order_relaxed);
    return found.load(std::memory_order_relaxed);
}

/// Whether the calling thread is in the schedule, and not outside the sandbox for the moment.
/// If it is not, a replaced function must behave as the real one.
bool isInside();
/// The same, but never starts the sandbox.
bool isAlreadyInside();

/// Guards the sandbox's own data from the threads that run freely. Hold it only outside the sandbox.
class SpinLock {
public:
    void lock();
    void unlock() { _isHeld.store(false, std::memory_order_release); }

private:
    std::atomic<bool> _isHeld = false;
};

/// The parts that `start` starts.
void startClock(uint32_t seed);
void startEntropy(uint32_t seed);
void startHeap();

}  // namespace dailies::sandbox
