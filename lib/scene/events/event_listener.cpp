#include "dailies/scene/events/event_listener.h"

#include <algorithm>

namespace cocos2d {
namespace {

template <class Listener, class... Arguments>
Listener* createListener(const Arguments&... arguments) {
    auto* listener = new Listener;
    return dailies::autoreleasedIf(listener->init(arguments...), listener);
}

template <class Callback, class... Arguments>
void callIfSet(const Callback& callback, const Arguments&... arguments) {
    if (callback) callback(arguments...);
}

}  // namespace

const std::string EventListenerTouchOneByOne::LISTENER_ID = "__cc_touch_one_by_one";
const std::string EventListenerTouchAllAtOnce::LISTENER_ID = "__cc_touch_all_at_once";
const std::string EventListenerKeyboard::LISTENER_ID = "__cc_keyboard";
const std::string EventListenerMouse::LISTENER_ID = "__cc_mouse";
const std::string EventListenerAcceleration::LISTENER_ID = "__cc_acceleration";
const std::string EventListenerFocus::LISTENER_ID = "__cc_focus_event";

bool EventListener::init(Type type, const ListenerID& listenerID, const std::function<void(Event*)>& callback) {
    _type = type;
    _listenerID = listenerID;
    _onEvent = callback;
    return true;
}

EventListenerCustom* EventListenerCustom::create(const std::string& eventName,
                                                 const std::function<void(EventCustom*)>& callback) {
    return createListener<EventListenerCustom>(eventName, callback);
}

bool EventListenerCustom::init(const ListenerID& listenerId, const std::function<void(EventCustom*)>& callback) {
    _onCustomEvent = callback;
    return EventListener::init(Type::CUSTOM, listenerId,
                               [this](Event* event) { callIfSet(_onCustomEvent, static_cast<EventCustom*>(event)); });
}

EventListenerTouchOneByOne* EventListenerTouchOneByOne::create() {
    return createListener<EventListenerTouchOneByOne>();
}

bool EventListenerTouchOneByOne::init() { return EventListener::init(Type::TOUCH_ONE_BY_ONE, LISTENER_ID, nullptr); }

EventListenerTouchOneByOne* EventListenerTouchOneByOne::clone() {
    auto* copy = create();
    copy->onTouchBegan = onTouchBegan;
    copy->onTouchMoved = onTouchMoved;
    copy->onTouchEnded = onTouchEnded;
    copy->onTouchCancelled = onTouchCancelled;
    copy->_claimedTouches = _claimedTouches;
    copy->_needSwallow = _needSwallow;
    return copy;
}

bool EventListenerTouchOneByOne::hear(Touch* touch, EventTouch* event) {
    using enum EventTouch::EventCode;
    const auto phase = event->getEventCode();
    if (phase == BEGAN) {
        // If the listener never heard an earlier touch end, its claim must not pass to a new touch at the same address.
        std::erase(_claimedTouches, touch);
        const bool claimed = onTouchBegan && onTouchBegan(touch, event);
        if (claimed && _isRegistered) _claimedTouches.push_back(touch);
        return claimed;
    }
    if (std::ranges::find(_claimedTouches, touch) == _claimedTouches.end()) return false;
    if (phase != MOVED) std::erase(_claimedTouches, touch);
    callIfSet(phase == MOVED ? onTouchMoved : phase == ENDED ? onTouchEnded : onTouchCancelled, touch, event);
    return true;
}

EventListenerTouchAllAtOnce* EventListenerTouchAllAtOnce::create() {
    return createListener<EventListenerTouchAllAtOnce>();
}

bool EventListenerTouchAllAtOnce::init() { return EventListener::init(Type::TOUCH_ALL_AT_ONCE, LISTENER_ID, nullptr); }

EventListenerTouchAllAtOnce* EventListenerTouchAllAtOnce::clone() {
    auto* copy = create();
    copy->onTouchesBegan = onTouchesBegan;
    copy->onTouchesMoved = onTouchesMoved;
    copy->onTouchesEnded = onTouchesEnded;
    copy->onTouchesCancelled = onTouchesCancelled;
    return copy;
}

void EventListenerTouchAllAtOnce::hear(const std::vector<Touch*>& touches, EventTouch* event) {
    switch (event->getEventCode()) {
        case EventTouch::EventCode::BEGAN: return callIfSet(onTouchesBegan, touches, event);
        case EventTouch::EventCode::MOVED: return callIfSet(onTouchesMoved, touches, event);
        case EventTouch::EventCode::ENDED: return callIfSet(onTouchesEnded, touches, event);
        case EventTouch::EventCode::CANCELLED: return callIfSet(onTouchesCancelled, touches, event);
    }
}

EventListenerKeyboard* EventListenerKeyboard::create() { return createListener<EventListenerKeyboard>(); }

bool EventListenerKeyboard::init() {
    return EventListener::init(Type::KEYBOARD, LISTENER_ID, [this](Event* event) {
        const auto* key = static_cast<EventKeyboard*>(event);
        callIfSet(key->_isPressed ? onKeyPressed : onKeyReleased, key->_keyCode, event);
    });
}

EventListenerKeyboard* EventListenerKeyboard::clone() {
    auto* copy = create();
    copy->onKeyPressed = onKeyPressed;
    copy->onKeyReleased = onKeyReleased;
    return copy;
}

EventListenerMouse* EventListenerMouse::create() { return createListener<EventListenerMouse>(); }

bool EventListenerMouse::init() {
    return EventListener::init(Type::MOUSE, LISTENER_ID, [this](Event* event) {
        auto* mouse = static_cast<EventMouse*>(event);
        switch (mouse->getMouseEventType()) {
            case EventMouse::MouseEventType::MOUSE_DOWN: return callIfSet(onMouseDown, mouse);
            case EventMouse::MouseEventType::MOUSE_UP: return callIfSet(onMouseUp, mouse);
            case EventMouse::MouseEventType::MOUSE_MOVE: return callIfSet(onMouseMove, mouse);
            case EventMouse::MouseEventType::MOUSE_SCROLL: return callIfSet(onMouseScroll, mouse);
            case EventMouse::MouseEventType::MOUSE_NONE: return;
        }
    });
}

EventListenerMouse* EventListenerMouse::clone() {
    auto* copy = create();
    copy->onMouseDown = onMouseDown;
    copy->onMouseUp = onMouseUp;
    copy->onMouseMove = onMouseMove;
    copy->onMouseScroll = onMouseScroll;
    return copy;
}

EventListenerAcceleration* EventListenerAcceleration::create(
    const std::function<void(Acceleration*, Event*)>& callback) {
    return createListener<EventListenerAcceleration>(callback);
}

bool EventListenerAcceleration::init(const std::function<void(Acceleration*, Event*)>& callback) {
    _onAcceleration = callback;
    return EventListener::init(Type::ACCELERATION, LISTENER_ID, [this](Event* event) {
        callIfSet(_onAcceleration, &static_cast<EventAcceleration*>(event)->_acc, event);
    });
}

EventListenerFocus* EventListenerFocus::create() { return createListener<EventListenerFocus>(); }

bool EventListenerFocus::init() {
    return EventListener::init(Type::FOCUS, LISTENER_ID, [this](Event* event) {
        const auto* focus = static_cast<EventFocus*>(event);
        callIfSet(onFocusChanged, focus->_widgetLoseFocus, focus->_widgetGetFocus);
    });
}

EventListenerFocus* EventListenerFocus::clone() {
    auto* copy = create();
    copy->onFocusChanged = onFocusChanged;
    return copy;
}

}  // namespace cocos2d
