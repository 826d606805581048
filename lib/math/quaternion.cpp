#include "dailies/math/quaternion.h"

#include "dailies/math/functions.h"
#include "dailies/math/mat4.h"

namespace cocos2d {
namespace {

Vec4 componentsOf(const Quaternion& q) { return {q.x, q.y, q.z, q.w}; }

Quaternion quaternionOf(const Vec4& v) { return {v.x, v.y, v.z, v.w}; }

/// A fraction `t` of the way along the great circle between two unit vectors.
Vec4 alongArc(const Vec4& from, const Vec4& to, float t) {
    const float angle = Vec4::angle(from, to);
    const float sine = dailies::math::sin(angle);
    if (std::abs(sine) < 1e-5f) return from;
    return (from * dailies::math::sin((1 - t) * angle) + to * dailies::math::sin(t * angle)) / sine;
}

}  // namespace

Quaternion::Quaternion(const Mat4& matrix) { matrix.getRotation(this); }

Quaternion::Quaternion(const Vec3& axis, float angle) {
    const auto [sine, cosine] = dailies::math::sinCos(angle * 0.5f);
    const Vec3 v = axis.getNormalized() * sine;
    set(v.x, v.y, v.z, cosine);
}

const Quaternion& Quaternion::identity() {
    static constexpr Quaternion kIdentity;
    return kIdentity;
}

float Quaternion::toAxisAngle(Vec3* axis) const {
    const Vec3 v(x, y, z);
    *axis = v.getNormalized();
    return 2 * dailies::math::atan2(v.length(), w);
}

Quaternion Quaternion::getNormalized() const { return quaternionOf(componentsOf(*this).getNormalized()); }

bool Quaternion::inverse() {
    const float norm = componentsOf(*this).lengthSquared();
    if (norm < MATH_EPSILON) return false;
    *this = quaternionOf(componentsOf(getConjugated()) * (1 / norm));
    return true;
}

Quaternion Quaternion::getInversed() const {
    Quaternion q = *this;
    q.inverse();
    return q;
}

void Quaternion::lerp(const Quaternion& from, const Quaternion& to, float t, Quaternion* dst) {
    *dst = quaternionOf(componentsOf(from) * (1 - t) + componentsOf(to) * t);
}

void Quaternion::slerp(const Quaternion& from, const Quaternion& to, float t, Quaternion* dst) {
    const Vec4 a = componentsOf(from), b = componentsOf(to);
    *dst = t == 0 ? from : t == 1 ? to : quaternionOf(alongArc(a, a.dot(b) < 0 ? -b : b, t));
}

void Quaternion::squad(const Quaternion& from, const Quaternion& to, const Quaternion& fromControl,
                       const Quaternion& toControl, float t, Quaternion* dst) {
    const Vec4 direct = alongArc(componentsOf(from), componentsOf(to), t);
    const Vec4 control = alongArc(componentsOf(fromControl), componentsOf(toControl), t);
    *dst = quaternionOf(alongArc(direct, control, 2 * t * (1 - t)));
}

}  // namespace cocos2d
