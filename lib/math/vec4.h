// A point in homogeneous coordinates.
#pragma once

#include "dailies/math/scalar.h"

namespace cocos2d {

class Vec4 {
public:
    float x = 0, y = 0, z = 0, w = 0;

    constexpr Vec4() = default;
    constexpr Vec4(float x, float y, float z, float w) : x(x), y(y), z(z), w(w) {}
    constexpr Vec4(const float* array) : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    /// The vector from one point to another.
    constexpr Vec4(const Vec4& from, const Vec4& to) : Vec4(to - from) {}

    constexpr Vec4 operator+(const Vec4& v) const { return {x + v.x, y + v.y, z + v.z, w + v.w}; }
    constexpr Vec4 operator-(const Vec4& v) const { return {x - v.x, y - v.y, z - v.z, w - v.w}; }
    constexpr Vec4 operator-() const { return {-x, -y, -z, -w}; }
    constexpr Vec4 operator*(float s) const { return {x * s, y * s, z * s, w * s}; }
    constexpr Vec4 operator/(float s) const { return {x / s, y / s, z / s, w / s}; }
    Vec4& operator+=(const Vec4& v) { return *this = *this + v; }
    Vec4& operator-=(const Vec4& v) { return *this = *this - v; }
    Vec4& operator*=(float s) { return *this = *this * s; }
    constexpr bool operator==(const Vec4& v) const { return x == v.x && y == v.y && z == v.z && w == v.w; }
    constexpr bool operator!=(const Vec4& v) const { return !(*this == v); }
    /// By x, then y, z and w.
    constexpr bool operator<(const Vec4& v) const {
        return x != v.x ? x < v.x : y != v.y ? y < v.y : z != v.z ? z < v.z : w < v.w;
    }

    bool isZero() const { return *this == ZERO; }
    bool isOne() const { return *this == ONE; }
    constexpr float dot(const Vec4& v) const { return x * v.x + y * v.y + z * v.z + w * v.w; }
    float lengthSquared() const { return dot(*this); }
    float length() const { return std::sqrt(lengthSquared()); }
    float distanceSquared(const Vec4& v) const { return (v - *this).lengthSquared(); }
    float distance(const Vec4& v) const { return (v - *this).length(); }
    /// A zero vector stays zero.
    Vec4 getNormalized() const { return *this * dailies::math::normalizingFactor(lengthSquared()); }

    void set(float xNew, float yNew, float zNew, float wNew) { *this = {xNew, yNew, zNew, wNew}; }
    void set(const float* array) { *this = Vec4(array); }
    void set(const Vec4& v) { *this = v; }
    void set(const Vec4& from, const Vec4& to) { *this = to - from; }
    void setZero() { *this = ZERO; }
    void add(const Vec4& v) { *this += v; }
    void subtract(const Vec4& v) { *this -= v; }
    void negate() { *this = -*this; }
    void scale(float s) { *this *= s; }
    void normalize() { *this = getNormalized(); }
    void clamp(const Vec4& min, const Vec4& max) {
        *this = {clampf(x, min.x, max.x), clampf(y, min.y, max.y), clampf(z, min.z, max.z), clampf(w, min.w, max.w)};
    }

    static float dot(const Vec4& a, const Vec4& b) { return a.dot(b); }
    /// Unsigned, in radians.
    static float angle(const Vec4& a, const Vec4& b);
    static void add(const Vec4& a, const Vec4& b, Vec4* dst) { *dst = a + b; }
    static void subtract(const Vec4& a, const Vec4& b, Vec4* dst) { *dst = a - b; }
    static void clamp(Vec4 v, const Vec4& min, const Vec4& max, Vec4* dst) {
        v.clamp(min, max);
        *dst = v;
    }

    /// From 0xRRGGBBAA.
    static Vec4 fromColor(unsigned int color) {
        return Vec4(color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255) / 255;
    }

    static const Vec4 ZERO, ONE, UNIT_X, UNIT_Y, UNIT_Z, UNIT_W;
};

inline constexpr Vec4 Vec4::ZERO{0, 0, 0, 0};
inline constexpr Vec4 Vec4::ONE{1, 1, 1, 1};
inline constexpr Vec4 Vec4::UNIT_X{1, 0, 0, 0};
inline constexpr Vec4 Vec4::UNIT_Y{0, 1, 0, 0};
inline constexpr Vec4 Vec4::UNIT_Z{0, 0, 1, 0};
inline constexpr Vec4 Vec4::UNIT_W{0, 0, 0, 1};

constexpr Vec4 operator*(float s, const Vec4& v) { return v * s; }

}  // namespace cocos2d
