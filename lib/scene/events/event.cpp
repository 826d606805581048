// The few members of the event classes that are not inline.
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_custom.h"
#include "dailies/scene/events/event_keyboard.h"
#include "dailies/scene/events/event_mouse.h"
#include "dailies/scene/events/touch.h"

namespace cocos2d {
namespace {

Vec2 viewToWorld(const Vec2& point) { return Director::getInstance()->convertToGL(point); }

}  // namespace

EventCustom::EventCustom(const std::string& eventName) : Event(Type::CUSTOM), _eventName(eventName) {}

Vec2 Touch::getLocation() const { return viewToWorld(_point); }
Vec2 Touch::getPreviousLocation() const { return viewToWorld(_prevPoint); }
Vec2 Touch::getStartLocation() const { return viewToWorld(_startPoint); }

void Touch::setTouchInfo(int id, float x, float y, float force, float maxForce) {
    _id = id;
    _prevPoint = std::exchange(_point, Vec2(x, y));
    _curForce = force;
    _maxForce = maxForce;
    if (!std::exchange(_startPointCaptured, true)) _startPoint = _prevPoint = _point;
}

Vec2 EventMouse::getLocation() const { return viewToWorld(_point); }
Vec2 EventMouse::getPreviousLocation() const { return viewToWorld(_prevPoint); }
Vec2 EventMouse::getStartLocation() const { return viewToWorld(_startPoint); }

void EventMouse::setCursorPosition(float x, float y) {
    _prevPoint = std::exchange(_point, Vec2(x, y));
    if (!std::exchange(_startPointCaptured, true)) _startPoint = _point;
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
