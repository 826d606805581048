// Mouse buttons, movement and the wheel.
#pragma once

#include "dailies/scene/events/event.h"
#include "dailies/scene/events/view_track.h"

namespace cocos2d {

/// The cursor's location "in view" is measured from the bottom left, so `getLocation` measures from the top left. For a
/// Touch it is the other way round.
class EventMouse : public Event, public dailies::ViewTrack {
public:
    enum class MouseEventType { MOUSE_NONE, MOUSE_DOWN, MOUSE_UP, MOUSE_MOVE, MOUSE_SCROLL };
    /// Not scoped, because a button was an int until version 3.14.
    enum MouseButton : int {
        BUTTON_UNSET = -1,
        BUTTON_LEFT,
        BUTTON_RIGHT,
        BUTTON_MIDDLE,
        BUTTON_4,
        BUTTON_5,
        BUTTON_6,
        BUTTON_7,
        BUTTON_8,
    };

    EventMouse(MouseEventType mouseEventCode) : Event(Type::MOUSE), _mouseEventType(mouseEventCode) {}

    MouseEventType getMouseEventType() const { return _mouseEventType; }
    MouseButton getMouseButton() const { return _mouseButton; }
    void setMouseButton(int button) { _mouseButton = static_cast<MouseButton>(button); }

    void setScrollData(float scrollX, float scrollY) { _scroll = Vec2(scrollX, scrollY); }
    float getScrollX() const { return _scroll.x; }
    float getScrollY() const { return _scroll.y; }

    void setCursorPosition(float x, float y) { moveTo({x, y}); }
    float getCursorX() const { return _point.x; }
    float getCursorY() const { return _point.y; }

private:
    MouseEventType _mouseEventType;
    MouseButton _mouseButton = MouseButton::BUTTON_UNSET;
    Vec2 _scroll;
};

}  // namespace cocos2d
