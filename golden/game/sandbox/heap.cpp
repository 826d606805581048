// A heap in which a block's address depends only on which blocks of its size are in use.
//
// Games key sets by pointer, so addresses decide what they draw. The C library's heap lies where the system puts it,
// and remembers every path and variable that passed through it. Here each size class has a region at a fixed address
// and hands out its lowest free slot, so a block that has been freed leaves no trace. What the C library, the dynamic
// linker and dailies' harness allocate for themselves stays in the C library's heap.
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/auxv.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/platform/shared/outside_sandbox.h"

extern "C" [[gnu::visibility("default")]] void* __libc_malloc(size_t size) noexcept;

namespace dailies::sandbox {
namespace {

// Sizes go up in steps of 16 bytes to 1 KB, and then in eight steps to each doubling, to 1 MB.
constexpr size_t kFineStep = 16, kFineClasses = 64, kStepsInADoubling = 8, kSizeClasses = kFineClasses + 80;
constexpr size_t kLargestFine = kFineStep * kFineClasses, kLargestBlock = size_t{1} << 20;

constexpr size_t sizeClassOf(size_t size) {
    const size_t last = std::max<size_t>(size, 1) - 1;
    if (last < kLargestFine) return last / kFineStep;
    const size_t doublings = std::bit_width(last / kLargestFine) - 1;
    const size_t step = (kLargestFine / kStepsInADoubling) << doublings;
    return kFineClasses + doublings * kStepsInADoubling + last / step - kStepsInADoubling;
}

constexpr size_t slotSizeOf(size_t sizeClass) {
    if (sizeClass < kFineClasses) return (sizeClass + 1) * kFineStep;
    const size_t coarse = sizeClass - kFineClasses;
    const size_t step = (kLargestFine / kStepsInADoubling) << (coarse / kStepsInADoubling);
    return (kStepsInADoubling + coarse % kStepsInADoubling + 1) * step;
}
static_assert(slotSizeOf(sizeClassOf(1025)) == 1152 && slotSizeOf(sizeClassOf(2048)) == 2048);
static_assert(sizeClassOf(kLargestBlock) == kSizeClasses - 1 && slotSizeOf(kSizeClasses - 1) == kLargestBlock);

/// Which slots are in use, as a tree of 64-bit words. A leaf's bit is a slot; any other's is a word that is full.
class SlotMap {
public:
    static constexpr size_t kSlots = size_t{1} << 24;

    /// kSlots if none is free.
    size_t lowestFree() const {
        if (_words[0] == kFull) return kSlots;
        size_t node = 0;
        while (node < kWords) node = node * 64 + 1 + std::countr_one(_words[node]);
        return node - kWords;
    }

    bool isUsed(size_t slot) const { return (_words[parentOf(kWords + slot)] & bitOf(kWords + slot)) != 0; }

    void use(size_t slot) {
        size_t node = kWords + slot;
        while (node > 0 && (_words[parentOf(node)] |= bitOf(node)) == kFull) node = parentOf(node);
    }

    void release(size_t slot) {
        for (size_t node = kWords + slot; node > 0; node = parentOf(node)) _words[parentOf(node)] &= ~bitOf(node);
    }

private:
    static constexpr size_t kWords = (kSlots - 1) / 63;
    static constexpr uint64_t kFull = ~uint64_t{0};

    static size_t parentOf(size_t node) { return (node - 1) / 64; }
    static uint64_t bitOf(size_t node) { return uint64_t{1} << (node - 1) % 64; }

    std::array<uint64_t, kWords> _words;
};

/// Only the pages that are touched take memory.
struct Region {
    static constexpr size_t kBytes = size_t{1} << 30, kSlotsOffset = size_t{4} << 20;

