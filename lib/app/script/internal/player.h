// The eyes and fingers that carry out a script.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "dailies/app/input_device.h"
#include "dailies/app/screen_reader.h"
#include "dailies/app/shared/field.h"

namespace dailies::app {

/// A pixel, or a thing that is looked for when the time comes.
struct Place {
    /// Throws InputError.
    static Place read(const Field& field);

    Field field;
    std::optional<Target> target;
    cocos2d::Vec2 pixel;
};

/// Why a gesture could not be made, or did not reach its target.
struct Mishap {
    Field place;
    std::string reason;
    bool namesNothing = false;  ///< Its name fits no node, or several.
};

/// Its functions throw Mishap.
class Player {
public:
    static constexpr int kFingers = 10;

    Player(std::unique_ptr<InputDevice> device, std::unique_ptr<ScreenReader> screen)
        : _device(std::move(device)), _screen(std::move(screen)) {}

    InputDevice& device() const { return *_device; }
    ScreenReader& screen() const { return *_screen; }

    cocos2d::Vec2 locate(const Place& place, ScreenReader::Purpose purpose = ScreenReader::Purpose::Aim) const;

    struct Contact {
        int finger = 0;
        cocos2d::Vec2 pixel;
    };
    /// Puts the first free finger down. `label` is the number by which the script knows it, if any. A finger that is
    /// `held` stays down until another entry releases it. With `force`, nothing needs to be reachable.
    Contact press(const Place& place, std::optional<int> label, bool held, bool force);
    /// The held finger with that label, or without one the nearest to `pixel`. With none held, it is the mouse.
    int heldFinger(const Place& place, cocos2d::Vec2 pixel, std::optional<int> label) const;
    void move(int finger, cocos2d::Vec2 pixel);
    void release(int finger, cocos2d::Vec2 pixel);

private:
    struct Finger {
        bool isDown = false, isHeld = false;
        std::optional<int> label;
        cocos2d::Vec2 pixel;
    };

    std::unique_ptr<InputDevice> _device;
    std::unique_ptr<ScreenReader> _screen;
    std::array<Finger, kFingers> _fingers;
};

/// These two work on whichever Director is current when they are used.
std::unique_ptr<InputDevice> directorInput();
std::unique_ptr<ScreenReader> directorScreen();

}  // namespace dailies::app
