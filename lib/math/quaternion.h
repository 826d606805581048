// A rotation in space.
#pragma once

#include "dailies/math/vec3.h"

namespace cocos2d {

class Mat4;

class Quaternion {
public:
    float x = 0, y = 0, z = 0, w = 1;

    constexpr Quaternion() = default;
    constexpr Quaternion(float x, float y, float z, float w) : x(x), y(y), z(z), w(w) {}
    constexpr Quaternion(const float* array) : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    Quaternion(const Mat4& matrix);
    /// The angle is in radians; the axis may have any length.
    Quaternion(const Vec3& axis, float angle);

    static const Quaternion& identity();
    static const Quaternion& zero() { return ZERO; }
    bool isIdentity() const { return x == 0 && y == 0 && z == 0 && w == 1; }
    bool isZero() const { return x == 0 && y == 0 && z == 0 && w == 0; }

    static void createFromRotationMatrix(const Mat4& matrix, Quaternion* dst) { *dst = Quaternion(matrix); }
    static void createFromAxisAngle(const Vec3& axis, float angle, Quaternion* dst) { *dst = Quaternion(axis, angle); }
    /// Returns the angle, in radians.
    float toAxisAngle(Vec3* axis) const;

    void set(float xNew, float yNew, float zNew, float wNew) { *this = {xNew, yNew, zNew, wNew}; }
    void set(const float* array) { *this = Quaternion(array); }
    void set(const Mat4& matrix) { *this = Quaternion(matrix); }
    void set(const Vec3& axis, float angle) { *this = Quaternion(axis, angle); }
    void set(const Quaternion& q) { *this = q; }
    void setIdentity() { *this = {}; }

    Quaternion getConjugated() const { return {-x, -y, -z, w}; }
    Quaternion getInversed() const;
    Quaternion getNormalized() const;
    void conjugate() { *this = getConjugated(); }
    /// Returns false, and changes nothing, if it is too near zero.
    bool inverse();
    void normalize() { *this = getNormalized(); }

    /// The rotation that applies `q` first.
    Quaternion operator*(const Quaternion& q) const {
        return {w * q.x + x * q.w + y * q.z - z * q.y, w * q.y - x * q.z + y * q.w + z * q.x,
                w * q.z + x * q.y - y * q.x + z * q.w, w * q.w - x * q.x - y * q.y - z * q.z};
    }
    Quaternion& operator*=(const Quaternion& q) { return *this = *this * q; }
    Vec3 operator*(const Vec3& v) const {
        const Vec3 axis(x, y, z);
        const Vec3 across = dailies::math::cross(axis, v);
        return v + across * (2 * w) + dailies::math::cross(axis, across) * 2;
    }
    void multiply(const Quaternion& q) { *this *= q; }
    static void multiply(const Quaternion& a, const Quaternion& b, Quaternion* dst) { *dst = a * b; }

    /// Component by component, and not normalised.
    static void lerp(const Quaternion& from, const Quaternion& to, float t, Quaternion* dst);
    /// At a steady rate, the shorter way round.
    static void slerp(const Quaternion& from, const Quaternion& to, float t, Quaternion* dst);
    static void squad(const Quaternion& from, const Quaternion& to, const Quaternion& fromControl,
                      const Quaternion& toControl, float t, Quaternion* dst);

    static const Quaternion ZERO;
};

inline constexpr Quaternion Quaternion::ZERO{0, 0, 0, 0};

}  // namespace cocos2d
