// A scroll view that stacks its widgets in a column or a row.
#pragma once

#include "dailies/ui/scrolling/scroll_view.h"

namespace cocos2d::ui {

// The deprecated form of callback.
enum ListViewEventType { LISTVIEW_ONSELECTEDITEM_START, LISTVIEW_ONSELECTEDITEM_END };
using SEL_ListViewEvent = void (Ref::*)(Ref*, ListViewEventType);
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define listvieweventselector(method) static_cast<cocos2d::ui::SEL_ListViewEvent>(&method)

/// Every child that is a widget is an item. An index that is out of range gives null, or does nothing.
class ListView : public ScrollView {
public:
    /// Across the list's direction.
    enum class Gravity { LEFT, RIGHT, CENTER_HORIZONTAL, TOP, BOTTOM, CENTER_VERTICAL };
    enum class EventType { ON_SELECTED_ITEM_START, ON_SELECTED_ITEM_END };
    /// Where in the view an item comes to rest. BOTH_END is the end that the list is moving towards.
    enum class MagneticType { NONE, CENTER, BOTH_END, LEFT, RIGHT, TOP, BOTTOM };
    using ccListViewCallback = std::function<void(Ref*, EventType)>;

    CREATE_FUNC(ListView);
    ListView() { ScrollView::setLayoutType(Type::VERTICAL); }

    /// Default items are clones of the model.
    void setItemModel(Widget* model) { _model = model; }
    void pushBackDefaultItem() { insertDefaultItem(_items.size()); }
    void insertDefaultItem(ssize_t index);
    void pushBackCustomItem(Widget* item) { addChild(item); }
    void insertCustomItem(Widget* item, ssize_t index);
    void removeItem(ssize_t index);
    void removeLastItem() { removeItem(_items.size() - 1); }
    void removeAllItems() { removeAllChildren(); }
    Widget* getItem(ssize_t index) const { return index >= 0 && index < _items.size() ? _items.at(index) : nullptr; }
    Vector<Widget*>& getItems() { return _items; }
    ssize_t getIndex(Widget* item) const { return _items.getIndex(item); }

    void setDirection(Direction direction) override;
    void setGravity(Gravity gravity) { rearrange(_gravity, gravity); }
    void setItemsMargin(float margin) { rearrange(_itemsMargin, margin); }
    float getItemsMargin() const { return _itemsMargin; }
    void setPadding(float left, float top, float right, float bottom) {
        rearrange(_padding, {left, top, right, bottom});
    }
    void setLeftPadding(float padding) { rearrange(_padding.left, padding); }
    void setTopPadding(float padding) { rearrange(_padding.top, padding); }
    void setRightPadding(float padding) { rearrange(_padding.right, padding); }
    void setBottomPadding(float padding) { rearrange(_padding.bottom, padding); }
    float getLeftPadding() const { return _padding.left; }
    float getTopPadding() const { return _padding.top; }
    float getRightPadding() const { return _padding.right; }
    float getBottomPadding() const { return _padding.bottom; }

    void requestDoLayout() override { _innerContainerDoLayoutDirty = true; }
    void doLayout() override;
    void requestRefreshView() { requestDoLayout(); }
    void refreshView() { forceDoLayout(); }

    void setMagneticType(MagneticType magneticType);
    MagneticType getMagneticType() const { return _magneticType; }
    /// Lets the first and last items reach the magnetic point. On at first.
    void setMagneticAllowedOutOfBoundary(bool allowed) { _magneticAllowedOutOfBoundary = allowed; }
    bool getMagneticAllowedOutOfBoundary() const { return _magneticAllowedOutOfBoundary; }

    // Ratios and anchors run from (0, 0) at the lower left of the view or item to (1, 1).

