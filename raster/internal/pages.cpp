#include "dailies/raster/internal/pages.h"

#include <sys/mman.h>

#include <new>

namespace dailies::raster {

constexpr size_t kLargePage = size_t{2} << 20;

void preferLargePages(void* memory, size_t bytes) {
    if (std::align(kLargePage, kLargePage, memory, bytes))
        madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
}

void* allocatePages(size_t bytes, size_t usedBytes) {
    constexpr size_t kCacheLine = 64;
    const size_t alignment = usedBytes >= kLargePage ? kLargePage : kCacheLine;
    void* const memory = std::aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
    if (!memory) throw std::bad_alloc();
    preferLargePages(memory, usedBytes);
    return memory;
}

}  // namespace dailies::raster
