// The few members of the event classes that are not inline.
#include "dailies/scene/events/event_custom.h"
#include "dailies/scene/events/event_keyboard.h"
#include "dailies/scene/events/event_touch.h"
#include "dailies/scene/events/touch.h"

namespace cocos2d {

EventCustom::EventCustom(const std::string& eventName) : Event(Type::CUSTOM), _eventName(eventName) {}

void EventTouch::setTouches(const std::vector<Touch*>& touches) { _touches = touches; }

void Touch::setTouchInfo(int id, float x, float y, float force, float maxForce) {
    _id = id;
    _curForce = force;
    _maxForce = maxForce;
    if (moveTo({x, y})) _prevPoint = _point;
}

}  // namespace cocos2d

namespace dailies {

std::vector<NamedKey> namedKeys() {
#define DAILIES_NAMED_KEY(name) {#name, cocos2d::EventKeyboard::KeyCode::KEY_##name},
    return {DAILIES_FOR_EACH_KEY(DAILIES_NAMED_KEY)  //
            DAILIES_NAMED_KEY(BACK) DAILIES_NAMED_KEY(LEFT_SHIFT) DAILIES_NAMED_KEY(LEFT_CTRL)
                DAILIES_NAMED_KEY(LEFT_ALT)};
#undef DAILIES_NAMED_KEY
}

}  // namespace dailies
