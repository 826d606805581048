#include "dailies/platform/shared/pages.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <new>

namespace dailies {
namespace {

constexpr size_t kLargePage = size_t{2} << 20;

/// Render targets are made anew in every frame, and fresh pages cost more than drawing into them does.
class SpareBlocks {
public:
    static SpareBlocks& instance() {
        // Textures in static variables are freed after any static object here would be.
        static SpareBlocks& blocks = *new SpareBlocks;
        return blocks;
    }

    /// Null if there is none of this size.
    void* take(size_t bytes) {
        const std::lock_guard lock(_mutex);
        const auto found = std::ranges::find(_blocks, bytes, &Block::bytes);
        if (found == _blocks.end()) return nullptr;
        void* const memory = found->memory;
        _bytes -= bytes;
        _blocks.erase(found);
        return memory;
    }

    void keep(void* memory, size_t bytes) {
        const std::lock_guard lock(_mutex);
        _blocks.push_front({memory, bytes});
        for (_bytes += bytes; _bytes > kMostBytes; _blocks.pop_back()) {
            _bytes -= _blocks.back().bytes;
            std::free(_blocks.back().memory);
        }
    }

private:
    /// Enough for a few passes at 1080p.
    static constexpr size_t kMostBytes = size_t{96} << 20;

    struct Block {
        void* memory;
        size_t bytes;
    };

    std::mutex _mutex;
    std::deque<Block> _blocks;  ///< The latest first, as it may still be in the cache.
    size_t _bytes = 0;
};

bool isWorthKeeping(size_t bytes) { return bytes >= kLargePage / 4; }

}  // namespace

void FreePages::operator()(void* memory) const {
    isWorthKeeping(bytes) ? SpareBlocks::instance().keep(memory, bytes) : std::free(memory);
}

void preferLargePages(void* memory, size_t bytes) {
    if (std::align(kLargePage, kLargePage, memory, bytes))
        madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
}

Pages<void> allocateBytes(size_t bytes, size_t usedBytes) {
    if (void* const spare = isWorthKeeping(bytes) ? SpareBlocks::instance().take(bytes) : nullptr)
        return {spare, {bytes}};
    constexpr size_t kCacheLine = 64;
    const size_t alignment = usedBytes >= kLargePage ? kLargePage : kCacheLine;
    void* const memory = std::aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
    if (!memory) throw std::bad_alloc();
    preferLargePages(memory, usedBytes);
    return {memory, {bytes}};
}

}  // namespace dailies
