// Lanes as wide as the instruction set being compiled. scalar.h says what each operation means.
//
// Include this before any other *-inl.h file, so that those get these lanes too. Their include guards open again
// whenever DAILIES_LANES_TOGGLE flips, which it does for each instruction set.
#if defined(DAILIES_LANES_VECTOR_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_LANES_VECTOR_INL_H
#undef DAILIES_LANES_VECTOR_INL_H
#else
#define DAILIES_LANES_VECTOR_INL_H
#endif

#include <hwy/highway.h>

#include "dailies/raster/internal/lanes/prelude.h"

#define DAILIES_VECTOR_LANES

// These enclose the code of each *-inl.h file.
// clang-format off
#define DAILIES_BEGIN_LANES HWY_BEFORE_NAMESPACE(); namespace dailies::raster::HWY_NAMESPACE { namespace {
#define DAILIES_END_LANES } } HWY_AFTER_NAMESPACE();
// clang-format on

DAILIES_BEGIN_LANES

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr int kLanes = HWY_LANES(int32_t);
static_assert(kLanes % 4 == 0 && kLanes <= kMaxLanes);
// NOLINTBEGIN(misc-redundant-expression): each target is compared with itself once.
inline constexpr NativeSet kNativeSet = HWY_TARGET == HWY_AVX3   ? NativeSet::Avx512
                                        : HWY_TARGET == HWY_AVX2 ? NativeSet::Avx2
                                                                 : NativeSet::None;
// NOLINTEND(misc-redundant-expression)

using RealTag = hn::FixedTag<float, kLanes>;
using IntTag = hn::FixedTag<int32_t, kLanes>;
using ShortTag = hn::FixedTag<int16_t, 2 * kLanes>;
using UnsignedShortTag = hn::FixedTag<uint16_t, 2 * kLanes>;
using ByteTag = hn::FixedTag<uint8_t, 4 * kLanes>;

/// Highway's vector, but a number converts to it, so that formulas read the same as in scalar code.
template <class Tag>
struct alignas(4 * kLanes) Lanes {
    // GCC 12 keeps a const local struct in memory unless it has a mutable member.
    mutable hn::Vec<Tag> raw;

    Lanes() = default;
    DAILIES_INLINE Lanes(hn::Vec<Tag> vector) : raw(vector) {}
    template <std::same_as<hn::TFromD<Tag>> Number>
    DAILIES_INLINE Lanes(Number number) : raw(hn::Set(Tag(), number)) {}
};

using Real = Lanes<RealTag>;
using Int = Lanes<IntTag>;

struct Mask {
    mutable hn::Mask<IntTag> raw;
};

