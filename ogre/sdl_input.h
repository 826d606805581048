// Scripted input as the events of SDL, from which OgreBites takes its own.
#pragma once

#include <cstdint>

#include "dailies/app/input_device.h"

namespace dailies::ogre {

/// Each call throws InputError unless the program has opened a window with SDL 2.
class SdlInput final : public app::InputDevice {
public:
    void press(const cocos2d::Vec2& place, int finger) override { setButton(place, finger, true); }
    void move(const cocos2d::Vec2& place, int finger) override;
    void release(const cocos2d::Vec2& place, int finger) override { setButton(place, finger, false); }
    void scroll(const cocos2d::Vec2& amount) override;
    void setKey(cocos2d::EventKeyboard::KeyCode code, bool isPressed) override;
    void type(const std::string& text) override;

private:
    void setButton(const cocos2d::Vec2& place, int finger, bool isPressed);

    int32_t _x = 0, _y = 0;
    bool _isPressed = false;
};

}  // namespace dailies::ogre
