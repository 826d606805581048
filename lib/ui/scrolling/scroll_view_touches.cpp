// ScrollView: following a finger that lands on it or on one of its widgets.
#include "dailies/scene/director.h"
#include "dailies/scene/events/touch.h"
#include "dailies/scene/gl_view.h"
#include "dailies/ui/scrolling/internal/scroll_motion.h"
#include "dailies/ui/scrolling/scroll_view.h"
#include "dailies/ui/shared/drag_slack.h"

namespace cocos2d::ui {

bool ScrollView::onTouchBegan(Touch* touch, Event* event) {
    const bool claimed = Layout::onTouchBegan(touch, event);
    if (claimed && !_isInterceptTouch) handlePressLogic(touch);
    return claimed;
}

void ScrollView::onTouchMoved(Touch* touch, Event* event) {
    Layout::onTouchMoved(touch, event);
    if (!_isInterceptTouch) handleMoveLogic(touch);
}

void ScrollView::onTouchEnded(Touch* touch, Event* event) {
    Layout::onTouchEnded(touch, event);
    if (!std::exchange(_isInterceptTouch, false)) handleReleaseLogic(touch);
}

void ScrollView::onTouchCancelled(Touch* touch, Event* event) {
    Layout::onTouchCancelled(touch, event);
    if (!std::exchange(_isInterceptTouch, false)) handleReleaseLogic(touch);
}

void ScrollView::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    if (!isTouchEnabled()) return Layout::interceptTouchEvent(event, sender, touch);
    if (_direction == Direction::NONE) return;

    if (event == TouchEventType::BEGAN) {
        _isInterceptTouch = true;
        _touchBeganPosition = touch->getLocation();
        handlePressLogic(touch);
    } else if (event == TouchEventType::MOVED) {
        _touchMovePosition = touch->getLocation();
        if (!hasLeftChild(*sender, *touch)) return;
        sender->setHighlighted(false);
        handleMoveLogic(touch);
    } else {
        _touchEndPosition = touch->getLocation();
        handleReleaseLogic(touch);
        // Otherwise the view's own listener hears this touch too, and must still ignore it.
        if (sender->isSwallowTouches()) _isInterceptTouch = false;
    }
}

bool ScrollView::hasLeftChild(const Widget& child, const Touch& touch) const {
    const GLView& view = *_director->getOpenGLView();
    const Vec2 moved = alongDirection(touch.getLocation() - child.getTouchBeganPosition());
    return Vec2(moved.x * view.getScaleX(), moved.y * view.getScaleY()).length() > dailies::widgets::kDragSlackInPixels;
}

/// In the view's space. Nothing if the finger is, or just was, outside it.
std::optional<Vec2> ScrollView::fingerMove(const Touch& touch) const {
    Vec3 now, before;
    if (!hitTest(touch.getLocation(), touchCamera(), &now) ||
        !hitTest(touch.getPreviousLocation(), touchCamera(), &before))
        return std::nullopt;
    return Vec2(now.x - before.x, now.y - before.y);
}

void ScrollView::handlePressLogic(Touch* /*touch*/) {
    _bePressed = true;
    _glide.reset();
    _swipe->restart();
}

void ScrollView::handleMoveLogic(Touch* touch) {
    if (const auto move = _bePressed ? fingerMove(*touch) : std::nullopt) {
        scrollChildren(*move);
        _swipe->add(*move);
    }
}

void ScrollView::handleReleaseLogic(Touch* touch) {
    constexpr float kGlideSeconds = 0.7f;  // A glide goes as far as the finger would have in this time.
    if (!std::exchange(_bePressed, false)) return;
    if (const auto move = fingerMove(*touch)) _swipe->add(*move);

    const Vec2 velocity = _inertiaScrollEnabled ? calculateTouchMoveVelocity() : Vec2::ZERO;
    if (!startBounceBackIfNeeded() && !velocity.isZero())
        startAttenuatingAutoScroll(velocity * kGlideSeconds, velocity);
    if (std::exchange(_scrolling, false)) dispatchEvent(EventType::SCROLLING_ENDED);
}

Vec2 ScrollView::calculateTouchMoveVelocity() const { return _swipe->velocity(_touchTotalTimeThreshold); }

}  // namespace cocos2d::ui