DAILIES_INLINE Mask operator&&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
DAILIES_INLINE Mask operator||(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
DAILIES_INLINE Mask operator!(Mask a) { return {hn::Not(a.raw)}; }
DAILIES_INLINE bool any(Mask mask) { return !hn::AllFalse(IntTag(), mask.raw); }
DAILIES_INLINE bool all(Mask mask) { return hn::AllTrue(IntTag(), mask.raw); }
DAILIES_INLINE Int laneIndex() {
    static constexpr int32_t kIndices[kMaxLanes] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return hn::LoadU(IntTag(), kIndices);
}

DAILIES_INLINE uint32_t bitsOf(Mask mask) {
    uint64_t bits = 0;
    hn::StoreMaskBits(IntTag(), mask.raw, reinterpret_cast<uint8_t*>(&bits));
    return static_cast<uint32_t>(bits);
}

DAILIES_INLINE size_t countOf(Mask mask) { return hn::CountTrue(IntTag(), mask.raw); }

DAILIES_INLINE Int operator+(Int a, Int b) { return hn::Add(a.raw, b.raw); }
DAILIES_INLINE Int operator-(Int a, Int b) { return hn::Sub(a.raw, b.raw); }
DAILIES_INLINE Int operator-(Int a) { return hn::Neg(a.raw); }
DAILIES_INLINE Int operator*(Int a, Int b) { return hn::Mul(a.raw, b.raw); }
DAILIES_INLINE Int operator&(Int a, Int b) { return hn::And(a.raw, b.raw); }
DAILIES_INLINE Int operator|(Int a, Int b) { return hn::Or(a.raw, b.raw); }
DAILIES_INLINE Int operator^(Int a, Int b) { return hn::Xor(a.raw, b.raw); }
DAILIES_INLINE Int operator<<(Int a, int bits) { return hn::ShiftLeftSame(a.raw, bits); }
DAILIES_INLINE Int operator>>(Int a, int bits) { return hn::ShiftRightSame(a.raw, bits); }
DAILIES_INLINE Int operator>>(Int a, Int bits) { return hn::Shr(a.raw, bits.raw); }
DAILIES_INLINE Int operator<<(Int a, Int bits) { return hn::Shl(a.raw, bits.raw); }
DAILIES_INLINE Int shiftRightUnsigned(Int a, Int bits) {
    const hn::RebindToUnsigned<IntTag> tag;
    return hn::BitCast(IntTag(), hn::Shr(hn::BitCast(tag, a.raw), hn::BitCast(tag, bits.raw)));
}
DAILIES_INLINE Mask operator==(Int a, Int b) { return {hn::Eq(a.raw, b.raw)}; }
DAILIES_INLINE Mask operator!=(Int a, Int b) { return !(a == b); }
DAILIES_INLINE Mask operator<(Int a, Int b) { return {hn::Lt(a.raw, b.raw)}; }
DAILIES_INLINE Mask operator>(Int a, Int b) { return b < a; }
DAILIES_INLINE Mask operator<=(Int a, Int b) { return !(b < a); }
DAILIES_INLINE Mask operator>=(Int a, Int b) { return !(a < b); }
DAILIES_INLINE Int min(Int a, Int b) { return hn::Min(a.raw, b.raw); }
DAILIES_INLINE Int max(Int a, Int b) { return hn::Max(a.raw, b.raw); }
DAILIES_INLINE Int abs(Int a) { return hn::Abs(a.raw); }
DAILIES_INLINE int32_t lowest(Int a) { return hn::GetLane(hn::MinOfLanes(IntTag(), a.raw)); }
DAILIES_INLINE int32_t highest(Int a) { return hn::GetLane(hn::MaxOfLanes(IntTag(), a.raw)); }
DAILIES_INLINE Mask firstLanes(int count) { return laneIndex() < count; }

DAILIES_INLINE Real operator+(Real a, Real b) { return hn::Add(a.raw, b.raw); }
DAILIES_INLINE Real operator-(Real a, Real b) { return hn::Sub(a.raw, b.raw); }
DAILIES_INLINE Real operator-(Real a) { return hn::Neg(a.raw); }
DAILIES_INLINE Real operator*(Real a, Real b) { return hn::Mul(a.raw, b.raw); }
DAILIES_INLINE Real operator/(Real a, Real b) { return hn::Div(a.raw, b.raw); }
DAILIES_INLINE Mask operator==(Real a, Real b) { return {hn::RebindMask(IntTag(), hn::Eq(a.raw, b.raw))}; }
DAILIES_INLINE Mask operator!=(Real a, Real b) { return !(a == b); }
DAILIES_INLINE Mask operator<(Real a, Real b) { return {hn::RebindMask(IntTag(), hn::Lt(a.raw, b.raw))}; }
DAILIES_INLINE Mask operator>(Real a, Real b) { return b < a; }
DAILIES_INLINE Mask operator>=(Real a, Real b) { return {hn::RebindMask(IntTag(), hn::Ge(a.raw, b.raw))}; }
DAILIES_INLINE Real abs(Real a) { return hn::Abs(a.raw); }
DAILIES_INLINE Real floor(Real a) { return hn::Floor(a.raw); }
DAILIES_INLINE Real round(Real a) { return hn::Round(a.raw); }
DAILIES_INLINE Real sqrt(Real a) { return hn::Sqrt(a.raw); }

DAILIES_INLINE Real select(Mask mask, Real yes, Real no) {
    return hn::IfThenElse(hn::RebindMask(RealTag(), mask.raw), yes.raw, no.raw);
}

// Only x86 has instructions that treat NaN as these must.
DAILIES_INLINE Real min(Real a, Real b) { return HWY_ARCH_X86 ? hn::Min(a.raw, b.raw) : select(a < b, a, b); }
DAILIES_INLINE Real max(Real a, Real b) { return HWY_ARCH_X86 ? hn::Max(a.raw, b.raw) : select(a > b, a, b); }

DAILIES_INLINE Int nearestInt(Real value) { return hn::NearestInt(value.raw); }
DAILIES_INLINE Real toReal(Int value) { return hn::ConvertTo(RealTag(), value.raw); }
DAILIES_INLINE Real asReal(Int bits) { return hn::BitCast(RealTag(), bits.raw); }
DAILIES_INLINE Int asInt(Real value) { return hn::BitCast(IntTag(), value.raw); }

/// Through floats, because GCC 12 spends a second instruction on selecting bytes.
DAILIES_INLINE Int select(Mask mask, Int yes, Int no) { return asInt(select(mask, asReal(yes), asReal(no))); }

DAILIES_INLINE Real load(const float* from) { return hn::LoadU(RealTag(), from); }
DAILIES_INLINE Int load(const int32_t* from) { return hn::LoadU(IntTag(), from); }
DAILIES_INLINE Int load(const Rgba8* from) { return load(reinterpret_cast<const int32_t*>(from)); }
DAILIES_INLINE void store(Real value, float* to) { hn::StoreU(value.raw, RealTag(), to); }
DAILIES_INLINE void store(Int value, int32_t* to) { hn::StoreU(value.raw, IntTag(), to); }
DAILIES_INLINE void store(Int value, Rgba8* to) { store(value, reinterpret_cast<int32_t*>(to)); }

DAILIES_INLINE Int compress(Int value, Mask mask) { return hn::Compress(value.raw, mask.raw); }

DAILIES_INLINE Int permute(Int value, Int from) {
    return hn::TableLookupLanes(value.raw, hn::IndicesFromVec(IntTag(), from.raw));
}

DAILIES_INLINE Int firstOfEachFour(Int value) { return hn::Broadcast<0>(value.raw); }

/// Fills a vector in groups of four lanes; group i comes from `address(i)`.
template <int kFirst = 0, int kCount = kLanes, class Address>
DAILIES_INLINE auto loadGroups(const Address& address) {
    const hn::FixedTag<int32_t, kCount> tag;
    if constexpr (kCount == 4) {
        return hn::LoadU(tag, reinterpret_cast<const int32_t*>(address(kFirst)));
    } else {
        return hn::Combine(tag, loadGroups<kFirst + kCount / 8, kCount / 2>(address),
                           loadGroups<kFirst, kCount / 2>(address));
    }
}

/// Writes group i of four lanes `i * stride` words after `to`.
template <int kCount = kLanes>
DAILIES_INLINE void storeGroups(hn::Vec<hn::FixedTag<int32_t, kCount>> value, void* to, ptrdiff_t stride) {
    auto* const words = static_cast<int32_t*>(to);
    if constexpr (kCount == 4) {
        hn::StoreU(value, hn::FixedTag<int32_t, 4>(), words);
    } else {
        const hn::FixedTag<int32_t, kCount / 2> half;
        storeGroups<kCount / 2>(hn::LowerHalf(half, value), words, stride);
        storeGroups<kCount / 2>(hn::UpperHalf(half, value), words + kCount / 8 * stride, stride);
    }
}

/// Transposes each group of four lanes across the four vectors.
DAILIES_INLINE std::array<Int, 4> transpose(const std::array<Int, 4>& rows) {
    const IntTag tag;
    const hn::FixedTag<int64_t, kLanes / 2> pairs;
    const auto low01 = hn::BitCast(pairs, hn::InterleaveLower(tag, rows[0].raw, rows[1].raw));
    const auto low23 = hn::BitCast(pairs, hn::InterleaveLower(tag, rows[2].raw, rows[3].raw));
    const auto high01 = hn::BitCast(pairs, hn::InterleaveUpper(tag, rows[0].raw, rows[1].raw));
    const auto high23 = hn::BitCast(pairs, hn::InterleaveUpper(tag, rows[2].raw, rows[3].raw));
    return {hn::BitCast(tag, hn::InterleaveLower(pairs, low01, low23)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, low01, low23)),
            hn::BitCast(tag, hn::InterleaveLower(pairs, high01, high23)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, high01, high23))};
}

