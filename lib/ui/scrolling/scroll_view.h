// A clipped window onto a larger container, moved by dragging, inertia and timed scrolls.
#pragma once

#include <cfloat>
#include <memory>

#include "dailies/ui/layout/layout.h"

namespace dailies::widgets {

class Glide;
class ScrollBars;
class Swipe;

struct ScrollBarStyle {
    bool enabled = true, hides = true;
    float hideTime = 0.2f, width = 12;
    cocos2d::Color3B color{52, 65, 87};
    GLubyte opacity = 102;
    cocos2d::Vec2 verticalMargins{20, 20}, horizontalMargins{20, 20};
};

}  // namespace dailies::widgets

namespace cocos2d::ui {

// The deprecated form of callback.
enum ScrollviewEventType {
    SCROLLVIEW_EVENT_SCROLL_TO_TOP,
    SCROLLVIEW_EVENT_SCROLL_TO_BOTTOM,
    SCROLLVIEW_EVENT_SCROLL_TO_LEFT,
    SCROLLVIEW_EVENT_SCROLL_TO_RIGHT,
    SCROLLVIEW_EVENT_SCROLLING,
    SCROLLVIEW_EVENT_BOUNCE_TOP,
    SCROLLVIEW_EVENT_BOUNCE_BOTTOM,
    SCROLLVIEW_EVENT_BOUNCE_LEFT,
    SCROLLVIEW_EVENT_BOUNCE_RIGHT,
};
using SEL_ScrollViewEvent = void (Ref::*)(Ref*, ScrollviewEventType);
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define scrollvieweventselector(method) static_cast<cocos2d::ui::SEL_ScrollViewEvent>(&method)

/// Its children are really those of the inner container. It starts at the top left, scrolling vertically.
class ScrollView : public Layout {
public:
    enum class Direction { NONE, VERTICAL, HORIZONTAL, BOTH };
    enum class EventType {
        SCROLL_TO_TOP,
        SCROLL_TO_BOTTOM,
        SCROLL_TO_LEFT,
        SCROLL_TO_RIGHT,
        SCROLLING,
        BOUNCE_TOP,
        BOUNCE_BOTTOM,
        BOUNCE_LEFT,
        BOUNCE_RIGHT,
        CONTAINER_MOVED,
        SCROLLING_BEGAN,
        SCROLLING_ENDED,
        AUTOSCROLL_ENDED,
    };
    using ccScrollViewCallback = std::function<void(Ref*, EventType)>;

    CREATE_FUNC(ScrollView);
    ScrollView();
    ~ScrollView() override;

    virtual void setDirection(Direction direction);
    Direction getDirection() const { return _direction; }
    void setBounceEnabled(bool enabled) { _bounceEnabled = enabled; }
    bool isBounceEnabled() const { return _bounceEnabled; }
    void setInertiaScrollEnabled(bool enabled) { _inertiaScrollEnabled = enabled; }
    bool isInertiaScrollEnabled() const { return _inertiaScrollEnabled; }
    /// A finger whose last moves took this many seconds leaves no inertia.
    void setTouchTotalTimeThreshold(float seconds) { _touchTotalTimeThreshold = seconds; }
    float getTouchTotalTimeThreshold() const { return _touchTotalTimeThreshold; }

    Layout* getInnerContainer() const { return _innerContainer; }
    /// Never less than the view's size. Goes back to the top left.
    void setInnerContainerSize(const Size& size);
    const Size& getInnerContainerSize() const { return _innerContainer->getContentSize(); }
    void setInnerContainerPosition(const Vec2& position);
    const Vec2& getInnerContainerPosition() const { return _innerContainer->getPosition(); }

    // Percents run from 0 at the top left to 100 at the bottom right. Those that name both axes need
    // Direction::BOTH. Timed scrolls begin with the next update; attenuated ones slow down.

