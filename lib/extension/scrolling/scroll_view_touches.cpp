// extension::ScrollView: dragging, pinching, and the coast that follows a drag.
#include <algorithm>
#include <cmath>

#include "dailies/extension/internal/visibility.h"
#include "dailies/extension/scrolling/scroll_view.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/touch.h"
#include "dailies/scene/gl_view.h"
#include "dailies/ui/shared/drag_slack.h"

namespace cocos2d::extension {

bool ScrollView::hasVisibleParents() const { return dailies::isVisibleToTheRoot(getParent()); }

void ScrollView::setTouchEnabled(bool enabled) {
    Layer::setTouchEnabled(enabled);
    if (enabled) return;
    _touches.clear();
    _dragging = _touchMoved = false;
}

float ScrollView::fingerSpan() const {
    return _container->convertTouchToNodeSpace(_touches[0]).distance(_container->convertTouchToNodeSpace(_touches[1]));
}

bool ScrollView::onTouchBegan(Touch* touch, Event* /*event*/) {
    forget(touch);  // A new touch may have the address of one that is gone.
    forgetLiftedFingers();
    if (!dailies::isVisibleToTheRoot(this) || _touches.size() > 2 || _touchMoved) return false;
    if (!getViewRect().containsPoint(touch->getLocation())) return false;
    _touches.push_back(touch);

    if (_touches.size() == 1) {
        _touchPoint = convertTouchToNodeSpace(touch);
        _scrollDistance = Vec2::ZERO;
        _touchLength = 0;
        _dragging = true;
    } else if (_touches.size() == 2) {
        _touchPoint = convertTouchToNodeSpace(_touches[0]).getMidpoint(convertTouchToNodeSpace(_touches[1]));
        _touchLength = fingerSpan();
        _dragging = false;
    }
    return true;
}

void ScrollView::onTouchMoved(Touch* touch, Event* /*event*/) {
    if (_touches.size() > 1) forgetLiftedFingers();
    if (!_visible || std::ranges::count(_touches, touch) == 0) return;
    if (_touches.size() == 1 && _dragging) dragTo(convertTouchToNodeSpace(touch));
    if (_touches.size() == 2 && _touchLength > 0) setZoomScale(getZoomScale() * fingerSpan() / _touchLength);
}

void ScrollView::dragTo(const Vec2& point) {
    constexpr float kShareWhenOutside = 0.35f;
    Vec2 move = alongDirection(point - _touchPoint);
    if (!_touchMoved) {
        const GLView& view = *_director->getOpenGLView();
        if (move.length() * (view.getScaleX() + view.getScaleY()) / 2 < dailies::widgets::kDragSlackInPixels) return;
        move = Vec2::ZERO;  // The first move only starts the drag.
    }
    const Vec2 offset = getContentOffset(), least = minContainerOffset(), most = maxContainerOffset();
    for (const auto axis : {&Vec2::x, &Vec2::y})
        if (offset.*axis < least.*axis || offset.*axis > most.*axis) move.*axis *= kShareWhenOutside;

    _touchMoved = true;
    _touchPoint = point;
    _scrollDistance = move;
    setContentOffset(offset + move);
}

void ScrollView::onTouchEnded(Touch* touch, Event* /*event*/) {
    if (_visible && _touchMoved && _touches == std::vector{touch})
        schedule(CC_SCHEDULE_SELECTOR(ScrollView::deaccelerateScrolling));
    forget(touch);
}

void ScrollView::onTouchCancelled(Touch* touch, Event* /*event*/) { forget(touch); }

void ScrollView::forget(Touch* touch) {
    std::erase(_touches, touch);
    if (_touches.empty()) _dragging = _touchMoved = false;
}

// A view that is paused or off the stage does not hear the end of a touch, whose object is then gone.
void ScrollView::forgetLiftedFingers() {
    const std::vector<Touch*> down = _director->getOpenGLView()->getAllTouches();
    for (Touch* touch : std::vector(_touches))
        if (std::ranges::count(down, touch) == 0) forget(touch);
}

void ScrollView::deaccelerateScrolling(float /*dt*/) {
    constexpr float kFriction = 0.95f, kOvershoot = 0.2f;
    if (_dragging) return unschedule(CC_SCHEDULE_SELECTOR(ScrollView::deaccelerateScrolling));

    const Vec2 offset = getContentOffset() + _scrollDistance;
    _scrollDistance *= kFriction;
    setContentOffset(offset);

    const Vec2 slack = _bounceable ? Vec2(_viewSize) * kOvershoot : Vec2::ZERO;
    const Vec2 least = minContainerOffset() - slack, most = maxContainerOffset() + slack;
    const auto overshoots = [&](float Vec2::*axis) {
        return alongDirection(Vec2::ONE).*axis != 0 && (offset.*axis >= most.*axis || offset.*axis <= least.*axis);
    };
    const bool isSlow = std::abs(_scrollDistance.x) <= 1 && std::abs(_scrollDistance.y) <= 1;
    if (!isSlow && !overshoots(&Vec2::x) && !overshoots(&Vec2::y)) return;
    unschedule(CC_SCHEDULE_SELECTOR(ScrollView::deaccelerateScrolling));
    relocateContainer(true);
}

}  // namespace cocos2d::extension
