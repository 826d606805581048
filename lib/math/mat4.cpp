#include "dailies/math/mat4.h"

#include <Eigen/Geometry>
#include <algorithm>

#include "dailies/math/functions.h"

namespace cocos2d {
namespace {

Eigen::Matrix4d toEigen(const Mat4& matrix) { return Eigen::Map<const Eigen::Matrix4f>(matrix.m).cast<double>(); }

Mat4 fromColumns(const Vec3& x, const Vec3& y, const Vec3& z, const Vec3& origin) {
    return {x.x, y.x, z.x, origin.x, x.y, y.y, z.y, origin.y, x.z, y.z, z.z, origin.z, 0, 0, 0, 1};
}

/// Looks from the origin, with +z along `back`.
Mat4 orientation(const Vec3& back, const Vec3& up) {
    const Vec3 z = back.getNormalized();
    const Vec3 x = dailies::math::cross(up.getNormalized(), z).getNormalized();
    return fromColumns(x, dailies::math::cross(z, x).getNormalized(), z, Vec3::ZERO);
}

}  // namespace

void Mat4::createLookAt(const Vec3& eye, const Vec3& target, const Vec3& up, Mat4* dst) {
    orientation(eye - target, up).getTransposed().translate(-eye, dst);
}

void Mat4::createPerspective(float fieldOfViewDegrees, float aspectRatio, float zNear, float zFar, Mat4* dst) {
    const float halfAngle = MATH_DEG_TO_RAD(fieldOfViewDegrees) * 0.5f;
    if (std::abs(std::fmod(halfAngle, MATH_PIOVER2)) < MATH_EPSILON) return;
    const float focal = 1 / dailies::math::tan(halfAngle);
    const float perDepth = 1 / (zFar - zNear);
    dst->setZero();
    dst->m[0] = 1 / aspectRatio * focal;
    dst->m[5] = focal;
    dst->m[10] = -(zFar + zNear) * perDepth;
    dst->m[11] = -1;
    dst->m[14] = -2 * zFar * zNear * perDepth;
}

void Mat4::createOrthographic(float width, float height, float zNear, float zFar, Mat4* dst) {
    createOrthographicOffCenter(-width / 2, width / 2, -height / 2, height / 2, zNear, zFar, dst);
}

void Mat4::createOrthographicOffCenter(float left, float right, float bottom, float top, float zNear, float zFar,
                                       Mat4* dst) {
    createScale(2 / (right - left), 2 / (top - bottom), 2 / (zNear - zFar), dst);
    dst->m[12] = (left + right) / (left - right);
    dst->m[13] = (top + bottom) / (bottom - top);
    dst->m[14] = (zNear + zFar) / (zNear - zFar);
}

void Mat4::createBillboard(const Vec3& position, const Vec3& cameraPosition, const Vec3& cameraUp, Mat4* dst) {
    createBillboard(position, cameraPosition, cameraUp, Vec3::ZERO, dst);
}

void Mat4::createBillboard(const Vec3& position, const Vec3& cameraPosition, const Vec3& cameraUp,
                           const Vec3& cameraForward, Mat4* dst) {
    const Vec3 toCamera = cameraPosition - position;
    const Vec3 front = toCamera.lengthSquared() > MATH_EPSILON ? toCamera : -cameraForward;
    createTranslation(position, dst);
    if (!front.isZero()) *dst *= orientation(-front, cameraUp);
}

void Mat4::createRotation(const Quaternion& q, Mat4* dst) {
    const Vec3 twice = Vec3(q.x, q.y, q.z) * 2;
    const Vec3 x = twice * q.x, y = twice * q.y, z = twice * q.z, w = twice * q.w;
    *dst = fromColumns({1 - y.y - z.z, x.y + w.z, x.z - w.y}, {x.y - w.z, 1 - x.x - z.z, y.z + w.x},
                       {x.z + w.y, y.z - w.x, 1 - x.x - y.y}, Vec3::ZERO);
}

void Mat4::createRotation(const Vec3& axis, float angle, Mat4* dst) {
    // Rodrigues' formula, applied to each axis.
    const Vec3 unit = axis.getNormalized();
    const auto turn = dailies::math::sinCos(angle);
    const auto turned = [&](const Vec3& v) {
        return v * turn.cos + dailies::math::cross(unit, v) * turn.sin + unit * (unit.dot(v) * (1 - turn.cos));
    };
    *dst = fromColumns(turned(Vec3::UNIT_X), turned(Vec3::UNIT_Y), turned(Vec3::UNIT_Z), Vec3::ZERO);
}

void Mat4::createRotationX(float angle, Mat4* dst) {
    const auto [s, c] = dailies::math::sinCos(angle);
    *dst = fromColumns(Vec3::UNIT_X, {0, c, s}, {0, -s, c}, Vec3::ZERO);
}

void Mat4::createRotationY(float angle, Mat4* dst) {
    const auto [s, c] = dailies::math::sinCos(angle);
    *dst = fromColumns({c, 0, -s}, Vec3::UNIT_Y, {s, 0, c}, Vec3::ZERO);
}

void Mat4::createRotationZ(float angle, Mat4* dst) {
    const auto [s, c] = dailies::math::sinCos(angle);
    *dst = fromColumns({c, s, 0}, {-s, c, 0}, Vec3::UNIT_Z, Vec3::ZERO);
}

bool Mat4::isIdentity() const { return std::ranges::equal(m, IDENTITY.m); }

Mat4 Mat4::operator+(const Mat4& other) const {
    Mat4 sum;
    for (int i = 0; i < 16; ++i) sum.m[i] = m[i] + other.m[i];
    return sum;
}

void Mat4::add(float scalar, Mat4* dst) const {
    for (int i = 0; i < 16; ++i) dst->m[i] = m[i] + scalar;
}

void Mat4::multiply(const Mat4& matrix, float scalar, Mat4* dst) {
    for (int i = 0; i < 16; ++i) dst->m[i] = matrix.m[i] * scalar;
}

float Mat4::determinant() const { return static_cast<float>(toEigen(*this).determinant()); }

bool Mat4::inverse() {
    const Eigen::Matrix4d matrix = toEigen(*this);
    if (std::abs(matrix.determinant()) <= MATH_TOLERANCE) return false;
    Eigen::Map<Eigen::Matrix4f>{m} = matrix.inverse().cast<float>();
    return true;
}

Mat4 Mat4::getInversed() const {
    Mat4 matrix = *this;
    matrix.inverse();
    return matrix;
}

Mat4 Mat4::getNegated() const {
    Mat4 matrix = *this;
    matrix.negate();
    return matrix;
}

Mat4 Mat4::getTransposed() const {
    return {m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11], m[12], m[13], m[14], m[15]};
}

