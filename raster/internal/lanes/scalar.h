// Lanes of width one: the plain meaning of every operation that vector-inl.h offers.
//
// Arithmetic that decides a pixel is written once, in *-inl.h files, against the names below. The reference compiles
// those files with these lanes, and kernels.cpp compiles them again for each instruction set.
#pragma once

#include <bit>
#include <cmath>
#include <cstring>

#include "dailies/raster/internal/lanes/prelude.h"

// These enclose the code of each *-inl.h file.
#define DAILIES_BEGIN_LANES namespace dailies::raster::scalar {
#define DAILIES_END_LANES }

namespace dailies::raster::scalar {

inline constexpr int kLanes = 1;
inline constexpr NativeSet kNativeSet = NativeSet::None;

using Real = float;
using Int = int32_t;
using Mask = bool;

inline bool any(Mask mask) { return mask; }
inline bool all(Mask mask) { return mask; }
inline uint32_t bitsOf(Mask mask) { return mask; }
inline size_t countOf(Mask mask) { return mask; }
inline Mask firstLanes(int count) { return count > 0; }
inline Int laneIndex() { return 0; }

template <class T>
T select(Mask mask, T yes, T no) {
    return mask ? yes : no;
}

/// Gives `b` if either is NaN.
template <class T>
T min(T a, T b) {
    return a < b ? a : b;
}

/// Gives `b` if either is NaN.
template <class T>
T max(T a, T b) {
    return a > b ? a : b;
}

inline Int shiftRightUnsigned(Int value, Int bits) { return static_cast<Int>(static_cast<uint32_t>(value) >> bits); }

inline int32_t lowest(Int value) { return value; }
inline int32_t highest(Int value) { return value; }

using std::abs;
using std::floor;
using std::sqrt;

/// Ties go to the even number. What is out of range gives a value that must not be used.
inline Int nearestInt(Real value) { return static_cast<Int>(std::lrint(value)); }
inline Real round(Real value) { return std::rint(value); }
inline Real toReal(Int value) { return static_cast<Real>(value); }
inline Real asReal(Int bits) { return std::bit_cast<Real>(bits); }
inline Int asInt(Real value) { return std::bit_cast<Int>(value); }

inline Real load(const float* from) { return *from; }
/// As a vector's load does, it may read the bits of floats.
inline Int load(const int32_t* from) {
    Int value = 0;
    std::memcpy(&value, from, sizeof(value));
    return value;
}

inline void store(Real value, float* to) { *to = value; }
inline void store(Int value, int32_t* to) { *to = value; }

/// Moves the chosen lanes to the front.
inline Int compress(Int value, Mask) { return value; }

/// Lane i of the result is lane `from[i]` of `value`.
inline Int permute(Int value, Int /*from*/) { return value; }

/// Each lane takes the first of its group of four.
inline Int firstOfEachFour(Int value) { return value; }

using Offsets = Int;

inline Int load(const Offsets& offsets) { return offsets; }

/// For each lane, the four 32-bit words that start `offset` words after `base`.
inline std::array<Int, 4> gather4(const void* base, Int offset) {
    std::array<Int, 4> words;
    std::memcpy(words.data(), static_cast<const int32_t*>(base) + offset, sizeof(words));
    return words;
}

/// Writes four words for each lane in turn, each lane `stride` words after the last.
inline void scatter4(const std::array<Int, 4>& words, void* to, int /*stride*/) {
    std::memcpy(to, words.data(), sizeof(words));
}

/// An 8-bit colour for each lane.
using Pixels = Rgba8;

inline Pixels unpack(Int word) { return std::bit_cast<Rgba8>(word); }
inline Int pack(Pixels pixels) { return std::bit_cast<Int>(pixels); }

/// a * b / 255, rounded to nearest.
inline uint8_t scale(int a, int b) { return static_cast<uint8_t>((a * b + 127) / 255); }
inline Pixels scale(Pixels a, Pixels b) { return {scale(a.r, b.r), scale(a.g, b.g), scale(a.b, b.b), scale(a.a, b.a)}; }

/// Goes as many 256ths of the way from `a` to `b` as the low byte of `weight` says.
inline Pixels mix(Pixels a, Pixels b, Int weight) {
    const auto channel = [&](int from, int to) {
        return static_cast<uint8_t>(from + (((to - from) * (weight & 255) + 128) >> 8));
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

inline void prefetch(const void*, Int) {}

/// Packed.
inline Int fetchNearest(const Texels& texels, Int offset) { return pack(texels.data[offset]); }

/// The texel at each offset. Those of four lanes must lie within the four texels from the first lane's on.
inline Pixels fetchAdjacent(const Rgba8* base, Int offset) { return base[offset]; }

inline Pixels fetchLinear(const Rgba8* base, Int offset, Int across) {
    return mix(base[offset], base[offset + 1], across);
}

inline Pixels fetchBilinear(const Texels& texels, Int offset, Int across, Int down) {
    return mix(fetchLinear(texels.data, offset, across), fetchLinear(texels.row(1), offset, across), down);
}

/// The alpha of `fetchBilinear`, packed with three zeros. It comes from the texture's AlphaPairs.
inline Int fetchBilinearAlpha(const AlphaPair* pairs, Int offset, Int across, Int down) {
    const AlphaPair left = pairs[offset], right = pairs[offset + 1];
    return pack(
        mix(mix({.a = left.own}, {.a = right.own}, across), mix({.a = left.next}, {.a = right.next}, across), down));
}

}  // namespace dailies::raster::scalar
