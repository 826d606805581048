// Curves as chains of straight segments, at equal steps of their parameter.
//
// Each gives one point more than it has segments. It gives none for no segments or, with the problem reported,
// for more than the limit on what nodes generate leaves room to draw.
#pragma once

#include <vector>

#include "dailies/math/vec2.h"

namespace cocos2d {
class PointArray;
}

namespace dailies::curves {

using Points = std::vector<cocos2d::Vec2>;

/// Anticlockwise from `angle`, in radians, and back to there.
Points ellipse(const cocos2d::Vec2& center, const cocos2d::Vec2& radii, float angle, unsigned int segments);

Points quadBezier(const cocos2d::Vec2& origin, const cocos2d::Vec2& control, const cocos2d::Vec2& destination,
                  unsigned int segments);

Points cubicBezier(const cocos2d::Vec2& origin, const cocos2d::Vec2& control1, const cocos2d::Vec2& control2,
                   const cocos2d::Vec2& destination, unsigned int segments);

/// The engine gives n points n spans, so the last doubles back at the end. `controls` may be null or empty.
Points cardinalSpline(cocos2d::PointArray* controls, float tension, unsigned int segments);

}  // namespace dailies::curves
