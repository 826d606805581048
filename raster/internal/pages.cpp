#include "dailies/raster/internal/pages.h"

#include <sys/mman.h>

#include <new>

namespace dailies::raster {

void* allocatePages(size_t bytes, size_t usedBytes) {
    constexpr size_t kCacheLine = 64, kLargePage = size_t{2} << 20;
    const size_t alignment = usedBytes >= kLargePage ? kLargePage : kCacheLine;
    void* const memory = std::aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
    if (!memory) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (usedBytes >= kLargePage) madvise(memory, usedBytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
    return memory;
}

}  // namespace dailies::raster