    virtual void scrollToTop(float time, bool attenuated) { scrollToPercentVertical(0, time, attenuated); }
    virtual void scrollToBottom(float time, bool attenuated) { scrollToPercentVertical(100, time, attenuated); }
    virtual void scrollToLeft(float time, bool attenuated) { scrollToPercentHorizontal(0, time, attenuated); }
    virtual void scrollToRight(float time, bool attenuated) { scrollToPercentHorizontal(100, time, attenuated); }
    virtual void scrollToTopLeft(float time, bool attenuated) {
        scrollToPercentBothDirection({0, 0}, time, attenuated);
    }
    virtual void scrollToTopRight(float time, bool attenuated) {
        scrollToPercentBothDirection({100, 0}, time, attenuated);
    }
    virtual void scrollToBottomLeft(float time, bool attenuated) {
        scrollToPercentBothDirection({0, 100}, time, attenuated);
    }
    virtual void scrollToBottomRight(float time, bool attenuated) {
        scrollToPercentBothDirection({100, 100}, time, attenuated);
    }
    virtual void scrollToPercentVertical(float percent, float time, bool attenuated);
    virtual void scrollToPercentHorizontal(float percent, float time, bool attenuated);
    virtual void scrollToPercentBothDirection(const Vec2& percent, float time, bool attenuated);

    virtual void jumpToTop() { jumpToPercentVertical(0); }
    virtual void jumpToBottom() { jumpToPercentVertical(100); }
    virtual void jumpToLeft() { jumpToPercentHorizontal(0); }
    virtual void jumpToRight() { jumpToPercentHorizontal(100); }
    virtual void jumpToTopLeft() { jumpToPercentBothDirection({0, 0}); }
    virtual void jumpToTopRight() { jumpToPercentBothDirection({100, 0}); }
    virtual void jumpToBottomLeft() { jumpToPercentBothDirection({0, 100}); }
    virtual void jumpToBottomRight() { jumpToPercentBothDirection({100, 100}); }
    virtual void jumpToPercentVertical(float percent);
    virtual void jumpToPercentHorizontal(float percent);
    virtual void jumpToPercentBothDirection(const Vec2& percent);

    float getScrolledPercentVertical() const { return getScrolledPercentBothDirection().y; }
    float getScrolledPercentHorizontal() const { return getScrolledPercentBothDirection().x; }
    Vec2 getScrolledPercentBothDirection() const;

    bool isScrolling() const { return _scrolling; }
    bool isAutoScrolling() const { return _glide != nullptr; }
    virtual void stopScroll();
    virtual void stopAutoScroll();
    virtual void stopOverallScroll();

    virtual void addEventListener(const ccScrollViewCallback& callback) { _eventCallback = callback; }
    void addEventListenerScrollView(Ref* target, SEL_ScrollViewEvent selector) {
        addEventListener(dailies::widgets::eventCallback<EventType>(target, selector));
    }

    void setScrollBarEnabled(bool enabled) { restyleBars(_barStyle.enabled, enabled); }
    bool isScrollBarEnabled() const { return _barStyle.enabled; }
    void setScrollBarWidth(float width) { restyleBars(_barStyle.width, width); }
    float getScrollBarWidth() const { return _barStyle.width; }
    void setScrollBarColor(const Color3B& color) { restyleBars(_barStyle.color, color); }
    const Color3B& getScrollBarColor() const { return _barStyle.color; }
    void setScrollBarOpacity(GLubyte opacity) { restyleBars(_barStyle.opacity, opacity); }
    GLubyte getScrollBarOpacity() const { return _barStyle.opacity; }
    void setScrollBarAutoHideEnabled(bool enabled) { restyleBars(_barStyle.hides, enabled); }
    bool isScrollBarAutoHideEnabled() const { return _barStyle.hides; }
    void setScrollBarAutoHideTime(float seconds) { restyleBars(_barStyle.hideTime, seconds); }
    float getScrollBarAutoHideTime() const { return _barStyle.hideTime; }
    void setScrollBarPositionFromCorner(const Vec2& position);
    void setScrollBarPositionFromCornerForVertical(const Vec2& position) {
        restyleBars(_barStyle.verticalMargins, position);
    }
    Vec2 getScrollBarPositionFromCornerForVertical() const { return _barStyle.verticalMargins; }
    void setScrollBarPositionFromCornerForHorizontal(const Vec2& position) {
        restyleBars(_barStyle.horizontalMargins, position);
    }
    Vec2 getScrollBarPositionFromCornerForHorizontal() const { return _barStyle.horizontalMargins; }