/// Offsets in memory, from where plain loads fetch them faster than any shuffle.
struct alignas(4 * kLanes) Offsets {
    mutable int32_t lanes[kLanes];

    Offsets() = default;
    DAILIES_INLINE Offsets(Int offsets) { set(offsets); }

    DAILIES_INLINE void set(Int offsets) {
        store(offsets, lanes);
        forget();
    }

    /// Stops the compiler from keeping them in registers, of which there are too few.
    DAILIES_INLINE void forget() const { asm("" : "+m"(lanes)); }
};

DAILIES_INLINE Int load(const Offsets& offsets) { return load(offsets.lanes); }
DAILIES_INLINE void store(Int value, Offsets* to) { to->set(value); }

/// Group i of four lanes gets the four words at the offset, in Units, that lane `lane` of that group has.
template <class Unit = int32_t>
DAILIES_INLINE Int loadGroupsAt(const void* base, const Offsets& offsets, int lane) {
    struct Address {
        const Unit* base;
        const int32_t* offsets;
        DAILIES_INLINE const Unit* operator()(int group) const { return base + offsets[4 * group]; }
    };
    return loadGroups(Address{static_cast<const Unit*>(base), offsets.lanes + lane});
}

/// One plain load for each lane and a transposition, which beats the gather instructions.
template <class Unit = int32_t>
DAILIES_INLINE std::array<Int, 4> gather4(const void* base, const Offsets& offsets) {
    return transpose({loadGroupsAt<Unit>(base, offsets, 0), loadGroupsAt<Unit>(base, offsets, 1),
                      loadGroupsAt<Unit>(base, offsets, 2), loadGroupsAt<Unit>(base, offsets, 3)});
}

