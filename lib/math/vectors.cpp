#include <algorithm>

#include "dailies/math/functions.h"
#include "dailies/math/vec2.h"
#include "dailies/math/vec3.h"
#include "dailies/math/vec4.h"

namespace cocos2d {

float Vec2::angle(const Vec2& a, const Vec2& b) {
    return dailies::math::atan2(std::abs(a.cross(b)) + MATH_FLOAT_SMALL, a.dot(b));
}

float Vec3::angle(const Vec3& a, const Vec3& b) {
    return dailies::math::atan2(dailies::math::cross(a, b).length() + MATH_FLOAT_SMALL, a.dot(b));
}

float Vec4::angle(const Vec4& a, const Vec4& b) {
    const Vec4 u = a.getNormalized(), v = b.getNormalized();
    return 2 * dailies::math::atan2((u - v).length(), (u + v).length());
}

float Vec2::getAngle() const { return dailies::math::atan2(y, x); }

float Vec2::getAngle(const Vec2& v) const {
    const Vec2 from = getNormalized(), to = v.getNormalized();
    const float radians = dailies::math::atan2(from.cross(to), from.dot(to));
    return std::abs(radians) < FLT_EPSILON ? 0 : radians;
}

Vec2 Vec2::forAngle(float radians) {
    const auto [sine, cosine] = dailies::math::sinCos(radians);
    return {cosine, sine};
}

bool Vec2::isLineIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, float* s, float* t) {
    const float area = (b - a).cross(d - c);
    if (area == 0) return false;
    if (s) *s = (d - c).cross(a - c) / area;
    if (t) *t = (b - a).cross(a - c) / area;
    return true;
}

bool Vec2::isLineOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return a != b && c != d && !isLineIntersect(a, b, c, d) && (b - a).cross(a - c) == 0;
}

bool Vec2::isLineParallel(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    return a != b && c != d && !isLineIntersect(a, b, c, d) && !isLineOverlap(a, b, c, d);
}

bool Vec2::isSegmentIntersect(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    float s = 0, t = 0;
    return isLineIntersect(a, b, c, d, &s, &t) && s >= 0 && s <= 1 && t >= 0 && t <= 1;
}

bool Vec2::isSegmentOverlap(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d, Vec2* start, Vec2* end) {
    const Vec2 first = std::max(std::min(a, b), std::min(c, d));
    const Vec2 last = std::min(std::max(a, b), std::max(c, d));
    if (!isLineOverlap(a, b, c, d) || last < first) return false;
    if (start) *start = first;
    if (end) *end = last;
    return true;
}

Vec2 Vec2::getIntersectPoint(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    float s = 0;
    return isLineIntersect(a, b, c, d, &s) ? a + (b - a) * s : ZERO;
}

}  // namespace cocos2d
