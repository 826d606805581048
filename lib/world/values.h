// OGRE's angles, vectors, quaternions, matrices and colours.
//
// Each extends the cocos2d-x class of its kind and converts to and from it. Wherever the two engines give one
// expression different meanings, it has OGRE's meaning here, or it does not compile.
#pragma once

#include <type_traits>

#include "dailies/math/color.h"
#include "dailies/math/functions.h"
#include "dailies/math/mat4.h"

namespace dailies::world {

class Radian {
public:
    constexpr explicit Radian(float radians = 0) : _radians(radians) {}

    constexpr float valueRadians() const { return _radians; }
    constexpr float valueDegrees() const { return static_cast<float>(_radians * (180 / math::kPi)); }

private:
    float _radians;
};

class Degree : public Radian {
public:
    constexpr explicit Degree(float degrees) : Radian(static_cast<float>(degrees * (math::kPi / 180))) {}
};

class Vector3 : public cocos2d::Vec3 {
public:
    using Vec3::Vec3;
    constexpr Vector3() = default;
    constexpr Vector3(const Vec3& vector) : Vec3(vector) {}
    /// A template, so that a literal 0 is not taken for a pointer.
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    constexpr explicit Vector3(Number all) : Vec3(Vec3::ONE * static_cast<float>(all)) {}

    constexpr Vector3 operator+(const Vec3& other) const { return Vec3::operator+(other); }
    constexpr Vector3 operator-(const Vec3& other) const { return Vec3::operator-(other); }
    constexpr Vector3 operator-() const { return Vec3::operator-(); }
    constexpr Vector3 operator*(float factor) const { return Vec3::operator*(factor); }
    constexpr Vector3 operator/(float divisor) const { return Vec3::operator/(divisor); }

    static const Vector3 ZERO, ONE, UNIT_SCALE, UNIT_X, UNIT_Y, UNIT_Z;
    static const Vector3 NEGATIVE_UNIT_X, NEGATIVE_UNIT_Y, NEGATIVE_UNIT_Z;
};

inline constexpr Vector3 Vector3::ZERO{0, 0, 0}, Vector3::ONE{1, 1, 1}, Vector3::UNIT_SCALE{1, 1, 1};
inline constexpr Vector3 Vector3::UNIT_X{1, 0, 0}, Vector3::UNIT_Y{0, 1, 0}, Vector3::UNIT_Z{0, 0, 1};
inline constexpr Vector3 Vector3::NEGATIVE_UNIT_X{-1, 0, 0}, Vector3::NEGATIVE_UNIT_Y{0, -1, 0},
    Vector3::NEGATIVE_UNIT_Z{0, 0, -1};

class Quaternion : public cocos2d::Quaternion {
public:
    using cocos2d::Quaternion::Quaternion;
    constexpr Quaternion() = default;
    constexpr Quaternion(const cocos2d::Quaternion& rotation) : cocos2d::Quaternion(rotation) {}
    /// The scalar part comes first, so (1, 0, 0, 0) is no rotation.
    constexpr Quaternion(float wPart, float xPart, float yPart, float zPart)
        : cocos2d::Quaternion(xPart, yPart, zPart, wPart) {}
    Quaternion(Radian angle, const Vector3& axis) : cocos2d::Quaternion(axis, angle.valueRadians()) {}
    /// An array does not say where its scalar part is.
    Quaternion(const float*) = delete;

    static constexpr cocos2d::Quaternion IDENTITY{};
};

class Matrix4 : public cocos2d::Mat4 {
public:
    using Mat4::Mat4;
    constexpr Matrix4() = default;
    constexpr Matrix4(const Mat4& matrix) : Mat4(matrix) {}
    /// An array does not say whether it runs by rows, as OGRE's do, or by columns.
    Matrix4(const float*) = delete;

    Matrix4 operator*(const Mat4& other) const { return Mat4::operator*(other); }
    Matrix4 operator+(const Mat4& other) const { return Mat4::operator+(other); }
    Matrix4 operator-(const Mat4& other) const { return Mat4::operator-(other); }
    /// Transforms a point, and divides by the resulting w.
    Vector3 operator*(const cocos2d::Vec3& point) const {
        const cocos2d::Vec4 moved = *this * cocos2d::Vec4(point.x, point.y, point.z, 1);
        return Vector3(moved.x, moved.y, moved.z) / moved.w;
    }
    /// Ignores the translation.
    Vector3 transformDirection(cocos2d::Vec3 direction) const {
        transformVector(&direction);
        return direction;
    }

    /// These two return a new matrix, and leave this one as it is.
    [[nodiscard]] Matrix4 inverse() const { return getInversed(); }
    [[nodiscard]] Matrix4 transpose() const { return getTransposed(); }

    static const Matrix4 ZERO, IDENTITY;
};

inline constexpr Matrix4 Matrix4::ZERO{Mat4::ZERO};
inline constexpr Matrix4 Matrix4::IDENTITY{};

struct ColourValue : cocos2d::Color4F {
    using Color4F::Color4F;
    /// Opaque white.
    constexpr ColourValue() : Color4F(WHITE) {}
    constexpr ColourValue(const Color4F& colour) : Color4F(colour) {}
    constexpr ColourValue(float red, float green, float blue, float alpha = 1) : Color4F(red, green, blue, alpha) {}

    static constexpr Color4F ZERO{0, 0, 0, 0}, Black{BLACK}, White{WHITE}, Red{RED}, Green{GREEN}, Blue{BLUE};
};

}  // namespace dailies::world