DAILIES_INLINE void scatter4(const std::array<Int, 4>& words, void* to, int stride) {
    const std::array<Int, 4> records = transpose(words);
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) storeGroups(records[i].raw, static_cast<int32_t*>(to) + i * stride, 4 * stride);
}

/// Two 8-bit channels in each lane, with 16 bits of room each.
using Channels = hn::Vec<ShortTag>;

struct Pixels {
    mutable Channels redBlue, greenAlpha;
};

DAILIES_INLINE Pixels unpack(Int word) {
    return {hn::BitCast(ShortTag(), (word & 0x00ff00ff).raw),
            hn::BitCast(ShortTag(), hn::ShiftRight<8>(hn::BitCast(UnsignedShortTag(), word.raw)))};
}

DAILIES_INLINE Int pack(const Pixels& pixels) {
    return hn::BitCast(IntTag(), hn::Or(pixels.redBlue, hn::ShiftLeft<8>(pixels.greenAlpha)));
}

DAILIES_INLINE Channels scale(Channels a, Channels b) {
    const UnsignedShortTag tag;
    const auto product = hn::Add(hn::BitCast(tag, hn::Mul(a, b)), hn::Set(tag, 128));
    return hn::BitCast(ShortTag(), hn::MulHigh(product, hn::Set(tag, 257)));
}

DAILIES_INLINE Pixels scale(const Pixels& a, const Pixels& b) {
    return {scale(a.redBlue, b.redBlue), scale(a.greenAlpha, b.greenAlpha)};
}

/// Copies two bytes of each lane into its halves, leaving their high bytes zero.
template <int kLowByte, int kHighByte = kLowByte>
DAILIES_INLINE Channels spreadByte(Int word) {
    const Int from = (laneIndex() & 3) * 0x00040004 + static_cast<int32_t>(0x80008000 + kLowByte + (kHighByte << 16));
    return hn::BitCast(ShortTag(),
                       hn::TableLookupBytesOr0(hn::BitCast(ByteTag(), word.raw), hn::BitCast(ByteTag(), from.raw)));
}

