// A quicker heap for commands that touch tens of megabytes once and exit.
#pragma once

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace dailies::cli {

/// Serves every thread's allocations from large pages, where the system has them. Faulting in small ones takes a
/// quarter of the time of comparing two 1080p pictures. Call it before starting threads.
inline void useLargePages(size_t expectedBytes = 0) {
    constexpr size_t kPage = 4096, kSmallestHeap = 128 << 20, kLargestHeap = 1 << 30;
    constexpr int kSmallestMapping = 32 << 20, kMostMappings = 65536;
    const size_t bytes = std::clamp(expectedBytes / kPage * kPage, kSmallestHeap, kLargestHeap);
    ::mallopt(M_ARENA_MAX, 1);
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, static_cast<int>(bytes + kSmallestHeap));
    void* heap = std::aligned_alloc(kPage, bytes);
    if (heap != nullptr) ::madvise(heap, bytes, MADV_HUGEPAGE);
    std::free(heap);
    // A huge block that does not fit in that heap is mapped apart, so that freeing it leaves no hole.
    ::mallopt(M_MMAP_THRESHOLD, kSmallestMapping);
    ::mallopt(M_MMAP_MAX, kMostMappings);
}

}  // namespace dailies::cli
