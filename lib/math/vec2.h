// A point or direction in the plane.
#pragma once

#include <functional>

#include "dailies/math/scalar.h"

namespace cocos2d {

class Vec2 {
public:
    float x = 0, y = 0;

    constexpr Vec2() = default;
    constexpr Vec2(float x, float y) : x(x), y(y) {}
    constexpr Vec2(const float* array) : x(array[0]), y(array[1]) {}
    /// The vector from one point to another.
    constexpr Vec2(const Vec2& from, const Vec2& to) : Vec2(to - from) {}

    constexpr Vec2 operator+(const Vec2& v) const { return {x + v.x, y + v.y}; }
    constexpr Vec2 operator-(const Vec2& v) const { return {x - v.x, y - v.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(float s) const { return {x * s, y * s}; }
    constexpr Vec2 operator/(float s) const { return {x / s, y / s}; }
    Vec2& operator+=(const Vec2& v) { return *this = *this + v; }
    Vec2& operator-=(const Vec2& v) { return *this = *this - v; }
    Vec2& operator*=(float s) { return *this = *this * s; }
    constexpr bool operator==(const Vec2& v) const { return x == v.x && y == v.y; }
    constexpr bool operator!=(const Vec2& v) const { return !(*this == v); }
    /// By x, then y.
    constexpr bool operator<(const Vec2& v) const { return x == v.x ? y < v.y : x < v.x; }
    constexpr bool operator>(const Vec2& v) const { return v < *this; }

    bool isZero() const { return *this == ZERO; }
    bool isOne() const { return *this == ONE; }
    constexpr float dot(const Vec2& v) const { return x * v.x + y * v.y; }
    float lengthSquared() const { return dot(*this); }
    float length() const { return std::sqrt(lengthSquared()); }
    float distanceSquared(const Vec2& v) const { return (v - *this).lengthSquared(); }
    float distance(const Vec2& v) const { return (v - *this).length(); }
    /// A zero vector stays zero.
    Vec2 getNormalized() const { return *this * dailies::math::normalizingFactor(lengthSquared()); }

    void set(float xNew, float yNew) { *this = {xNew, yNew}; }
    void set(const float* array) { *this = Vec2(array); }
    void set(const Vec2& v) { *this = v; }
    void set(const Vec2& from, const Vec2& to) { *this = to - from; }
    void setZero() { *this = ZERO; }
    void add(const Vec2& v) { *this += v; }
    void subtract(const Vec2& v) { *this -= v; }
    void negate() { *this = -*this; }
    void scale(float s) { *this *= s; }
    void normalize() { *this = getNormalized(); }
    void clamp(const Vec2& min, const Vec2& max) { *this = {clampf(x, min.x, max.x), clampf(y, min.y, max.y)}; }

    static float dot(const Vec2& a, const Vec2& b) { return a.dot(b); }
    /// Unsigned, in radians.
    static float angle(const Vec2& a, const Vec2& b);
    static void add(const Vec2& a, const Vec2& b, Vec2* dst) { *dst = a + b; }
    static void subtract(const Vec2& a, const Vec2& b, Vec2* dst) { *dst = a - b; }
    static void clamp(Vec2 v, const Vec2& min, const Vec2& max, Vec2* dst) {
        v.clamp(min, max);
        *dst = v;
    }

    void setPoint(float xNew, float yNew) { set(xNew, yNew); }
    void scale(const Vec2& s) { set(x * s.x, y * s.y); }
    /// Turns anticlockwise about `point`, by an angle in radians.
    void rotate(const Vec2& point, float angle) { *this = rotateByAngle(point, angle); }
    void smooth(const Vec2& target, float elapsedTime, float responseTime) {
        if (elapsedTime > 0) *this += (target - *this) * (elapsedTime / (elapsedTime + responseTime));
    }

    /// Equal to within FLT_EPSILON.
    bool equals(const Vec2& v) const { return std::abs(x - v.x) < FLT_EPSILON && std::abs(y - v.y) < FLT_EPSILON; }
    bool fuzzyEquals(const Vec2& v, float variance) const {
        return x - variance <= v.x && v.x <= x + variance && y - variance <= v.y && v.y <= y + variance;
    }
    float getLength() const { return length(); }
    float getLengthSq() const { return lengthSquared(); }
    float getDistance(const Vec2& v) const { return distance(v); }
    float getDistanceSq(const Vec2& v) const { return distanceSquared(v); }
    /// Anticlockwise from the x axis, in radians.
    float getAngle() const;
    /// Anticlockwise from this vector to `v`, in radians.
    float getAngle(const Vec2& v) const;
    constexpr float cross(const Vec2& v) const { return x * v.y - y * v.x; }
    Vec2 getPerp() const { return {-y, x}; }
    Vec2 getRPerp() const { return {y, -x}; }
    Vec2 getMidpoint(const Vec2& v) const { return (*this + v) / 2; }
    Vec2 getClampPoint(const Vec2& min, const Vec2& max) const {
        return {clampf(x, min.x, max.x), clampf(y, min.y, max.y)};
    }
    Vec2 compOp(const std::function<float(float)>& function) const { return {function(x), function(y)}; }
    Vec2 project(const Vec2& onto) const { return onto * (dot(onto) / onto.dot(onto)); }
    /// Multiplies as complex numbers; `unrotate` multiplies by the conjugate.
    Vec2 rotate(const Vec2& v) const { return {x * v.x - y * v.y, x * v.y + y * v.x}; }
    Vec2 unrotate(const Vec2& v) const { return {x * v.x + y * v.y, y * v.x - x * v.y}; }
    Vec2 rotateByAngle(const Vec2& pivot, float angle) const { return pivot + (*this - pivot).rotate(forAngle(angle)); }
    Vec2 lerp(const Vec2& to, float alpha) const { return *this * (1.0f - alpha) + to * alpha; }
    static Vec2 forAngle(float radians);

    /// These compare the line or segment AB with CD. Where they cross is A + s(B - A), and C + t(D - C).
    static bool isLineIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, float* s = nullptr,
                                float* t = nullptr);
    static bool isLineOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static bool isLineParallel(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static bool isSegmentIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);
    static bool isSegmentOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, Vec2* start = nullptr,
                                 Vec2* end = nullptr);
    /// Zero if the lines do not cross.
    static Vec2 getIntersectPoint(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);

