// Listeners: the callbacks for each kind of event.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "dailies/scene/events/event_acceleration.h"
#include "dailies/scene/events/event_custom.h"
#include "dailies/scene/events/event_focus.h"
#include "dailies/scene/events/event_keyboard.h"
#include "dailies/scene/events/event_mouse.h"
#include "dailies/scene/events/event_touch.h"

namespace cocos2d {

class EventListener : public Ref {
public:
    enum class Type {
        UNKNOWN,
        TOUCH_ONE_BY_ONE,
        TOUCH_ALL_AT_ONCE,
        KEYBOARD,
        MOUSE,
        ACCELERATION,
        FOCUS,
        GAME_CONTROLLER,
        CUSTOM,
    };
    /// Names the events that a listener hears: a custom event's name, or its class's LISTENER_ID.
    using ListenerID = std::string;

    bool init(Type type, const ListenerID& listenerID, const std::function<void(Event*)>& callback);

    /// Whether the listener has the callbacks that it needs. The dispatcher ignores one that has not.
    virtual bool checkAvailable() = 0;
    /// An autoreleased, unregistered listener with the same callbacks.
    virtual EventListener* clone() = 0;

    void setEnabled(bool enabled) { _isEnabled = enabled; }
    bool isEnabled() const { return _isEnabled; }

protected:
    friend class EventDispatcher;

    bool isPaused() const { return _paused; }
    bool isRegistered() const { return _isRegistered; }
    Type getType() const { return _type; }
    const ListenerID& getListenerID() const { return _listenerID; }
    int getFixedPriority() const { return _fixedPriority; }
    Node* getAssociatedNode() const { return _node; }

    std::function<void(Event*)> _onEvent;
    Type _type = Type::UNKNOWN;
    ListenerID _listenerID;
    Node* _node = nullptr;
    int _fixedPriority = 0;
    bool _isRegistered = false;
    bool _paused = false;
    bool _isEnabled = true;
};

class EventListenerCustom : public EventListener {
public:
    static EventListenerCustom* create(const std::string& eventName, const std::function<void(EventCustom*)>& callback);
    bool init(const ListenerID& listenerId, const std::function<void(EventCustom*)>& callback);

    bool checkAvailable() override { return _onCustomEvent != nullptr; }
    EventListenerCustom* clone() override { return create(_listenerID, _onCustomEvent); }

protected:
    std::function<void(EventCustom*)> _onCustomEvent;
};

/// Hears each touch on its own. Only a touch for which `onTouchBegan` returns true reaches the other callbacks.
class EventListenerTouchOneByOne : public EventListener {
public:
    using ccTouchBeganCallback = std::function<bool(Touch*, Event*)>;
    using ccTouchCallback = std::function<void(Touch*, Event*)>;
    static const std::string LISTENER_ID;

    static EventListenerTouchOneByOne* create();
    bool init();

    /// Whether the touches that this listener claims are hidden from the listeners after it.
    void setSwallowTouches(bool needSwallow) { _needSwallow = needSwallow; }
    bool isSwallowTouches() { return _needSwallow; }

    bool checkAvailable() override { return onTouchBegan != nullptr; }
    EventListenerTouchOneByOne* clone() override;

    ccTouchBeganCallback onTouchBegan;
    ccTouchCallback onTouchMoved, onTouchEnded, onTouchCancelled;

private:
    friend class EventDispatcher;

    /// Returns whether the touch is this listener's.
    bool hear(Touch* touch, EventTouch* event);

    std::vector<Touch*> _claimedTouches;
    bool _needSwallow = false;
};

/// Hears, together, the touches that no one-by-one listener swallowed.
class EventListenerTouchAllAtOnce : public EventListener {
public:
    using ccTouchesCallback = std::function<void(const std::vector<Touch*>&, Event*)>;
    static const std::string LISTENER_ID;

    static EventListenerTouchAllAtOnce* create();
    bool init();

    bool checkAvailable() override { return onTouchesBegan || onTouchesMoved || onTouchesEnded || onTouchesCancelled; }
    EventListenerTouchAllAtOnce* clone() override;

    ccTouchesCallback onTouchesBegan, onTouchesMoved, onTouchesEnded, onTouchesCancelled;

private:
    friend class EventDispatcher;

    void hear(const std::vector<Touch*>& touches, EventTouch* event);
};

class EventListenerKeyboard : public EventListener {
public:
    static const std::string LISTENER_ID;

    static EventListenerKeyboard* create();
    bool init();

    bool checkAvailable() override { return onKeyPressed || onKeyReleased; }
    EventListenerKeyboard* clone() override;

    std::function<void(EventKeyboard::KeyCode, Event*)> onKeyPressed, onKeyReleased;
};

class EventListenerMouse : public EventListener {
public:
    static const std::string LISTENER_ID;

    static EventListenerMouse* create();
    bool init();

    bool checkAvailable() override { return true; }
    EventListenerMouse* clone() override;

    std::function<void(EventMouse*)> onMouseDown, onMouseUp, onMouseMove, onMouseScroll;
};

class EventListenerAcceleration : public EventListener {
public:
    static const std::string LISTENER_ID;

    static EventListenerAcceleration* create(const std::function<void(Acceleration*, Event*)>& callback);
    bool init(const std::function<void(Acceleration*, Event*)>& callback);

    bool checkAvailable() override { return _onAcceleration != nullptr; }
    EventListenerAcceleration* clone() override { return create(_onAcceleration); }

private:
    std::function<void(Acceleration*, Event*)> _onAcceleration;
};

class EventListenerFocus : public EventListener {
public:
    static const std::string LISTENER_ID;

    static EventListenerFocus* create();
    bool init();

    bool checkAvailable() override { return onFocusChanged != nullptr; }
    EventListenerFocus* clone() override;

    /// Takes the widget that loses the focus, then the one that gets it.
    std::function<void(ui::Widget*, ui::Widget*)> onFocusChanged;
};

}  // namespace cocos2d
