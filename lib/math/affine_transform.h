// Transforms of the plane.
#pragma once

#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"

namespace cocos2d {

/// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
struct AffineTransform {
    float a, b, c, d;
    float tx, ty;

    static const AffineTransform IDENTITY;
};

inline constexpr AffineTransform AffineTransform::IDENTITY{1, 0, 0, 1, 0, 0};
inline constexpr AffineTransform AffineTransformIdentity = AffineTransform::IDENTITY;

inline AffineTransform AffineTransformMake(float a, float b, float c, float d, float tx, float ty) {
    return {a, b, c, d, tx, ty};
}
inline AffineTransform AffineTransformMakeIdentity() { return AffineTransform::IDENTITY; }

inline Vec2 PointApplyAffineTransform(const Vec2& p, const AffineTransform& t) {
    return {static_cast<float>(double{t.a} * p.x + double{t.c} * p.y + t.tx),
            static_cast<float>(double{t.b} * p.x + double{t.d} * p.y + t.ty)};
}
Size SizeApplyAffineTransform(const Size& size, const AffineTransform& t);
/// The upright box around the transformed corners.
Rect RectApplyAffineTransform(const Rect& rect, const AffineTransform& t);
Rect RectApplyTransform(const Rect& rect, const Mat4& transform);
Vec2 PointApplyTransform(const Vec2& point, const Mat4& transform);

/// Each of these returns a transform that first translates, rotates or scales, and then applies `t`.
AffineTransform AffineTransformTranslate(const AffineTransform& t, float tx, float ty);
AffineTransform AffineTransformRotate(const AffineTransform& t, float radians);
AffineTransform AffineTransformScale(const AffineTransform& t, float sx, float sy);

AffineTransform AffineTransformConcat(const AffineTransform& first, const AffineTransform& second);
AffineTransform AffineTransformInvert(const AffineTransform& t);
bool AffineTransformEqualToTransform(const AffineTransform& a, const AffineTransform& b);
/// `a * b`.
inline Mat4 TransformConcat(const Mat4& a, const Mat4& b) { return a * b; }

/// To and from the sixteen numbers of a Mat4.
void CGAffineToGL(const AffineTransform& t, float* m);
void GLToCGAffine(const float* m, AffineTransform* t);

}  // namespace cocos2d