    SlotMap map;
    alignas(kSlotsOffset) std::array<std::byte, kBytes - kSlotsOffset> slots;
};
static_assert(sizeof(Region) == Region::kBytes);

/// Clear of where Linux puts programs and mappings, even with the 39-bit addresses of some Arm systems.
constexpr uintptr_t kHeapAddress = uintptr_t{128} << 30;

Region* regions = nullptr;
SpinLock heapLock;
std::array<dl_find_object, 2> systemLibraries;

bool isInOwnHeap(const void* block) {
    return regions && reinterpret_cast<uintptr_t>(block) - kHeapAddress < kSizeClasses * sizeof(Region);
}

size_t sizeClassAt(const void* block) { return (reinterpret_cast<uintptr_t>(block) - kHeapAddress) / sizeof(Region); }

/// Null for a block that belongs in the C library's heap.
void* allocate(size_t size, const void* caller) {
    if (!regions || size > kLargestBlock || !isAlreadyInside()) return nullptr;
    for (const dl_find_object& library : systemLibraries)
        if (caller >= library.dlfo_map_start && caller < library.dlfo_map_end) return nullptr;

    const size_t sizeClass = sizeClassOf(size), slotSize = slotSizeOf(sizeClass);
    Region& region = regions[sizeClass];
    const OutsideSandbox outside;
    const std::lock_guard lock(heapLock);
    const size_t slot = region.map.lowestFree();
    if (slot == SlotMap::kSlots || (slot + 1) * slotSize > region.slots.size()) return nullptr;
    region.map.use(slot);
    return &region.slots[slot * slotSize];
}

void release(void* block) {
    const size_t sizeClass = sizeClassAt(block), slotSize = slotSizeOf(sizeClass);
    Region& region = regions[sizeClass];
    const size_t offset = static_cast<std::byte*>(block) - region.slots.data(), slot = offset / slotSize;
    const OutsideSandbox outside;
    if (const std::lock_guard lock(heapLock);
        offset % slotSize == 0 && slot < SlotMap::kSlots && region.map.isUsed(slot))
        return region.map.release(slot);
    std::fputs("free(): double free or invalid pointer\n", stderr);
    std::abort();
}

decltype(&free) nextFree() { return DAILIES_NEXT(free); }
decltype(&calloc) nextCalloc() { return DAILIES_NEXT(calloc); }
decltype(&realloc) nextRealloc() { return DAILIES_NEXT(realloc); }

}  // namespace

void startHeap() {
    // A sanitizer or another allocator that the program chose keeps the whole heap.
    if (DAILIES_NEXT(malloc) != __libc_malloc) return;
    // NOLINTBEGIN(performance-no-int-to-ptr): the addresses are given as numbers.
    _dl_find_object(reinterpret_cast<void*>(__libc_malloc), &systemLibraries[0]);
    _dl_find_object(reinterpret_cast<void*>(::getauxval(AT_BASE)), &systemLibraries[1]);
    void* const wanted = reinterpret_cast<void*>(kHeapAddress);
    // NOLINTEND(performance-no-int-to-ptr)
    const size_t bytes = kSizeClasses * sizeof(Region);
    constexpr int kFlags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
    if (::mmap(wanted, bytes, PROT_READ | PROT_WRITE, kFlags, -1, 0) != wanted) return;
    ::madvise(wanted, bytes, MADV_NOHUGEPAGE);
    ::madvise(wanted, bytes, MADV_DONTDUMP);
    ::pthread_atfork(nullptr, nullptr, [] { heapLock.unlock(); });
    regions = static_cast<Region*>(wanted);
}

}  // namespace dailies::sandbox

using namespace dailies::sandbox;

DAILIES_REPLACE void* malloc(size_t size) noexcept {
    if (void* block = allocate(size, __builtin_return_address(0))) return block;
    // A lookup frees the state of dlerror, which calls these, so they are found before there can be an error.
    nextFree();
    nextCalloc();
    nextRealloc();
    return DAILIES_NEXT(malloc)(size);
}

DAILIES_REPLACE void* calloc(size_t count, size_t size) noexcept {
    size_t bytes = 0;
    void* block = __builtin_mul_overflow(count, size, &bytes) ? nullptr : allocate(bytes, __builtin_return_address(0));
    return block ? std::memset(block, 0, bytes) : nextCalloc()(count, size);
}

DAILIES_REPLACE void free(void* block) noexcept { isInOwnHeap(block) ? release(block) : nextFree()(block); }

DAILIES_REPLACE size_t malloc_usable_size(void* block) noexcept {
    return isInOwnHeap(block) ? slotSizeOf(sizeClassAt(block)) : DAILIES_NEXT(malloc_usable_size)(block);
}

DAILIES_REPLACE void* realloc(void* block, size_t size) noexcept {
    if (block && !isInOwnHeap(block)) return nextRealloc()(block, size);
    if (block && size == 0) {
        release(block);
        return nullptr;
    }
    if (block && size <= kLargestBlock && sizeClassOf(size) == sizeClassAt(block)) return block;

    void* moved = allocate(size, __builtin_return_address(0));
    if (!moved) moved = nextRealloc()(nullptr, size);
    if (moved && block) {
        std::memcpy(moved, block, std::min(size, slotSizeOf(sizeClassAt(block))));
        release(block);
    }
    return moved;
}
