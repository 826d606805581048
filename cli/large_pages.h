// A quicker heap for commands that touch tens of megabytes once and exit.
#pragma once

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>

namespace dailies::cli {

/// Serves every thread's allocations from large pages, where the system has them. Faulting in small ones takes a
/// quarter of the time of comparing two 1080p pictures. Call it before starting threads.
inline void useLargePages() {
    constexpr size_t kPage = 4096;
    constexpr int kHeapBytes = 128 << 20, kLargestInHeap = 32 << 20, kUsualMappings = 65536;
    ::mallopt(M_ARENA_MAX, 1);
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, 2 * kHeapBytes);
    void* heap = std::aligned_alloc(kPage, kHeapBytes);
    ::madvise(heap, kHeapBytes, MADV_HUGEPAGE);
    std::free(heap);
    // Huge blocks are still mapped apart, so that growing and freeing them leaves no holes.
    ::mallopt(M_MMAP_THRESHOLD, kLargestInHeap);
    ::mallopt(M_MMAP_MAX, kUsualMappings);
}

}  // namespace dailies::cli