/// Moves byte `kFrom` of each lane to place `kTo`, and clears the others.
template <int kFrom, int kTo>
DAILIES_INLINE Int byteOf(Int word) {
    const Int from =
        (((laneIndex() & 3) * 4 + kFrom) << 8 * kTo) | static_cast<int32_t>(0x80808080 & ~(255u << 8 * kTo));
    return hn::BitCast(IntTag(),
                       hn::TableLookupBytesOr0(hn::BitCast(ByteTag(), word.raw), hn::BitCast(ByteTag(), from.raw)));
}

/// The sum of the products of the two signed halves of each lane.
DAILIES_INLINE Int dotHalves(Channels a, Int b) {
    auto odd = hn::Zero(IntTag());
    const auto even =
        hn::ReorderWidenMulAccumulate(IntTag(), a, hn::BitCast(ShortTag(), b.raw), hn::Zero(IntTag()), odd);
    return hn::RearrangeToOddPlusEven(even, odd);
}

/// The low byte of `weight`, as a fraction of 2^15.
DAILIES_INLINE Channels toFraction(Int weight) { return hn::ShiftLeft<7>(spreadByte<0>(weight)); }

DAILIES_INLINE Channels mix(Channels a, Channels b, Channels fraction) {
    return hn::Add(a, hn::MulFixedPoint15(hn::Sub(b, a), fraction));
}

DAILIES_INLINE Pixels mix(const Pixels& a, const Pixels& b, Channels fraction) {
    return {mix(a.redBlue, b.redBlue, fraction), mix(a.greenAlpha, b.greenAlpha, fraction)};
}

DAILIES_INLINE Pixels mix(const Pixels& a, const Pixels& b, Int weight) { return mix(a, b, toFraction(weight)); }

/// Starts fetching the items at a block's diagonal, whose cache lines hold most of the others.
template <class Item>
DAILIES_INLINE void prefetch(const Item* items, const Offsets& offsets) {
#pragma GCC unroll 4
    for (int lane = 0; lane < kLanes; lane += 5) __builtin_prefetch(items + offsets.lanes[lane]);
}

DAILIES_INLINE Int fetchNearest(const Texels& texels, const Offsets& offsets) {
    return gather4(texels.data, offsets)[0];
}

DAILIES_INLINE Pixels fetchAdjacent(const Rgba8* base, const Offsets& offsets) {
    const Int offset = load(offsets), words = loadGroupsAt(base, offsets, 0);
    const Int firstBytes = (offset - firstOfEachFour(offset)) * 0x00040004;
    const auto pick = [&](uint32_t bytes) DAILIES_INLINE_LAMBDA {
        const Int from = firstBytes + static_cast<int32_t>(bytes);
        return hn::BitCast(
            ShortTag(), hn::TableLookupBytesOr0(hn::BitCast(ByteTag(), words.raw), hn::BitCast(ByteTag(), from.raw)));
    };
    return {pick(0x80028000), pick(0x80038001)};
}

/// `across` is a weight, or a fraction that has been made from one.
template <class Share>
DAILIES_INLINE Pixels fetchLinear(const Rgba8* base, const Offsets& offsets, Share across) {
    const std::array<Int, 4> words = gather4(base, offsets);
    return mix(unpack(words[0]), unpack(words[1]), across);
}

DAILIES_INLINE Pixels fetchBilinear(const Texels& texels, const Offsets& offsets, Int across, Int down) {
    const Pixels first = fetchLinear(texels.data, offsets, across);
    offsets.forget();
    return mix(first, fetchLinear(texels.row(1), offsets, across), down);
}

DAILIES_INLINE Int fetchBilinearAlpha(const AlphaPair* pairs, const Offsets& offsets, Int across, Int down) {
    const Int square = gather4<AlphaPair>(pairs, offsets)[0];
    const Channels rows = mix(spreadByte<0, 1>(square), spreadByte<2, 3>(square), toFraction(across));
    const Channels nextRow = hn::BitCast(ShortTag(), hn::ShiftRight<16>(hn::BitCast(IntTag(), rows)));
    return Int(hn::BitCast(IntTag(), mix(rows, nextRow, toFraction(down)))) << 24;
}

DAILIES_END_LANES

#endif
