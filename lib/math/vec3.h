// A point or direction in space.
#pragma once

#include "dailies/math/scalar.h"

namespace cocos2d {

class Vec3 {
public:
    float x = 0, y = 0, z = 0;

    constexpr Vec3() = default;
    constexpr Vec3(float x, float y, float z) : x(x), y(y), z(z) {}
    constexpr Vec3(const float* array) : x(array[0]), y(array[1]), z(array[2]) {}
    /// The vector from one point to another.
    constexpr Vec3(const Vec3& from, const Vec3& to) : Vec3(to - from) {}

    constexpr Vec3 operator+(const Vec3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    constexpr Vec3 operator-(const Vec3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3 operator*(float s) const { return {x * s, y * s, z * s}; }
    constexpr Vec3 operator/(float s) const { return {x / s, y / s, z / s}; }
    Vec3& operator+=(const Vec3& v) { return *this = *this + v; }
    Vec3& operator-=(const Vec3& v) { return *this = *this - v; }
    Vec3& operator*=(float s) { return *this = *this * s; }
    constexpr bool operator==(const Vec3& v) const { return x == v.x && y == v.y && z == v.z; }
    constexpr bool operator!=(const Vec3& v) const { return !(*this == v); }
    /// True only if every component is less.
    constexpr bool operator<(const Vec3& v) const { return x < v.x && y < v.y && z < v.z; }
    constexpr bool operator>(const Vec3& v) const { return v < *this; }

    bool isZero() const { return *this == ZERO; }
    bool isOne() const { return *this == ONE; }
    constexpr float dot(const Vec3& v) const { return x * v.x + y * v.y + z * v.z; }
    float lengthSquared() const { return dot(*this); }
    float length() const { return std::sqrt(lengthSquared()); }
    float distanceSquared(const Vec3& v) const { return (v - *this).lengthSquared(); }
    float distance(const Vec3& v) const { return (v - *this).length(); }
    /// A zero vector stays zero.
    Vec3 getNormalized() const { return *this * dailies::math::normalizingFactor(lengthSquared()); }

    void set(float xNew, float yNew, float zNew) { *this = {xNew, yNew, zNew}; }
    void set(const float* array) { *this = Vec3(array); }
    void set(const Vec3& v) { *this = v; }
    void set(const Vec3& from, const Vec3& to) { *this = to - from; }
    void setZero() { *this = ZERO; }
    void add(const Vec3& v) { *this += v; }
    void subtract(const Vec3& v) { *this -= v; }
    void negate() { *this = -*this; }
    void scale(float s) { *this *= s; }
    void normalize() { *this = getNormalized(); }
    void clamp(const Vec3& min, const Vec3& max) {
        *this = {clampf(x, min.x, max.x), clampf(y, min.y, max.y), clampf(z, min.z, max.z)};
    }

    static float dot(const Vec3& a, const Vec3& b) { return a.dot(b); }
    /// Unsigned, in radians.
    static float angle(const Vec3& a, const Vec3& b);
    static void add(const Vec3& a, const Vec3& b, Vec3* dst) { *dst = a + b; }
    static void subtract(const Vec3& a, const Vec3& b, Vec3* dst) { *dst = a - b; }
    static void clamp(Vec3 v, const Vec3& min, const Vec3& max, Vec3* dst) {
        v.clamp(min, max);
        *dst = v;
    }

    void add(float dx, float dy, float dz) { *this += {dx, dy, dz}; }
    void cross(const Vec3& v) { cross(*this, v, this); }
    static void cross(const Vec3& a, const Vec3& b, Vec3* dst) {
        *dst = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    void smooth(const Vec3& target, float elapsedTime, float responseTime) {
        if (elapsedTime > 0) *this += (target - *this) * (elapsedTime / (elapsedTime + responseTime));
    }
    Vec3 lerp(const Vec3& to, float alpha) const { return *this * (1.0f - alpha) + to * alpha; }
    /// From 0xRRGGBB.
    static Vec3 fromColor(unsigned int color) { return Vec3(color >> 16 & 255, color >> 8 & 255, color & 255) / 255; }

    static const Vec3 ZERO, ONE, UNIT_X, UNIT_Y, UNIT_Z;
};

inline constexpr Vec3 Vec3::ZERO{0, 0, 0};
inline constexpr Vec3 Vec3::ONE{1, 1, 1};
inline constexpr Vec3 Vec3::UNIT_X{1, 0, 0};
inline constexpr Vec3 Vec3::UNIT_Y{0, 1, 0};
inline constexpr Vec3 Vec3::UNIT_Z{0, 0, 1};

constexpr Vec3 operator*(float s, const Vec3& v) { return v * s; }

}  // namespace cocos2d

namespace dailies::math {

inline cocos2d::Vec3 cross(cocos2d::Vec3 a, const cocos2d::Vec3& b) {
    a.cross(b);
    return a;
}

}  // namespace dailies::math
