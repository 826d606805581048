// Input as a desktop window gives it to the Director. The mouse's left button is also the first finger.
#include "dailies/app/script/internal/player.h"
#include "dailies/base/context.h"
#include "dailies/nodes/text/ime_dispatcher.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/gl_view.h"

namespace dailies::app {
namespace {

using cocos2d::GLView;
using cocos2d::Vec2;
using KeyCode = cocos2d::EventKeyboard::KeyCode;
using MouseEventType = cocos2d::EventMouse::MouseEventType;

/// One to a context, since a scene's timeline and its input script share it.
struct Cursor {
    std::array<Vec2, Player::kFingers> places;
    bool isDown = false;
};

/// What a key does to the text field that has the keyboard, if any.
void editWithKey(KeyCode code) {
    cocos2d::IMEDispatcher& ime = *cocos2d::IMEDispatcher::sharedDispatcher();
    if (code == KeyCode::KEY_BACKSPACE) return ime.dispatchDeleteBackward();
    if (code == KeyCode::KEY_ENTER || code == KeyCode::KEY_KP_ENTER) return ime.dispatchInsertText("\n", 1);
    ime.dispatchControlKey(code);
}

class DirectorInput final : public InputDevice {
public:
    void press(const Vec2& place, int finger) override {
        if (finger == 0) reach(place, finger);
        if (finger == 0) service<Cursor>().isDown = true;
        sendTouch(&GLView::handleTouchesBegin, place, finger);
        if (finger == 0) sendMouse(MouseEventType::MOUSE_DOWN);
    }

    void move(const Vec2& place, int finger) override {
        sendTouch(&GLView::handleTouchesMove, place, finger);  // The view ignores a finger that is not down.
        if (finger == 0) sendMouse(MouseEventType::MOUSE_MOVE);
    }

    void release(const Vec2& place, int finger) override {
        reach(place, finger);
        if (finger == 0) service<Cursor>().isDown = false;
        sendTouch(&GLView::handleTouchesEnd, place, finger);
        if (finger == 0) sendMouse(MouseEventType::MOUSE_UP);
    }

    void scroll(const Vec2& amount) override { sendMouse(MouseEventType::MOUSE_SCROLL, amount); }

    void setKey(KeyCode code, bool isPressed) override {
        cocos2d::EventKeyboard event(code, isPressed);
        cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
        if (isPressed) editWithKey(code);
    }

    void type(const std::string& text) override {
        cocos2d::IMEDispatcher::sharedDispatcher()->dispatchInsertText(text.data(), text.size());
    }

private:
    void reach(const Vec2& place, int finger) {
        if (place != service<Cursor>().places.at(finger)) move(place, finger);
    }

    static void sendTouch(void (GLView::*phase)(int, intptr_t*, float*, float*), const Vec2& place, intptr_t finger) {
        service<Cursor>().places.at(finger) = place;
        GLView* view = cocos2d::Director::getInstance()->getOpenGLView();
        if (view == nullptr) return;
        Vec2 inFrame = place / view->getFrameZoomFactor();
        (view->*phase)(1, &finger, &inFrame.x, &inFrame.y);
    }

    static void sendMouse(MouseEventType type, const Vec2& scroll = {}) {
        const GLView* view = cocos2d::Director::getInstance()->getOpenGLView();
        if (view == nullptr) return;
        const Cursor& cursor = service<Cursor>();
        const cocos2d::Rect unit = view->toPixels({0, 0, 1, 1});
        const float height = view->getFrameSize().height * view->getFrameZoomFactor();
        cocos2d::EventMouse event(type);
        event.setCursorPosition((cursor.places[0].x - unit.origin.x) / unit.size.width,
                                (height - cursor.places[0].y - unit.origin.y) / unit.size.height);
        event.setScrollData(scroll.x, scroll.y);
        if (cursor.isDown || type == MouseEventType::MOUSE_UP)
            event.setMouseButton(cocos2d::EventMouse::MouseButton::BUTTON_LEFT);
        cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
    }
};

}  // namespace

std::unique_ptr<InputDevice> directorInput() { return std::make_unique<DirectorInput>(); }

}  // namespace dailies::app
