// Where a finger or the cursor is, was, and began.
#pragma once

#include "dailies/math/vec2.h"

namespace dailies {

/// Locations "in view" are in points, as the window gave them. The other locations have y flipped.
class ViewTrack {
public:
    cocos2d::Vec2 getLocation() const;
    cocos2d::Vec2 getPreviousLocation() const;
    cocos2d::Vec2 getStartLocation() const;
    cocos2d::Vec2 getDelta() const { return getLocation() - getPreviousLocation(); }
    cocos2d::Vec2 getLocationInView() const { return _point; }
    cocos2d::Vec2 getPreviousLocationInView() const { return _prevPoint; }
    cocos2d::Vec2 getStartLocationInView() const { return _startPoint; }

protected:
    /// Returns whether this is the first place, which is also the start.
    bool moveTo(const cocos2d::Vec2& point);

    cocos2d::Vec2 _startPoint, _point, _prevPoint;

private:
    bool _hasStarted = false;
};

}  // namespace dailies
