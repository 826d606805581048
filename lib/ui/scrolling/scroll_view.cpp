// ScrollView: its container, and moves that need no finger.
#include "dailies/ui/scrolling/scroll_view.h"

#include <algorithm>
#include <cmath>

#include "dailies/ui/scrolling/internal/scroll_bars.h"
#include "dailies/ui/scrolling/internal/scroll_motion.h"

namespace cocos2d::ui {
namespace {

/// Rounding leaves a container this far from where it was sent.
constexpr float kRestingTolerance = 1e-3f;

Vec2 withoutRounding(Vec2 move) {
    return {std::abs(move.x) > kRestingTolerance ? move.x : 0, std::abs(move.y) > kRestingTolerance ? move.y : 0};
}

}  // namespace

ScrollView::ScrollView()
    : _innerContainer(Layout::create()),
      _bars(dailies::newRef<dailies::widgets::ScrollBars>(*this, _barStyle)),
      _swipe(std::make_unique<dailies::widgets::Swipe>()) {
    ProtectedNode::addProtectedChild(_innerContainer, 1, 1);
    ProtectedNode::addProtectedChild(_bars, 2, INVALID_TAG);
    Widget::setTouchEnabled(true);
    _clippingEnabled = true;
    repaintBars();
}

ScrollView::~ScrollView() = default;

void ScrollView::onEnter() {
    Layout::onEnter();
    scheduleUpdate();
}

void ScrollView::onExit() {
    Layout::onExit();
    stopOverallScroll();
}

void ScrollView::setDirection(Direction direction) {
    _direction = direction;
    repaintBars();
}

Vec2 ScrollView::alongDirection(const Vec2& vector) const {
    const bool both = _direction == Direction::BOTH || _direction == Direction::NONE;
    return {both || _direction == Direction::HORIZONTAL ? vector.x : 0,
            both || _direction == Direction::VERTICAL ? vector.y : 0};
}

void ScrollView::onSizeChanged() {
    Layout::onSizeChanged();
    resizeInnerContainer(getInnerContainerSize());
    repaintBars();
}

void ScrollView::setInnerContainerSize(const Size& size) {
    resizeInnerContainer(size);
    _bars->showScroll(Vec2::ZERO);
}

void ScrollView::resizeInnerContainer(const Size& size) {
    const dailies::widgets::Lifeline lifeline(*this);  // Views among the children announce their moves.
    _innerContainer->setContentSize(
        {std::max(size.width, _contentSize.width), std::max(size.height, _contentSize.height)});
    setInnerContainerPosition(positionAt(0, 0));
}

void ScrollView::setInnerContainerPosition(const Vec2& position) {
    if (position == getInnerContainerPosition()) return;
    _innerContainer->setPosition(position);
    if (_bounceEnabled) announceSides(EventType::BOUNCE_TOP, withoutRounding(getHowMuchOutOfBoundary()));
    dispatchEvent(EventType::CONTAINER_MOVED);
}

// Both families of events count top, bottom, left, right. `towards` is the way back from those sides.
void ScrollView::announceSides(EventType top, const Vec2& towards) {
    const bool reached[] = {(towards.y > 0), (towards.y < 0), (towards.x < 0), (towards.x > 0)};
    for (int side = 0; side < 4; ++side)
        if (reached[side]) dispatchEvent(static_cast<EventType>(static_cast<int>(top) + side));
}

Vec2 ScrollView::getHowMuchOutOfBoundary(const Vec2& addition) {
    const Rect bounds = restingBounds();
    Rect inner = _innerContainer->getBoundingBox();
    inner.origin += addition;
    Vec2 back;
    if (inner.getMaxX() < bounds.getMaxX()) back.x = bounds.getMaxX() - inner.getMaxX();
    if (inner.getMinX() > bounds.getMinX()) back.x = bounds.getMinX() - inner.getMinX();
    if (inner.getMinY() > bounds.getMinY()) back.y = bounds.getMinY() - inner.getMinY();
    if (inner.getMaxY() < bounds.getMaxY()) back.y = bounds.getMaxY() - inner.getMaxY();
    return alongDirection(back);
}

void ScrollView::moveInnerContainer(const Vec2& deltaMove, bool canStartBounceBack) {
    setInnerContainerPosition(getInnerContainerPosition() + alongDirection(deltaMove));
    _bars->showScroll(getHowMuchOutOfBoundary());
    if (canStartBounceBack) startBounceBackIfNeeded();
}

void ScrollView::scrollChildren(const Vec2& deltaMove) {
    Vec2 move = alongDirection(deltaMove);
    if (_bounceEnabled) {
        const Vec2 outside = withoutRounding(getHowMuchOutOfBoundary());
        move.scale({outside.x == 0 ? 1 : 0.5f, outside.y == 0 ? 1 : 0.5f});
    } else {
        move += getHowMuchOutOfBoundary(move);
    }

    // A side is reached if going a little further would pass it.
    const auto sign = [](float value) { return value > 0 ? 1.0f : value < 0 ? -1.0f : 0.0f; };
    const Vec2 heading(sign(move.x), sign(move.y));
    const Vec2 back = getHowMuchOutOfBoundary(move + heading * kRestingTolerance);
    moveInnerContainer(move, false);
    if (move.isZero()) return;
    if (!std::exchange(_scrolling, true)) dispatchEvent(EventType::SCROLLING_BEGAN);
    dispatchEvent(EventType::SCROLLING);
    announceSides(EventType::SCROLL_TO_TOP, {back.x * heading.x < 0 ? back.x : 0, back.y * heading.y < 0 ? back.y : 0});
}

Vec2 ScrollView::positionAt(std::optional<float> across, std::optional<float> down) const {
    const Size range = getInnerContainerSize() - _contentSize;
    const Vec2& anchor = _innerContainer->getAnchorPointInPoints();
    const Vec2& now = getInnerContainerPosition();
    return {across ? anchor.x - *across * range.width / 100 : now.x,
            down ? anchor.y - (100 - *down) * range.height / 100 : now.y};
}

Vec2 ScrollView::getScrolledPercentBothDirection() const {
    const Size range = getInnerContainerSize() - _contentSize;
    const Vec2 moved = getInnerContainerPosition() - positionAt(0, 0);
    return {range.width > 0 ? -moved.x / range.width * 100 : 0, range.height > 0 ? moved.y / range.height * 100 : 0};
}

void ScrollView::scrollToPercentVertical(float percent, float time, bool attenuated) {
    startAutoScrollToDestination(positionAt({}, percent), time, attenuated);
}

void ScrollView::scrollToPercentHorizontal(float percent, float time, bool attenuated) {
    startAutoScrollToDestination(positionAt(percent, {}), time, attenuated);
}

void ScrollView::scrollToPercentBothDirection(const Vec2& percent, float time, bool attenuated) {
    if (_direction == Direction::BOTH) startAutoScrollToDestination(positionAt(percent.x, percent.y), time, attenuated);
}

// A list finds its length in doLayout.

void ScrollView::jumpToPercentVertical(float percent) {
    doLayout();
    jumpToDestination(positionAt({}, percent));
}

void ScrollView::jumpToPercentHorizontal(float percent) {
    doLayout();
    jumpToDestination(positionAt(percent, {}));
}

void ScrollView::jumpToPercentBothDirection(const Vec2& percent) {
    if (_direction == Direction::BOTH) jumpToDestination(positionAt(percent.x, percent.y));
}

void ScrollView::jumpToDestination(const Vec2& destination) {
    _glide.reset();
    moveInnerContainer(destination - getInnerContainerPosition(), true);
}

void ScrollView::startAutoScroll(const Vec2& deltaMove, float time, bool attenuated) {
    const Vec2 move = alongDirection(deltaMove);
    _glide = std::make_unique<dailies::widgets::Glide>(getInnerContainerPosition(), move, time, attenuated);
    if (const Vec2 before = withoutRounding(getHowMuchOutOfBoundary()); !before.isZero()) {
        const Vec2 after = withoutRounding(getHowMuchOutOfBoundary(move));
        _glide->beginOutside(before.x * after.x > 0 || before.y * after.y > 0);
    }
}

void ScrollView::startAutoScrollToDestination(const Vec2& destination, float time, bool attenuated) {
    startAutoScroll(destination - getInnerContainerPosition(), time, attenuated);
}

void ScrollView::startAttenuatingAutoScroll(const Vec2& deltaMove, const Vec2& initialVelocity) {
    startAutoScroll(deltaMove, std::sqrt(std::sqrt(initialVelocity.length() / 5)), true);
}

bool ScrollView::startBounceBackIfNeeded() {
    const Vec2 back = _bounceEnabled ? getHowMuchOutOfBoundary() : Vec2::ZERO;
    if (withoutRounding(back).isZero()) return false;
    startAutoScroll(back, 1, true);
    return true;
}

void ScrollView::update(float dt) {
    _bars->age(dt, _bePressed);
    if (_glide) advanceGlide(dt);
}

void ScrollView::advanceGlide(float dt) {
    const Vec2 position = getInnerContainerPosition();
    const bool isOutside = _bounceEnabled && !withoutRounding(getHowMuchOutOfBoundary()).isZero();
    Vec2 move = _glide->advance(dt, position, isOutside, getAutoScrollStopEpsilon()) - position;
    bool finished = _glide->isFinished();
    if (!_bounceEnabled) {
        const Vec2 back = getHowMuchOutOfBoundary(move);
        move += back;
        finished |= !withoutRounding(back).isZero();
    }
    if (finished) _glide.reset();
    moveInnerContainer(move, finished);
    if (finished) dispatchEvent(EventType::AUTOSCROLL_ENDED);
}

void ScrollView::stopScroll() {
    _bePressed = false;
    if (!std::exchange(_scrolling, false)) return;
    startBounceBackIfNeeded();
    dispatchEvent(EventType::SCROLLING_ENDED);
}

void ScrollView::stopAutoScroll() {
    if (std::exchange(_glide, nullptr)) dispatchEvent(EventType::AUTOSCROLL_ENDED);
}

void ScrollView::stopOverallScroll() {
    stopScroll();
    stopAutoScroll();
}

void ScrollView::setScrollBarPositionFromCorner(const Vec2& position) {
    _barStyle.verticalMargins = position;
    restyleBars(_barStyle.horizontalMargins, position);
}

void ScrollView::repaintBars() { _bars->repaint(); }

void ScrollView::copySpecialProperties(Widget* model) {
    const auto& view = *static_cast<ScrollView*>(model);
    Layout::copySpecialProperties(model);
    _barStyle = view._barStyle;
    setDirection(view._direction);
    _innerContainer->setContentSize(view.getInnerContainerSize());
    _bounceEnabled = view._bounceEnabled;
    _inertiaScrollEnabled = view._inertiaScrollEnabled;
    _touchTotalTimeThreshold = view._touchTotalTimeThreshold;
    _eventCallback = view._eventCallback;
}

}  // namespace cocos2d::ui
