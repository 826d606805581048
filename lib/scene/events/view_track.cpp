#include "dailies/scene/events/view_track.h"

#include <utility>

#include "dailies/scene/director.h"

namespace dailies {

using cocos2d::Director, cocos2d::Vec2;

Vec2 ViewTrack::getLocation() const { return Director::getInstance()->convertToGL(_point); }
Vec2 ViewTrack::getPreviousLocation() const { return Director::getInstance()->convertToGL(_prevPoint); }
Vec2 ViewTrack::getStartLocation() const { return Director::getInstance()->convertToGL(_startPoint); }

bool ViewTrack::moveTo(const Vec2& point) {
    _prevPoint = std::exchange(_point, point);
    if (std::exchange(_hasStarted, true)) return false;
    _startPoint = point;
    return true;
}

}  // namespace dailies
