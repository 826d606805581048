// A transform of space. Matrices act on column vectors, so in `a * b` it is `b` that applies first.
#pragma once

#include "dailies/math/quaternion.h"
#include "dailies/math/vec3.h"
#include "dailies/math/vec4.h"

namespace cocos2d {

/// Angles are in radians unless named otherwise. `translate`, `rotate` and `scale` multiply on the right.
class Mat4 {
public:
    /// Column by column: the translation is m[12], m[13] and m[14].
    float m[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    constexpr Mat4() = default;
    /// Row by row, as the matrix is written on paper.
    constexpr Mat4(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24, float m31,
                   float m32, float m33, float m34, float m41, float m42, float m43, float m44)
        : m{m11, m21, m31, m41, m12, m22, m32, m42, m13, m23, m33, m43, m14, m24, m34, m44} {}
    /// Column by column.
    Mat4(const float* array) { set(array); }

    static void createLookAt(const Vec3& eye, const Vec3& target, const Vec3& up, Mat4* dst);
    static void createLookAt(float eyeX, float eyeY, float eyeZ, float targetX, float targetY, float targetZ, float upX,
                             float upY, float upZ, Mat4* dst) {
        createLookAt({eyeX, eyeY, eyeZ}, {targetX, targetY, targetZ}, {upX, upY, upZ}, dst);
    }
    static void createPerspective(float fieldOfViewDegrees, float aspectRatio, float zNear, float zFar, Mat4* dst);
    static void createOrthographic(float width, float height, float zNear, float zFar, Mat4* dst);
    static void createOrthographicOffCenter(float left, float right, float bottom, float top, float zNear, float zFar,
                                            Mat4* dst);
    static void createBillboard(const Vec3& position, const Vec3& cameraPosition, const Vec3& cameraUp, Mat4* dst);
    static void createBillboard(const Vec3& position, const Vec3& cameraPosition, const Vec3& cameraUp,
                                const Vec3& cameraForward, Mat4* dst);
    static void createScale(const Vec3& scale, Mat4* dst) { createScale(scale.x, scale.y, scale.z, dst); }
    static void createScale(float x, float y, float z, Mat4* dst) {
        *dst = {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1};
    }
    static void createTranslation(const Vec3& t, Mat4* dst) { createTranslation(t.x, t.y, t.z, dst); }
    static void createTranslation(float x, float y, float z, Mat4* dst) {
        *dst = {1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1};
    }
    static void createRotation(const Quaternion& q, Mat4* dst);
    static void createRotation(const Vec3& axis, float angle, Mat4* dst);
    static void createRotationX(float angle, Mat4* dst);
    static void createRotationY(float angle, Mat4* dst);
    static void createRotationZ(float angle, Mat4* dst);

    void set(float m11, float m12, float m13, float m14, float m21, float m22, float m23, float m24, float m31,
             float m32, float m33, float m34, float m41, float m42, float m43, float m44) {
        *this = {m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44};
    }
    void set(const float* array) {
        for (int i = 0; i < 16; ++i) m[i] = array[i];
    }
    void set(const Mat4& other) { *this = other; }
    void setIdentity() { *this = IDENTITY; }
    void setZero() { *this = ZERO; }
    bool isIdentity() const;

    Mat4 operator*(const Mat4& other) const {
        Mat4 product;
        for (int column = 0; column < 16; column += 4) {
            const float* v = other.m + column;
            for (int row = 0; row < 4; ++row) product.m[column + row] = rowTimes(row, v[0], v[1], v[2], v[3]);
        }
        return product;
    }
    Mat4 operator+(const Mat4& other) const;
    Mat4 operator-(const Mat4& other) const { return *this + -other; }
    Mat4 operator-() const { return getNegated(); }
    Mat4& operator*=(const Mat4& other) { return *this = *this * other; }
    Mat4& operator+=(const Mat4& other) { return *this = *this + other; }
    Mat4& operator-=(const Mat4& other) { return *this = *this - other; }

    void add(float scalar) { add(scalar, this); }
    void add(float scalar, Mat4* dst) const;
    void add(const Mat4& other) { *this += other; }
    static void add(const Mat4& a, const Mat4& b, Mat4* dst) { *dst = a + b; }
    void subtract(const Mat4& other) { *this -= other; }
    static void subtract(const Mat4& a, const Mat4& b, Mat4* dst) { *dst = a - b; }
    void multiply(float scalar) { multiply(*this, scalar, this); }
    void multiply(float scalar, Mat4* dst) const { multiply(*this, scalar, dst); }
    static void multiply(const Mat4& matrix, float scalar, Mat4* dst);
    void multiply(const Mat4& other) { *this *= other; }
    static void multiply(const Mat4& a, const Mat4& b, Mat4* dst) { *dst = a * b; }

    float determinant() const;
    /// Returns false, and changes nothing, if there is no inverse.
    bool inverse();
    Mat4 getInversed() const;
    void negate() { multiply(-1.0f); }
    Mat4 getNegated() const;
    void transpose() { *this = getTransposed(); }
    Mat4 getTransposed() const;

    /// Any output may be null. Returns false if a rotation is wanted and a scale is zero. A mirror negates z's scale.
    bool decompose(Vec3* scale, Quaternion* rotation, Vec3* translation) const;
    void getScale(Vec3* scale) const { decompose(scale, nullptr, nullptr); }
    bool getRotation(Quaternion* rotation) const { return decompose(nullptr, rotation, nullptr); }
    void getTranslation(Vec3* translation) const { *translation = Vec3(m + 12); }
    void getRightVector(Vec3* dst) const { *dst = Vec3(m); }
    void getLeftVector(Vec3* dst) const { *dst = -Vec3(m); }
    void getUpVector(Vec3* dst) const { *dst = Vec3(m + 4); }
    void getDownVector(Vec3* dst) const { *dst = -Vec3(m + 4); }
    void getBackVector(Vec3* dst) const { *dst = Vec3(m + 8); }
    void getForwardVector(Vec3* dst) const { *dst = -Vec3(m + 8); }

    void translate(float x, float y, float z) { translate({x, y, z}, this); }
    void translate(float x, float y, float z, Mat4* dst) const { translate({x, y, z}, dst); }
    void translate(const Vec3& t) { translate(t, this); }
    void translate(const Vec3& t, Mat4* dst) const;
    void scale(float s) { scale({s, s, s}, this); }
    void scale(float s, Mat4* dst) const { scale({s, s, s}, dst); }
    void scale(float x, float y, float z) { scale({x, y, z}, this); }
    void scale(float x, float y, float z, Mat4* dst) const { scale({x, y, z}, dst); }
    void scale(const Vec3& s) { scale(s, this); }
    void scale(const Vec3& s, Mat4* dst) const;
    void rotate(const Quaternion& q) { rotate(q, this); }
    void rotate(const Quaternion& q, Mat4* dst) const;
    void rotate(const Vec3& axis, float angle) { rotate(axis, angle, this); }
    void rotate(const Vec3& axis, float angle, Mat4* dst) const;
    void rotateX(float angle) { rotateX(angle, this); }
    void rotateX(float angle, Mat4* dst) const;
    void rotateY(float angle) { rotateY(angle, this); }
    void rotateY(float angle, Mat4* dst) const;
    void rotateZ(float angle) { rotateZ(angle, this); }
    void rotateZ(float angle, Mat4* dst) const;

    /// Takes w as 1, and does not divide by the resulting w.
    void transformPoint(Vec3* point) const { transformPoint(*point, point); }
    void transformPoint(const Vec3& point, Vec3* dst) const { transformVector(point.x, point.y, point.z, 1, dst); }
    /// Takes w as 0, and so ignores translation.
    void transformVector(Vec3* vector) const { transformVector(*vector, vector); }
    void transformVector(const Vec3& vector, Vec3* dst) const { transformVector(vector.x, vector.y, vector.z, 0, dst); }
    void transformVector(float x, float y, float z, float w, Vec3* dst) const {
        *dst = {rowTimes(0, x, y, z, w), rowTimes(1, x, y, z, w), rowTimes(2, x, y, z, w)};
    }
    void transformVector(Vec4* vector) const { transformVector(*vector, vector); }
    void transformVector(const Vec4& v, Vec4* dst) const {
        *dst = {rowTimes(0, v.x, v.y, v.z, v.w), rowTimes(1, v.x, v.y, v.z, v.w), rowTimes(2, v.x, v.y, v.z, v.w),
                rowTimes(3, v.x, v.y, v.z, v.w)};
    }

    static const Mat4 ZERO, IDENTITY;

private:
    float rowTimes(int row, float x, float y, float z, float w) const {
        return m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12] * w;
    }
};

inline constexpr Mat4 Mat4::ZERO{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
inline constexpr Mat4 Mat4::IDENTITY{};

/// Transforms a direction: ignores translation.
inline Vec3 operator*(const Mat4& matrix, Vec3 v) {
    matrix.transformVector(&v);
    return v;
}
inline Vec4 operator*(const Mat4& matrix, Vec4 v) {
    matrix.transformVector(&v);
    return v;
}
inline Vec3& operator*=(Vec3& v, const Mat4& matrix) { return v = matrix * v; }
inline Vec4& operator*=(Vec4& v, const Mat4& matrix) { return v = matrix * v; }

}  // namespace cocos2d

namespace dailies::math {

inline cocos2d::Vec3 transformedPoint(const cocos2d::Mat4& matrix, cocos2d::Vec3 point) {
    matrix.transformPoint(&point);
    return point;
}

}  // namespace dailies::math
