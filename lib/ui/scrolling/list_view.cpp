#include "dailies/ui/scrolling/list_view.h"

#include <algorithm>

namespace cocos2d::ui {
namespace {

Vec2 pointIn(const Rect& box, const Vec2& ratio) {
    return box.origin + Vec2(box.size.width * ratio.x, box.size.height * ratio.y);
}

LinearGravity toLinearGravity(ListView::Gravity gravity) {
    using enum LinearLayoutParameter::LinearGravity;
    constexpr LinearGravity kGravities[] = {LEFT, RIGHT, CENTER_HORIZONTAL, TOP, BOTTOM, CENTER_VERTICAL};
    return kGravities[static_cast<size_t>(gravity)];
}

}  // namespace

void ListView::insertDefaultItem(ssize_t index) {
    if (_model) insertCustomItem(_model->clone(), index);
}

void ListView::insertCustomItem(Widget* item, ssize_t index) {
    const ssize_t count = _items.size();
    if (index < 0 || index > count) return;
    addChild(item);
    if (_items.size() <= count) return;
    std::rotate(_items.begin() + index, _items.end() - 1, _items.end());
    if (_curSelectedIndex >= index) ++_curSelectedIndex;
}

void ListView::removeItem(ssize_t index) {
    if (Widget* item = getItem(index)) removeChild(item, true);
}

template <class TagOrName>
void ListView::enlist(Node* child, int localZOrder, const TagOrName& id) {
    // One that has a parent is not added, and another may remove itself as it enters.
    const RefPtr<Widget> item = child && !child->getParent() ? dynamic_cast<Widget*>(child) : nullptr;
    ScrollView::addChild(child, localZOrder, id);
    if (!item || item->getParent() != _innerContainer) return;
    _items.pushBack(item);
    remedyLayoutParameter(item, _items.size() == 1);
    requestDoLayout();
}

void ListView::addChild(Node* child, int localZOrder, int tag) { enlist(child, localZOrder, tag); }

void ListView::addChild(Node* child, int localZOrder, const std::string& name) { enlist(child, localZOrder, name); }

void ListView::removeChild(Node* child, bool cleanup) {
    if (const ssize_t index = getIndex(dynamic_cast<Widget*>(child)); index >= 0) {
        if (_curSelectedIndex >= index) _curSelectedIndex = _curSelectedIndex == index ? -1 : _curSelectedIndex - 1;
        _items.erase(index);
        requestDoLayout();
    }
    ScrollView::removeChild(child, cleanup);
}

void ListView::removeAllChildrenWithCleanup(bool cleanup) {
    ScrollView::removeAllChildrenWithCleanup(cleanup);
    _items.clear();
    _curSelectedIndex = -1;
    requestDoLayout();
}

void ListView::setDirection(Direction direction) {
    if (direction == Direction::VERTICAL) setLayoutType(Type::VERTICAL);
    if (direction == Direction::HORIZONTAL) setLayoutType(Type::HORIZONTAL);
    ScrollView::setDirection(direction);
    requestDoLayout();
}

void ListView::remedyLayoutParameter(Widget* item, bool isFirst) {
    auto* parameter = dynamic_cast<LinearLayoutParameter*>(item->getLayoutParameter());
    if (!parameter) item->setLayoutParameter(parameter = LinearLayoutParameter::create());
    parameter->setGravity(toLinearGravity(_gravity));
    if (getLayoutType() == Type::VERTICAL) {
        parameter->setMargin({_padding.left, isFirst ? _padding.top : _itemsMargin, _padding.right, 0});
    } else {
        parameter->setMargin({isFirst ? _padding.left : _itemsMargin, _padding.top, 0, _padding.bottom});
    }
}

void ListView::doLayout() {
    if (!_innerContainerDoLayoutDirty) return;

    const bool vertical = getLayoutType() == Type::VERTICAL;
    float length = (vertical ? _padding.top + _padding.bottom : _padding.left + _padding.right) - _itemsMargin;
    for (int index = 0; Widget * item : _items) {
        item->setLocalZOrder(index);
        remedyLayoutParameter(item, index++ == 0);
        length += (vertical ? item->getBoundingBox().size.height : item->getBoundingBox().size.width) + _itemsMargin;
    }
    _innerContainerDoLayoutDirty = false;
    setInnerContainerSize(vertical ? Size(0, length) : Size(length, 0));
    _innerContainer->forceDoLayout();
}

void ListView::onSizeChanged() {
    ScrollView::onSizeChanged();
    requestDoLayout();
}

Widget* ListView::getClosestItemToPosition(const Vec2& targetPosition, const Vec2& itemAnchorPoint) const {
    if (_items.empty()) return nullptr;
    // How far along the list an item is from the target; items are in that order.
    const auto ahead = [&](const Widget* item) {
        const Vec2 offset = pointIn(item->getBoundingBox(), itemAnchorPoint) - targetPosition;
        return getLayoutType() == Type::VERTICAL ? -offset.y : offset.x;
    };
    const auto next =
        std::partition_point(_items.begin(), _items.end() - 1, [&](const Widget* item) { return ahead(item) < 0; });
    return next != _items.begin() && -ahead(next[-1]) <= ahead(*next) ? next[-1] : *next;
}

Widget* ListView::getClosestItemToPositionInCurrentView(const Vec2& positionRatioInView,
                                                        const Vec2& itemAnchorPoint) const {
    return getClosestItemToPosition(pointIn({-getInnerContainerPosition(), _contentSize}, positionRatioInView),
                                    itemAnchorPoint);
}

Vec2 ListView::calculateItemDestination(const Vec2& positionRatioInView, Widget* item,
                                        const Vec2& itemAnchorPoint) const {
    return pointIn({Vec2::ZERO, _contentSize}, positionRatioInView) - pointIn(item->getBoundingBox(), itemAnchorPoint);
}

void ListView::jumpToItem(ssize_t itemIndex, const Vec2& positionRatioInView, const Vec2& itemAnchorPoint) {
    Widget* item = getItem(itemIndex);
    if (!item) return;
    doLayout();
    Vec2 destination = calculateItemDestination(positionRatioInView, item, itemAnchorPoint);
    if (!_bounceEnabled) destination += getHowMuchOutOfBoundary(destination - getInnerContainerPosition());
    jumpToDestination(destination);
}

void ListView::scrollToItem(ssize_t itemIndex, const Vec2& positionRatioInView, const Vec2& itemAnchorPoint,
                            float time) {
    if (Widget* item = getItem(itemIndex))
        startAutoScrollToDestination(calculateItemDestination(positionRatioInView, item, itemAnchorPoint), time, true);
}

void ListView::setCurSelectedIndex(int itemIndex) {
    if (!getItem(itemIndex)) return;
    _curSelectedIndex = itemIndex;
    announce(_selectionCallback, EventType::ON_SELECTED_ITEM_END);
}

void ListView::interceptTouchEvent(TouchEventType event, Widget* sender, Touch* touch) {
    ScrollView::interceptTouchEvent(event, sender, touch);
    if (!isTouchEnabled() || event == TouchEventType::MOVED) return;

    Widget* item = sender;
    while (item && item->getParent() != _innerContainer) item = item->getWidgetParent();
    if (item) _curSelectedIndex = getIndex(item);
    if (sender->isHighlighted())
        announce(_selectionCallback,
                 event == TouchEventType::BEGAN ? EventType::ON_SELECTED_ITEM_START : EventType::ON_SELECTED_ITEM_END);
}

void ListView::setMagneticType(MagneticType magneticType) {
    _magneticType = magneticType;
    startMagneticScroll();
}

Vec2 ListView::magneticRatio(const Vec2& move) const {
    switch (_magneticType) {
        case MagneticType::LEFT: return Vec2::ANCHOR_MIDDLE_LEFT;
        case MagneticType::RIGHT: return Vec2::ANCHOR_MIDDLE_RIGHT;
        case MagneticType::TOP: return Vec2::ANCHOR_MIDDLE_TOP;
        case MagneticType::BOTTOM: return Vec2::ANCHOR_MIDDLE_BOTTOM;
        case MagneticType::BOTH_END:
            return move.isZero() ? Vec2::ANCHOR_TOP_LEFT : Vec2(move.x > 0 ? 0 : 1, move.y > 0 ? 0 : 1);
        default: return Vec2::ANCHOR_MIDDLE;
    }
}

Rect ListView::restingBounds() const {
    if (!_magneticAllowedOutOfBoundary || _items.empty() || _magneticType == MagneticType::NONE ||
        _magneticType == MagneticType::BOTH_END)
        return ScrollView::restingBounds();

    // The first item is at the top or the left. Each end stops where its item is at the magnetic point.
    const Vec2 ratio = magneticRatio(Vec2::ZERO);
    const Size first = _contentSize - _items.front()->getContentSize(),
               last = _contentSize - _items.back()->getContentSize();
    const Vec2 low(first.width * ratio.x, last.height * ratio.y);
    const Vec2 high(_contentSize.width - last.width * (1 - ratio.x),
                    _contentSize.height - first.height * (1 - ratio.y));
    return {low, Size(high - low)};
}

void ListView::startAttenuatingAutoScroll(const Vec2& deltaMove, const Vec2& initialVelocity) {
    Vec2 move = alongDirection(deltaMove);
    if (_magneticType != MagneticType::NONE && !_items.empty() && getHowMuchOutOfBoundary(move).isZero()) {
        const Vec2 ratio = magneticRatio(move), position = getInnerContainerPosition();
        Widget* item = getClosestItemToPosition(pointIn({-position - move, _contentSize}, ratio), ratio);
        move = calculateItemDestination(ratio, item, ratio) - position;
    }
    ScrollView::startAttenuatingAutoScroll(move, initialVelocity);
}

void ListView::handleReleaseLogic(Touch* touch) {
    ScrollView::handleReleaseLogic(touch);
    if (!isAutoScrolling()) startMagneticScroll();
}

void ListView::startMagneticScroll() {
    if (_magneticType == MagneticType::NONE) return;
    const Vec2 ratio = magneticRatio(Vec2::ZERO);
    scrollToItem(getIndex(getClosestItemToPositionInCurrentView(ratio, ratio)), ratio, ratio);
}

void ListView::copySpecialProperties(Widget* model) {
    const auto& list = *static_cast<ListView*>(model);
    ScrollView::copySpecialProperties(model);
    _model = list._model;
    _gravity = list._gravity;
    _itemsMargin = list._itemsMargin;
    _padding = list._padding;
    _scrollTime = list._scrollTime;
    _magneticType = list._magneticType;
    _magneticAllowedOutOfBoundary = list._magneticAllowedOutOfBoundary;
    _selectionCallback = list._selectionCallback;
}

void ListView::copyClonedWidgetChildren(Widget* model) {
    for (Widget* item : static_cast<ListView*>(model)->_items) pushBackCustomItem(item->clone());
}

}  // namespace cocos2d::ui
