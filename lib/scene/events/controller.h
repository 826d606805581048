// Game controllers. None is ever plugged in, unless a test makes one and works it:
//
//     Controller pad(0, "pad");
//     pad.onButtonEvent(Controller::BUTTON_A, true, 1, false);
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "dailies/scene/events/event_listener.h"

namespace cocos2d {

class Controller {
public:
    // clang-format off
    enum Key {
        KEY_NONE = 0,
        JOYSTICK_LEFT_X = 1000, JOYSTICK_LEFT_Y, JOYSTICK_RIGHT_X, JOYSTICK_RIGHT_Y,
        BUTTON_A, BUTTON_B, BUTTON_C, BUTTON_X, BUTTON_Y, BUTTON_Z,
        BUTTON_DPAD_UP, BUTTON_DPAD_DOWN, BUTTON_DPAD_LEFT, BUTTON_DPAD_RIGHT, BUTTON_DPAD_CENTER,
        BUTTON_LEFT_SHOULDER, BUTTON_RIGHT_SHOULDER, AXIS_LEFT_TRIGGER, AXIS_RIGHT_TRIGGER,
        BUTTON_LEFT_THUMBSTICK, BUTTON_RIGHT_THUMBSTICK, BUTTON_START, BUTTON_SELECT, BUTTON_PAUSE, KEY_MAX,
    };
    // clang-format on

    struct KeyStatus {
        bool isPressed;
        float value;
        bool isAnalog;
    };
    static constexpr int TAG_UNSET = -1;

    static const std::vector<Controller*>& getAllController();
    static Controller* getControllerByTag(int tag);
    static Controller* getControllerByDeviceId(int deviceId);
    static void startDiscoveryController() {}
    static void stopDiscoveryController() {}

    const std::string& getDeviceName() const { return _deviceName; }
    int getDeviceId() const { return _deviceId; }
    bool isConnected() const { return true; }
    const KeyStatus& getKeyStatus(int keyCode) { return _keys[keyCode]; }
    /// Only Android has external keys.
    void receiveExternalKeyEvent(int /*externalKeyCode*/, bool /*receive*/) {}
    void setTag(int tag) { _tag = tag; }
    int getTag() const { return _tag; }

    // The rest is for tests. Each dispatches its event.

    Controller(int deviceId, std::string deviceName);
    virtual ~Controller();
    CC_DISALLOW_COPY_AND_ASSIGN(Controller)
    void onButtonEvent(int keyCode, bool isPressed, float value, bool isAnalog);
    void onAxisEvent(int axisCode, float value, bool isAnalog);

private:
    friend class EventListenerController;

    int _deviceId;
    std::string _deviceName;
    int _tag = TAG_UNSET;
    std::map<int, KeyStatus> _keys;
    bool _wasPressed = false;  // Whether the key of the latest event was down before that event.
};

class EventController : public Event {
public:
    enum class ControllerEventType { CONNECTION, BUTTON_STATUS_CHANGED, AXIS_STATUS_CHANGED };

    EventController(ControllerEventType type, Controller* controller, int keyCode)
        : Event(Type::GAME_CONTROLLER), _controllerEventType(type), _controller(controller), _keyCode(keyCode) {}
    EventController(ControllerEventType type, Controller* controller, bool isConnected)
        : EventController(type, controller, 0) {
        _isConnected = isConnected;
    }

    ControllerEventType getControllerEventType() const { return _controllerEventType; }
    Controller* getController() const { return _controller; }
    int getKeyCode() const { return _keyCode; }
    void setKeyCode(int keyCode) { _keyCode = keyCode; }
    bool isConnected() const { return _isConnected; }
    void setConnectStatus(bool isConnected) { _isConnected = isConnected; }

protected:
    ControllerEventType _controllerEventType;
    Controller* _controller;
    int _keyCode;
    bool _isConnected = true;
};

class EventListenerController : public EventListener {
public:
    static const std::string LISTENER_ID;

    CREATE_FUNC(EventListenerController)
    bool init();

    bool checkAvailable() override { return true; }
    /// Null, as in the engine.
    EventListenerController* clone() override { return nullptr; }

    std::function<void(Controller*, Event*)> onConnected, onDisconnected;
    std::function<void(Controller*, int, Event*)> onKeyDown, onKeyUp, onKeyRepeat, onAxisEvent;

private:
    void hear(EventController& event) const;
};

}  // namespace cocos2d