    using Layout::addChild;
    void addChild(Node* child, int localZOrder, int tag) override {
        _innerContainer->addChild(child, localZOrder, tag);
    }
    void addChild(Node* child, int localZOrder, const std::string& name) override {
        _innerContainer->addChild(child, localZOrder, name);
    }
    void removeChild(Node* child, bool cleanup = true) override { _innerContainer->removeChild(child, cleanup); }
    void removeAllChildrenWithCleanup(bool cleanup) override { _innerContainer->removeAllChildrenWithCleanup(cleanup); }
    void sortAllChildren() override { _innerContainer->sortAllChildren(); }
    Vector<Node*>& getChildren() override { return _innerContainer->getChildren(); }
    const Vector<Node*>& getChildren() const override { return _innerContainer->getChildren(); }
    ssize_t getChildrenCount() const override { return _innerContainer->getChildrenCount(); }
    using Node::getChildByName;
    using Node::getChildByTag;
    Node* getChildByTag(int tag) const override { return _innerContainer->getChildByTag(tag); }
    Node* getChildByName(const std::string& name) const override { return _innerContainer->getChildByName(name); }
    void setLayoutType(Type type) override { _innerContainer->setLayoutType(type); }
    Type getLayoutType() const override { return _innerContainer->getLayoutType(); }

    bool onTouchBegan(Touch* touch, Event* event) override;
    void onTouchMoved(Touch* touch, Event* event) override;
    void onTouchEnded(Touch* touch, Event* event) override;
    void onTouchCancelled(Touch* touch, Event* event) override;
    void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) override;

    void update(float dt) override;
    void onEnter() override;
    void onExit() override;
    std::string getDescription() const override { return "ScrollView"; }

    /// Not the engine's: `vector` without the axes that the view does not scroll along.
    Vec2 alongDirection(const Vec2& vector) const;

protected:
    void doLayout() override { _doLayoutDirty = false; }
    void onSizeChanged() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    /// What the inner container must cover when at rest.
    virtual Rect restingBounds() const { return {Vec2::ZERO, _contentSize}; }
    /// The move that would bring the container back within bounds, were it first moved by `addition`.
    virtual Vec2 getHowMuchOutOfBoundary(const Vec2& addition = Vec2::ZERO);
    virtual void moveInnerContainer(const Vec2& deltaMove, bool canStartBounceBack);
    virtual void scrollChildren(const Vec2& deltaMove);
    void jumpToDestination(const Vec2& destination);

    void startAutoScroll(const Vec2& deltaMove, float time, bool attenuated);
    void startAutoScrollToDestination(const Vec2& destination, float time, bool attenuated);
    virtual void startAttenuatingAutoScroll(const Vec2& deltaMove, const Vec2& initialVelocity);
    virtual float getAutoScrollStopEpsilon() const { return FLT_EPSILON; }
    bool startBounceBackIfNeeded();

    virtual void handlePressLogic(Touch* touch);
    virtual void handleMoveLogic(Touch* touch);
    virtual void handleReleaseLogic(Touch* touch);
    Vec2 calculateTouchMoveVelocity() const;

    virtual void dispatchEvent(EventType type) { announce(_eventCallback, type); }

    Layout* _innerContainer;
    Direction _direction = Direction::VERTICAL;
    bool _bounceEnabled = false, _inertiaScrollEnabled = true;
    bool _bePressed = false, _isInterceptTouch = false, _scrolling = false;
    float _touchTotalTimeThreshold = 0.5f;
    ccScrollViewCallback _eventCallback;

private:
    template <class T>
    void restyleBars(T& setting, const T& value) {
        setting = value;
        repaintBars();
    }
    void repaintBars();
    void resizeInnerContainer(const Size& size);
    /// The container's position at those percents; an axis without one stays as it is.
    Vec2 positionAt(std::optional<float> across, std::optional<float> down) const;
    void announceSides(EventType top, const Vec2& towards);
    void advanceGlide(float dt);
    std::optional<Vec2> fingerMove(const Touch& touch) const;
    bool hasLeftChild(const Widget& child, const Touch& touch) const;

    dailies::widgets::ScrollBarStyle _barStyle;
    RefPtr<dailies::widgets::ScrollBars> _bars;
    std::unique_ptr<dailies::widgets::Swipe> _swipe;
    std::unique_ptr<dailies::widgets::Glide> _glide;
};

// Names from earlier versions of the engine.
using SCROLLVIEW_DIR = ScrollView::Direction;
inline constexpr auto SCROLLVIEW_DIR_NONE = SCROLLVIEW_DIR::NONE, SCROLLVIEW_DIR_VERTICAL = SCROLLVIEW_DIR::VERTICAL,
                      SCROLLVIEW_DIR_HORIZONTAL = SCROLLVIEW_DIR::HORIZONTAL,
                      SCROLLVIEW_DIR_BOTH = SCROLLVIEW_DIR::BOTH;

}  // namespace cocos2d::ui
