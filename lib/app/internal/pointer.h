// The mouse of a desktop window, whose left button is also a finger.
#pragma once

#include "dailies/scene/events/event_mouse.h"
#include "dailies/scene/node.h"

namespace dailies::app {

/// One to a context. Places are in the picture's pixels, from the top left.
class Pointer {
public:
    /// Where the middle of a node is shown, by the first camera that sees it.
    static cocos2d::Vec2 placeOf(cocos2d::Node& node);

    void press(const cocos2d::Vec2& place);
    void move(const cocos2d::Vec2& place);
    void release(const cocos2d::Vec2& place);
    void scroll(const cocos2d::Vec2& amount);

private:
    void send(cocos2d::EventMouse::MouseEventType type, const cocos2d::Vec2& scroll = {}) const;

    cocos2d::Vec2 _place;
    bool _isDown = false;
};

}  // namespace dailies::app
