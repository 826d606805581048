#include "dailies/scene/events/event_touch.h"

namespace cocos2d {

void EventTouch::setTouches(const std::vector<Touch*>& touches) { _touches = touches; }

}  // namespace cocos2d
