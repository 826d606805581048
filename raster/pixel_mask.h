// Sets of neighbouring pixels in one row, as the bits of a word.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace dailies::raster {

/// Rows are cut into segments of this many pixels.
inline constexpr int kSegmentWidth = 64;

/// Bit 0 is the leftmost pixel of a segment.
using PixelMask = uint64_t;
inline constexpr PixelMask kWholeSegment = ~PixelMask{0};

template <class T>
using PerPixel = std::array<T, kSegmentWidth>;

inline int pixelCountOf(PixelMask mask) { return __builtin_popcountll(mask); }
/// The mask must not be empty.
inline int firstPixelOf(PixelMask mask) { return __builtin_ctzll(mask); }
/// The mask must not be empty.
inline int lastPixelOf(PixelMask mask) { return kSegmentWidth - 1 - __builtin_clzll(mask); }

/// The pixels from `first` up to, but not including, `end`. Either may lie outside the segment.
inline PixelMask pixelsBetween(int first, int end) {
    first = std::max(first, 0);
    end = std::min(end, kSegmentWidth);
    return first < end ? kWholeSegment >> (kSegmentWidth - (end - first)) << first : 0;
}

/// Calls `visit(first, end)` for each run of pixels without a gap.
template <class Visit>
void forEachRunOf(PixelMask mask, const Visit& visit) {
    while (mask != 0) {
        // Adding the lowest bit carries through the first run, and sets the bit after it.
        const PixelMask carried = mask + (mask & -mask);
        visit(firstPixelOf(mask), carried == 0 ? kSegmentWidth : firstPixelOf(carried));
        mask &= carried;
    }
}

/// The pixels are worked on in groups of this many, in loops of a fixed length that a compiler can vectorise.
inline constexpr size_t kPixelsPerGroup = 16;

/// Calls `visit(first)` for each group that holds a pixel of `mask`.
template <class Visit>
void forEachGroupOf(PixelMask mask, const Visit& visit) {
    for (size_t first = 0; first < kSegmentWidth; first += kPixelsPerGroup)
        if (static_cast<uint16_t>(mask >> first) != 0) visit(first);
}

/// Those of `among` for which `test(pixel)` holds. The test must also be safe for the other pixels of the segment.
template <class Test>
PixelMask pixelsWhere(PixelMask among, const Test& test) {
    PixelMask found = 0;
    forEachGroupOf(among, [&](size_t first) {
        std::array<uint8_t, kPixelsPerGroup> flags;
        for (size_t i = 0; i < kPixelsPerGroup; ++i) flags[i] = test(first + i) ? 1 : 0;
        std::array<uint64_t, 2> halves;
        std::memcpy(halves.data(), flags.data(), sizeof(halves));
        // The product has the lowest bit of each of the eight bytes in its top byte.
        constexpr uint64_t kGatherBits = 0x0102040810204080;
        found |= (halves[0] * kGatherBits >> 56 | (halves[1] * kGatherBits >> 56) << 8) << first;
    });
    return found & among;
}

}  // namespace dailies::raster
