// Large blocks of memory, which are much quicker to fill and to sample when they lie on large pages.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace dailies::raster {

struct FreePages {
    void operator()(void* memory) const { std::free(memory); }
};

template <class T>
using Pages = std::unique_ptr<T, FreePages>;

/// For memory that is about to be written in full, so that none is wasted.
void preferLargePages(void* memory, size_t bytes);

/// Uninitialised, and aligned to a cache line. Only the first `usedBytes` are sure to be written.
void* allocatePages(size_t bytes, size_t usedBytes);

}  // namespace dailies::raster
