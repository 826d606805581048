#include "dailies/math/affine_transform.h"

#include <algorithm>

#include "dailies/math/functions.h"

namespace cocos2d {
namespace {

template <class Transform>
Rect boxAroundCorners(const Rect& rect, Vec2 (*apply)(const Vec2&, const Transform&), const Transform& transform) {
    const Vec2 a = apply(rect.origin, transform), b = apply({rect.getMaxX(), rect.getMinY()}, transform);
    const Vec2 c = apply({rect.getMinX(), rect.getMaxY()}, transform),
               d = apply({rect.getMaxX(), rect.getMaxY()}, transform);
    const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
    const auto [bottom, top] = std::minmax({a.y, b.y, c.y, d.y});
    return {left, bottom, right - left, top - bottom};
}

}  // namespace

Size SizeApplyAffineTransform(const Size& size, const AffineTransform& t) {
    return Size(PointApplyAffineTransform(size, {t.a, t.b, t.c, t.d, 0, 0}));
}

Rect RectApplyAffineTransform(const Rect& rect, const AffineTransform& t) {
    return boxAroundCorners(rect, PointApplyAffineTransform, t);
}

Rect RectApplyTransform(const Rect& rect, const Mat4& transform) {
    return boxAroundCorners(rect, PointApplyTransform, transform);
}

Vec2 PointApplyTransform(const Vec2& point, const Mat4& transform) {
    const Vec3 moved = dailies::math::transformedPoint(transform, {point.x, point.y, 0});
    return {moved.x, moved.y};
}

AffineTransform AffineTransformTranslate(const AffineTransform& t, float tx, float ty) {
    return AffineTransformConcat({1, 0, 0, 1, tx, ty}, t);
}

AffineTransform AffineTransformRotate(const AffineTransform& t, float radians) {
    const auto [sine, cosine] = dailies::math::sinCos(radians);
    return AffineTransformConcat({cosine, sine, -sine, cosine, 0, 0}, t);
}

AffineTransform AffineTransformScale(const AffineTransform& t, float sx, float sy) {
    return AffineTransformConcat({sx, 0, 0, sy, 0, 0}, t);
}

AffineTransform AffineTransformConcat(const AffineTransform& first, const AffineTransform& second) {
    const Vec2 xAxis(second.a, second.b), yAxis(second.c, second.d);
    const Vec2 x = xAxis * first.a + yAxis * first.b;
    const Vec2 y = xAxis * first.c + yAxis * first.d;
    const Vec2 origin = xAxis * first.tx + yAxis * first.ty + Vec2(second.tx, second.ty);
    return {x.x, x.y, y.x, y.y, origin.x, origin.y};
}

AffineTransform AffineTransformInvert(const AffineTransform& t) {
    const float s = 1 / (t.a * t.d - t.b * t.c);
    return {s * t.d, -s * t.b, -s * t.c, s * t.a, s * (t.c * t.ty - t.d * t.tx), s * (t.b * t.tx - t.a * t.ty)};
}

bool AffineTransformEqualToTransform(const AffineTransform& a, const AffineTransform& b) {
    return a.a == b.a && a.b == b.b && a.c == b.c && a.d == b.d && a.tx == b.tx && a.ty == b.ty;
}

void CGAffineToGL(const AffineTransform& t, float* m) {
    std::ranges::copy(Mat4(t.a, t.c, 0, t.tx, t.b, t.d, 0, t.ty, 0, 0, 1, 0, 0, 0, 0, 1).m, m);
}

void GLToCGAffine(const float* m, AffineTransform* t) { *t = {m[0], m[1], m[4], m[5], m[12], m[13]}; }

}  // namespace cocos2d
