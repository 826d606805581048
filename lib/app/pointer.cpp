#include "dailies/app/internal/pointer.h"

#include <algorithm>

#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::app {
namespace {

using MouseEventType = cocos2d::EventMouse::MouseEventType;

cocos2d::GLView& currentView() { return *cocos2d::Director::getInstance()->getOpenGLView(); }

float pictureHeight() { return currentView().getFrameSize().height * currentView().getFrameZoomFactor(); }

void sendTouch(void (cocos2d::GLView::*phase)(int, intptr_t*, float*, float*), const cocos2d::Vec2& place) {
    intptr_t finger = 0;
    cocos2d::Vec2 inFrame = place / currentView().getFrameZoomFactor();
    (currentView().*phase)(1, &finger, &inFrame.x, &inFrame.y);
}

}  // namespace

cocos2d::Vec2 Pointer::placeOf(cocos2d::Node& node) {
    const cocos2d::Size half = node.getContentSize() / 2;
    const cocos2d::Vec3 middle = math::transformedPoint(node.getNodeToWorldTransform(), {half.width, half.height, 0});
    cocos2d::Vec2 point(middle.x, middle.y);
    if (cocos2d::Scene* scene = node.getScene()) {
        const auto seeing = std::ranges::find_if(scene->getCameras(), [&](const cocos2d::Camera* camera) {
            return camera->isVisible() && (static_cast<int>(camera->getCameraFlag()) & node.getCameraMask()) != 0;
        });
        if (seeing != scene->getCameras().end()) point = (*seeing)->projectGL(middle);
    }
    const cocos2d::Vec2 pixel = currentView().toPixels({point, cocos2d::Size()}).origin;
    return {pixel.x, pictureHeight() - pixel.y};
}

void Pointer::press(const cocos2d::Vec2& place) {
    if (place != _place) move(place);
    _isDown = true;
    sendTouch(&cocos2d::GLView::handleTouchesBegin, place);
    send(MouseEventType::MOUSE_DOWN);
}

void Pointer::move(const cocos2d::Vec2& place) {
    _place = place;
    if (_isDown) sendTouch(&cocos2d::GLView::handleTouchesMove, place);
    send(MouseEventType::MOUSE_MOVE);
}

void Pointer::release(const cocos2d::Vec2& place) {
    if (place != _place) move(place);
    _isDown = false;
    sendTouch(&cocos2d::GLView::handleTouchesEnd, place);
    send(MouseEventType::MOUSE_UP);
}

void Pointer::scroll(const cocos2d::Vec2& amount) { send(MouseEventType::MOUSE_SCROLL, amount); }

void Pointer::send(MouseEventType type, const cocos2d::Vec2& scroll) const {
    const cocos2d::Rect unit = currentView().toPixels({0, 0, 1, 1});
    cocos2d::EventMouse event(type);
    event.setCursorPosition((_place.x - unit.origin.x) / unit.size.width,
                            (pictureHeight() - _place.y - unit.origin.y) / unit.size.height);
    event.setScrollData(scroll.x, scroll.y);
    if (_isDown || type == MouseEventType::MOUSE_UP)
        event.setMouseButton(cocos2d::EventMouse::MouseButton::BUTTON_LEFT);
    cocos2d::Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
}

}  // namespace dailies::app
