// The hashes of recordings. Goldens store their results, so a change here needs a new version of the record.
#pragma once

#include <cstdint>

namespace dailies::golden {

/// Folds one more value into a hash.
constexpr uint64_t mixed(uint64_t hash, uint64_t value) {
    const uint64_t product = (hash ^ value ^ 0x5851'f42d'4c95'7f2d) * 0x9e37'79b9'7f4a'7c15;
    return product ^ product >> 29;
}

/// Every bit of the result depends on all of the hash.
constexpr uint32_t folded(uint64_t hash) { return static_cast<uint32_t>(mixed(hash, 0) >> 32); }

/// It is odd, so that multiplying by it loses nothing.
constexpr uint32_t weightOf(uint64_t key) { return folded(mixed(key, 1)) | 1; }

/// A frame's time is its place in its step, so that a step that takes longer does not shift the others.
constexpr uint64_t timeKey(uint64_t step, uint64_t offset) { return mixed(step << 32 | offset, 2); }

}  // namespace dailies::golden