    /// `targetPosition` is in the inner container's space.
    Widget* getClosestItemToPosition(const Vec2& targetPosition, const Vec2& itemAnchorPoint) const;
    Widget* getClosestItemToPositionInCurrentView(const Vec2& positionRatioInView, const Vec2& itemAnchorPoint) const;
    Widget* getCenterItemInCurrentView() const { return itemNear({0.5f, 0.5f}); }
    Widget* getLeftmostItemInCurrentView() const { return isColumn() ? nullptr : itemNear({0, 0.5f}); }
    Widget* getRightmostItemInCurrentView() const { return isColumn() ? nullptr : itemNear({1, 0.5f}); }
    Widget* getTopmostItemInCurrentView() const { return isColumn() ? itemNear({0.5f, 1}) : nullptr; }
    Widget* getBottommostItemInCurrentView() const { return isColumn() ? itemNear({0.5f, 0}) : nullptr; }

    void jumpToItem(ssize_t itemIndex, const Vec2& positionRatioInView, const Vec2& itemAnchorPoint);
    void scrollToItem(ssize_t itemIndex, const Vec2& positionRatioInView, const Vec2& itemAnchorPoint) {
        scrollToItem(itemIndex, positionRatioInView, itemAnchorPoint, _scrollTime);
    }
    void scrollToItem(ssize_t itemIndex, const Vec2& positionRatioInView, const Vec2& itemAnchorPoint, float time);
    void setScrollDuration(float time) { _scrollTime = time >= 0 ? time : _scrollTime; }
    float getScrollDuration() const { return _scrollTime; }

    /// Of the item that was last touched; -1 for none.
    ssize_t getCurSelectedIndex() const { return _curSelectedIndex; }
    void setCurSelectedIndex(int itemIndex);
    using ScrollView::addEventListener;
    void addEventListener(const ccListViewCallback& callback) { _selectionCallback = callback; }
    void addEventListenerListView(Ref* target, SEL_ListViewEvent selector) {
        addEventListener(dailies::widgets::eventCallback<EventType>(target, selector));
    }

    using ScrollView::addChild;
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    void interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) override;
    std::string getDescription() const override { return "ListView"; }

protected:
    /// Gives an item its gravity and margins.
    virtual void remedyLayoutParameter(Widget* item, bool isFirst);
    void onSizeChanged() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;
    void copyClonedWidgetChildren(Widget* model) override;

    Rect restingBounds() const override;
    void startAttenuatingAutoScroll(const Vec2& deltaMove, const Vec2& initialVelocity) override;
    void handleReleaseLogic(Touch* touch) override;
    void startMagneticScroll();
    /// The container's position that puts the item's anchor at that place in the view.
    Vec2 calculateItemDestination(const Vec2& positionRatioInView, Widget* item, const Vec2& itemAnchorPoint) const;

    Vector<Widget*> _items;
    RefPtr<Widget> _model;
    Gravity _gravity = Gravity::CENTER_VERTICAL;
    float _itemsMargin = 0, _scrollTime = 1;
    Margin _padding;
    MagneticType _magneticType = MagneticType::NONE;
    bool _magneticAllowedOutOfBoundary = true, _innerContainerDoLayoutDirty = true;
    ssize_t _curSelectedIndex = -1;
    ccListViewCallback _selectionCallback;

private:
    template <class T>
    void rearrange(T& setting, const T& value) {
        setting = value;
        requestDoLayout();
    }
    bool isColumn() const { return _direction != Direction::HORIZONTAL; }
    Widget* itemNear(const Vec2& ratio) const {
        return getClosestItemToPositionInCurrentView(ratio, Vec2::ANCHOR_MIDDLE);
    }
    /// The magnetic point, as a ratio of the view and of an item, for a list that is moving by `move`.
    Vec2 magneticRatio(const Vec2& move) const;
    template <class TagOrName>
    void enlist(Node* child, int localZOrder, const TagOrName& id);
};

// Names from earlier versions of the engine.
using ListViewGravity = ListView::Gravity;

}  // namespace cocos2d::ui
