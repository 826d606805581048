// Asking for memory before it is needed.
#pragma once

#include <cstddef>

namespace dailies {

/// Its callers must be inlined too: GCC takes a function that only prefetches for one without effect, and drops it.
template <size_t kBytes>
[[gnu::always_inline]] inline void prefetch(const void* start) {
    constexpr size_t kLine = 64;
    for (size_t offset = 0; offset < kBytes + kLine; offset += kLine)
        __builtin_prefetch(static_cast<const char*>(start) + offset);
}

}  // namespace dailies