    static const Vec2 ZERO, ONE, UNIT_X, UNIT_Y, ANCHOR_MIDDLE, ANCHOR_BOTTOM_LEFT, ANCHOR_TOP_LEFT,
        ANCHOR_BOTTOM_RIGHT, ANCHOR_TOP_RIGHT, ANCHOR_MIDDLE_RIGHT, ANCHOR_MIDDLE_LEFT, ANCHOR_MIDDLE_TOP,
        ANCHOR_MIDDLE_BOTTOM;
};

inline constexpr Vec2 Vec2::ZERO{0.0f, 0.0f};
inline constexpr Vec2 Vec2::ONE{1, 1};
inline constexpr Vec2 Vec2::UNIT_X{1, 0};
inline constexpr Vec2 Vec2::UNIT_Y{0, 1};
inline constexpr Vec2 Vec2::ANCHOR_MIDDLE{0.5f, 0.5f};
inline constexpr Vec2 Vec2::ANCHOR_BOTTOM_LEFT{0.0f, 0.0f};
inline constexpr Vec2 Vec2::ANCHOR_TOP_LEFT{0, 1};
inline constexpr Vec2 Vec2::ANCHOR_BOTTOM_RIGHT{1, 0};
inline constexpr Vec2 Vec2::ANCHOR_TOP_RIGHT{1, 1};
inline constexpr Vec2 Vec2::ANCHOR_MIDDLE_RIGHT{1, 0.5f};
inline constexpr Vec2 Vec2::ANCHOR_MIDDLE_LEFT{0, 0.5f};
inline constexpr Vec2 Vec2::ANCHOR_MIDDLE_TOP{0.5f, 1};
inline constexpr Vec2 Vec2::ANCHOR_MIDDLE_BOTTOM{0.5f, 0};

constexpr Vec2 operator*(float s, const Vec2& v) { return v * s; }

using Point = Vec2;

}  // namespace cocos2d
