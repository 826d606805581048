// Where a script's taps and keys go.
#pragma once

#include <string>

#include "dailies/math/vec2.h"
#include "dailies/scene/events/event_keyboard.h"

namespace dailies::app {

/// Places are in pixels from the top left.
class InputDevice {
public:
    virtual ~InputDevice() = default;

    // Finger 0 is also the mouse, which can move without being pressed.
    virtual void press(const cocos2d::Vec2& place, int finger) = 0;
    virtual void move(const cocos2d::Vec2& place, int finger) = 0;
    virtual void release(const cocos2d::Vec2& place, int finger) = 0;

    virtual void scroll(const cocos2d::Vec2& amount) = 0;
    virtual void setKey(cocos2d::EventKeyboard::KeyCode code, bool isPressed) = 0;
    virtual void type(const std::string& text) = 0;
};

}  // namespace dailies::app
