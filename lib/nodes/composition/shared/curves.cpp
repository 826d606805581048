#include "dailies/nodes/composition/shared/curves.h"

#include <algorithm>
#include <numbers>

#include "dailies/actions/spline.h"
#include "dailies/nodes/composition/internal/shape_list.h"

namespace dailies::curves {
namespace {

using cocos2d::Vec2;

/// `curve(t)` from 0 to 1.
template <class Curve>
Points sample(unsigned int segments, Curve curve) {
    BudgetShare trial(ShapeList::kSubject);
    if (segments == 0 || !trial.reserve(2 * cost::kShapeVertex * segments)) return {};
    Points points(size_t{segments} + 1);
    for (size_t i = 0; i <= segments; ++i) points[i] = curve(static_cast<float>(i) / static_cast<float>(segments));
    return points;
}

}  // namespace

Points ellipse(const Vec2& center, const Vec2& radii, float angle, unsigned int segments) {
    return sample(segments, [&](float t) {
        const Vec2 direction = Vec2::forAngle(angle + 2 * std::numbers::pi_v<float> * t);
        return center + Vec2(direction.x * radii.x, direction.y * radii.y);
    });
}

Points quadBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments) {
    return sample(segments, [&](float t) { return origin.lerp(control, t).lerp(control.lerp(destination, t), t); });
}

Points cubicBezier(const Vec2& origin, const Vec2& control1, const Vec2& control2, const Vec2& destination,
                   unsigned int segments) {
    return sample(segments, [&](float t) {
        const float s = 1 - t;
        return origin * (s * s * s) + control1 * (3 * s * s * t) + control2 * (3 * s * t * t) +
               destination * (t * t * t);
    });
}

Points cardinalSpline(cocos2d::PointArray* controls, float tension, unsigned int segments) {
    if (controls == nullptr || controls->count() == 0) return {};
    return sample(segments, [&](float t) {
        const float along = t * static_cast<float>(controls->count());
        const ssize_t span = std::min(static_cast<ssize_t>(along), controls->count() - 1);
        const auto near = [&](ssize_t offset) { return controls->getControlPointAtIndex(span + offset); };
        return ccCardinalSplineAt(near(-1), near(0), near(1), near(2), tension, along - static_cast<float>(span));
    });
}

}  // namespace dailies::curves
