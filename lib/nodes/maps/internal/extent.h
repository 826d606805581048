// Rectangles to points, and points to rectangles.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "dailies/math/geometry.h"

namespace dailies {

/// In the order of a quad's vertices: top left, bottom left, top right, bottom right.
using Corners = std::array<cocos2d::Vec2, 4>;

inline Corners cornersOf(const cocos2d::Rect& rect) {
    return {{{rect.getMinX(), rect.getMaxY()},
             rect.origin,
             {rect.getMaxX(), rect.getMaxY()},
             {rect.getMaxX(), rect.getMinY()}}};
}

/// The smallest rectangle around what it has been shown.
class Extent {
public:
    void include(const cocos2d::Vec2& point) {
        _low = {std::min(_low.x, point.x), std::min(_low.y, point.y)};
        _high = {std::max(_high.x, point.x), std::max(_high.y, point.y)};
    }
    void include(const Corners& corners) {
        for (const cocos2d::Vec2& corner : corners) include(corner);
    }

    bool empty() const { return _low.x > _high.x; }
    cocos2d::Rect rect() const { return empty() ? cocos2d::Rect() : cocos2d::Rect(_low, cocos2d::Size(_high - _low)); }

private:
    static constexpr float kFar = std::numeric_limits<float>::infinity();
    cocos2d::Vec2 _low{kFar, kFar}, _high{-kFar, -kFar};
};

}  // namespace dailies
