// Large blocks of memory, which are much quicker to fill and to sample when they lie on large pages.
#pragma once

#include <cstddef>
#include <memory>

namespace dailies {

struct FreePages {
    size_t bytes = 0;

    void operator()(void* memory) const;
};

template <class T>
using Pages = std::unique_ptr<T, FreePages>;

/// For memory that is about to be written in full, so that none is wasted.
void preferLargePages(void* memory, size_t bytes);

/// Uninitialised, and aligned to a cache line. Only the first `usedBytes` are sure to be written.
Pages<void> allocateBytes(size_t bytes, size_t usedBytes);

template <class T>
Pages<T> allocatePages(size_t bytes, size_t usedBytes) {
    return {static_cast<T*>(allocateBytes(bytes, usedBytes).release()), FreePages{bytes}};
}

}  // namespace dailies
