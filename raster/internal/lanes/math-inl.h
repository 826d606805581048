// Mathematics on lanes. Every operation is exactly rounded and in a fixed order, so all widths agree.
#if defined(DAILIES_LANES_MATH_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_LANES_MATH_INL_H
#undef DAILIES_LANES_MATH_INL_H
#else
#define DAILIES_LANES_MATH_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"

DAILIES_BEGIN_LANES

/// One value for each lane, where code that is not vectorised can reach them.
template <class T>
using PerLane = std::array<T, kLanes>;

DAILIES_INLINE PerLane<float> lanesOf(Real value) {
    PerLane<float> lanes;
    store(value, lanes.data());
    return lanes;
}

DAILIES_INLINE PerLane<int32_t> lanesOf(Int value) {
    PerLane<int32_t> lanes;
    store(value, lanes.data());
    return lanes;
}

/// Calls `use` with std::true_type or std::false_type.
template <class Use>
DAILIES_INLINE void withConstant(bool value, const Use& use) {
    value ? use(std::true_type()) : use(std::false_type());
}

/// The numbers from `first` on, repeating the last one before `end`.
DAILIES_INLINE Int countFrom(uint32_t first, uint32_t end) {
    return min(laneIndex() + static_cast<int32_t>(first), Int(static_cast<int32_t>(end) - 1));
}

/// Takes NaN to `low`.
DAILIES_INLINE Real clamp(Real value, Real low, Real high) { return min(max(value, low), high); }
DAILIES_INLINE Int clamp(Int value, Int low, Int high) { return min(max(value, low), high); }
DAILIES_INLINE Real saturate(Real value) { return clamp(value, 0.0f, 1.0f); }

/// As nearestInt, but quicker, for magnitudes up to 2^22: adding 1.5 * 2^23 leaves no bits for a fraction.
DAILIES_INLINE Int nearestSmallInt(Real value) {
    constexpr float kShift = 0x1.8p23f;
    return asInt(value + kShift) - std::bit_cast<int32_t>(kShift);
}

/// `ax * by - ay * bx` for arguments below 2^24, with the right sign however nearly the products cancel.
DAILIES_INLINE Real cross(Int ax, Int ay, Int bx, Int by) {
    const Real estimate = toReal(ax) * toReal(by) - toReal(ay) * toReal(bx);
    return select(abs(estimate) < 0x1p30f, toReal(ax * by - ay * bx), estimate);
}

/// Within a few parts in a million.
DAILIES_INLINE Real exp2(Real power) {
    const Real limited = clamp(power, -60.0f, 60.0f);
    const Int whole = nearestSmallInt(limited);
    const Real f = limited - toReal(whole);
    const Real series =
        1.0f + f * (0.693147f + f * (0.240222f + f * (0.0555069f + f * (0.00967151f + f * 0.00132647f))));
    return series * asReal((whole + 127) << 23);
}

/// For positive `value`.
DAILIES_INLINE Real log2(Real value) {
    constexpr auto kRootOfHalf = std::bit_cast<int32_t>(0.70710678f);
    const Int exponent = (asInt(value) - kRootOfHalf) >> 23;
    const Real mantissa = asReal(asInt(value) - (exponent << 23));
    const Real s = (mantissa - 1.0f) / (mantissa + 1.0f), square = s * s;
    return toReal(exponent) +
           s * (2.88539008f + square * (0.96179669f + square * (0.57707802f + square * 0.41219858f)));
}

/// A base that is not positive counts as zero, and zero to the power of zero is one.
DAILIES_INLINE Real power(Real base, float exponent) {
    if (exponent == 0) return 1.0f;
    return select(base > 0.0f, exp2(log2(base) * exponent), Real(0.0f));
}

struct Real3 {
    Real x, y, z;
};

DAILIES_INLINE Real3 spread(const Float3& v) { return {v[0], v[1], v[2]}; }
DAILIES_INLINE Real3 spread(Real value) { return {value, value, value}; }
DAILIES_INLINE Real3 operator+(const Real3& a, const Real3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
DAILIES_INLINE Real3 operator-(const Real3& a, const Real3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
DAILIES_INLINE Real3 operator*(const Real3& a, const Real3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
DAILIES_INLINE Real3 operator*(const Real3& a, Real b) { return a * spread(b); }
DAILIES_INLINE Real3 operator-(const Real3& a) { return {-a.x, -a.y, -a.z}; }
DAILIES_INLINE Real dot(const Real3& a, const Real3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
DAILIES_INLINE Real3 saturate(const Real3& v) { return {saturate(v.x), saturate(v.y), saturate(v.z)}; }

DAILIES_INLINE Real3 select(Mask mask, const Real3& yes, const Real3& no) {
    return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}

/// Never zero, so that it can divide.
DAILIES_INLINE Real length(const Real3& v) { return sqrt(max(dot(v, v), Real(1e-30f))); }
DAILIES_INLINE Real3 normalize(const Real3& v) { return v * (1.0f / length(v)); }

DAILIES_INLINE Real3 read3(const Real* values) { return {values[0], values[1], values[2]}; }

DAILIES_INLINE void write3(const Real3& v, Real* values) {
    values[0] = v.x;
    values[1] = v.y;
    values[2] = v.z;
}

/// Channels run from 0 to 1.
struct Color {
    Real3 rgb;
    Real alpha;
};

DAILIES_INLINE Color spread(const Float4& c) { return {{c[0], c[1], c[2]}, c[3]}; }
DAILIES_INLINE Color operator*(const Color& a, const Color& b) { return {a.rgb * b.rgb, a.alpha * b.alpha}; }

DAILIES_INLINE Color saturate(const Color& c) { return {saturate(c.rgb), saturate(c.alpha)}; }
DAILIES_INLINE Color read4(const Real* values) { return {read3(values), values[3]}; }

/// From the bytes of an Rgba8.
DAILIES_INLINE Color toColor(Int word) {
    const auto channel = [&](int shift) DAILIES_INLINE_LAMBDA { return toReal(word >> shift & 255) * (1.0f / 255); };
    return {{channel(0), channel(8), channel(16)}, channel(24)};
}

/// The bytes of the nearest Rgba8.
DAILIES_INLINE Int toWord(const Color& c) {
    // Adding 2^23 leaves no bits for a fraction, and puts the byte at the bottom of the float.
    const auto byteOf = [](Real channel) DAILIES_INLINE_LAMBDA { return asInt(saturate(channel) * 255.0f + 0x1p23f); };
    return ((byteOf(c.rgb.x) & 255) | byteOf(c.rgb.y) << 8) | (byteOf(c.rgb.z) << 16 | byteOf(c.alpha) << 24);
}

inline int32_t wordOf(Rgba8 color) { return std::bit_cast<int32_t>(color); }

DAILIES_END_LANES

#endif