bool Mat4::decompose(Vec3* scale, Quaternion* rotation, Vec3* translation) const {
    if (translation) getTranslation(translation);
    const Vec3 lengths(Vec3(m).length(), Vec3(m + 4).length(), Vec3(m + 8).length());
    const Vec3 scales(lengths.x, lengths.y, determinant() < 0 ? -lengths.z : lengths.z);
    if (scale) *scale = scales;
    if (!rotation) return true;
    if (std::min({lengths.x, lengths.y, lengths.z}) < MATH_TOLERANCE) return false;

    Mat4 unscaled;
    this->scale(1 / scales.x, 1 / scales.y, 1 / scales.z, &unscaled);
    const Eigen::Matrix3f axes = Eigen::Map<const Eigen::Matrix4f>(unscaled.m).topLeftCorner<3, 3>();
    rotation->set(Eigen::Quaternionf(axes).coeffs().data());
    return true;
}

void Mat4::translate(const Vec3& t, Mat4* dst) const {
    Mat4 step;
    createTranslation(t, &step);
    *dst = *this * step;
}

void Mat4::scale(const Vec3& s, Mat4* dst) const {
    Mat4 step;
    createScale(s, &step);
    *dst = *this * step;
}

void Mat4::rotate(const Quaternion& q, Mat4* dst) const {
    Mat4 step;
    createRotation(q, &step);
    *dst = *this * step;
}

void Mat4::rotate(const Vec3& axis, float angle, Mat4* dst) const {
    Mat4 step;
    createRotation(axis, angle, &step);
    *dst = *this * step;
}

void Mat4::rotateX(float angle, Mat4* dst) const {
    Mat4 step;
    createRotationX(angle, &step);
    *dst = *this * step;
}

void Mat4::rotateY(float angle, Mat4* dst) const {
    Mat4 step;
    createRotationY(angle, &step);
    *dst = *this * step;
}

void Mat4::rotateZ(float angle, Mat4* dst) const {
    Mat4 step;
    createRotationZ(angle, &step);
    *dst = *this * step;
}

}  // namespace cocos2d
