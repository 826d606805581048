// Widget: from touches to events.
#include <algorithm>

#include "dailies/nodes/menu/hit_test.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/scene.h"
#include "dailies/ui/layout/layout.h"
#include "dailies/ui/widget.h"

namespace cocos2d::ui {

void Widget::setTouchEnabled(bool enabled) {
    if (enabled == isTouchEnabled()) return;
    if (!enabled) {
        _eventDispatcher->removeEventListener(_touchListener);
        _touchListener = nullptr;
        return;
    }
    _touchListener = EventListenerTouchOneByOne::create();
    _touchListener->setSwallowTouches(true);
    _touchListener->onTouchBegan = [this](Touch* touch, Event* event) {
        const RefPtr<Widget> keepAlive(this);
        return onTouchBegan(touch, event);
    };
    const auto callbackFor = [this](void (Widget::*phase)(Touch*, Event*)) {
        return [this, phase](Touch* touch, Event* event) { (RefPtr<Widget>(this).get()->*phase)(touch, event); };
    };
    _touchListener->onTouchMoved = callbackFor(&Widget::onTouchMoved);
    _touchListener->onTouchEnded = callbackFor(&Widget::onTouchEnded);
    _touchListener->onTouchCancelled = callbackFor(&Widget::onTouchCancelled);
    _eventDispatcher->addEventListenerWithSceneGraphPriority(_touchListener, this);
}

void Widget::setSwallowTouches(bool swallow) {
    if (_touchListener) _touchListener->setSwallowTouches(swallow);
}

bool Widget::isSwallowTouches() const { return _touchListener && _touchListener->isSwallowTouches(); }

void Widget::addTouchEventListener(Ref* target, SEL_TouchEvent selector) {
    addTouchEventListener(dailies::widgets::eventCallback<TouchEventType>(target, selector));
}

bool Widget::hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const {
    return isScreenPointInRect(point, camera, getWorldToNodeTransform(), {Vec2::ZERO, getContentSize()}, hit);
}

bool Widget::hitTest(const Vec2& point) const {
    const Camera* visiting = Camera::getVisitingCamera();
    return hitTest(point, visiting ? visiting : Camera::getDefaultCamera(), nullptr);
}

const Camera* Widget::touchCamera() const {
    Scene* scene = _director->getRunningScene();
    return scene && std::ranges::count(scene->getCameras(), _hittedByCamera) > 0 ? _hittedByCamera : nullptr;
}

bool Widget::isClippingParentContainsPoint(const Vec2& point) {
    for (Widget* parent = getWidgetParent(); parent; parent = parent->getWidgetParent()) {
        const auto* layout = dynamic_cast<Layout*>(parent);
        if (layout && layout->isClippingEnabled() && !layout->hitTest(point, touchCamera(), nullptr)) return false;
    }
    return true;
}

bool Widget::isReachable() const {
    for (const Node* node = this; node; node = node->getParent()) {
        const auto* widget = dynamic_cast<const Widget*>(node);
        if (!node->isVisible() || (widget && !widget->isEnabled())) return false;
    }
    return true;
}

bool Widget::onTouchBegan(Touch* touch, Event* /*event*/) {
    _hitted = false;
    if (!isReachable()) return false;
    _touchBeganPosition = touch->getLocation();
    if (!hitTest(_touchBeganPosition, Camera::getVisitingCamera(), nullptr)) return false;
    _hittedByCamera = Camera::getVisitingCamera();
    if (!isClippingParentContainsPoint(_touchBeganPosition)) return false;

    _hitted = true;
    setHighlighted(true);
    if (_propagateTouchEvents) propagateTouchEvent(TouchEventType::BEGAN, this, touch);
    pushDownEvent();
    return true;
}

void Widget::onTouchMoved(Touch* touch, Event* /*event*/) {
    _touchMovePosition = touch->getLocation();
    setHighlighted(hitTest(_touchMovePosition, touchCamera(), nullptr));
    if (_propagateTouchEvents) propagateTouchEvent(TouchEventType::MOVED, this, touch);
    moveEvent();
}

void Widget::onTouchEnded(Touch* touch, Event* /*event*/) {
    _touchEndPosition = touch->getLocation();
    if (_propagateTouchEvents) propagateTouchEvent(TouchEventType::ENDED, this, touch);
    const bool wasHeld = _highlight;
    setHighlighted(false);
    wasHeld ? releaseUpEvent() : cancelUpEvent();
}

void Widget::onTouchCancelled(Touch* touch, Event* /*event*/) {
    if (_propagateTouchEvents) propagateTouchEvent(TouchEventType::CANCELED, this, touch);
    setHighlighted(false);
    cancelUpEvent();
}

void Widget::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    propagateTouchEvent(event, sender, touch);
}

void Widget::propagateTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    const RefPtr<Widget> parent = getWidgetParent();
    if (!parent) return;
    parent->_hittedByCamera = _hittedByCamera;
    parent->interceptTouchEvent(event, sender, touch);
}

void Widget::pushDownEvent() { notify(_touchEventCallback, this, TouchEventType::BEGAN); }

void Widget::moveEvent() { notify(_touchEventCallback, this, TouchEventType::MOVED); }

void Widget::cancelUpEvent() { notify(_touchEventCallback, this, TouchEventType::CANCELED); }

void Widget::releaseUpEvent() {
    if (_focusEnabled) requestFocus();
    notify(_touchEventCallback, this, TouchEventType::ENDED);
    notify(_clickEventListener, this);
}

}  // namespace cocos2d::ui
