#include "dailies/ui/layout/layout_component.h"

#include <algorithm>

#include "dailies/scene/shared/node_extras.h"
#include "dailies/ui/helper.h"
#include "dailies/ui/scrolling/page_view.h"

namespace cocos2d::ui {
namespace {

Vec2 withCoordinate(Vec2 vector, float Vec2::*along, float value) {
    vector.*along = value;
    return vector;
}

}  // namespace

void LayoutComponent::Axis::setEdge(Edge held) {
    edge = held;
    if (held != Edge::None) usesPositionPercent = false;
}

void LayoutComponent::Axis::usePositionPercent(bool isUsed) {
    usesPositionPercent = isUsed;
    if (isUsed) edge = Edge::None;
}

void LayoutComponent::Axis::useSizing(Sizing way, bool isUsed) {
    if (isUsed || sizing == way) sizing = isUsed ? way : Sizing::Fixed;
}

LayoutComponent* LayoutComponent::of(Node& node) {
    return dynamic_cast<LayoutComponent*>(node.getComponent(__LAYOUT_COMPONENT_NAME));
}

LayoutComponent* LayoutComponent::bindLayoutComponent(Node* node) {
    if (!of(*node)) node->addComponent(create());
    return of(*node);
}

const Vec2& LayoutComponent::getPosition() const { return _owner->getPosition(); }

const Size& LayoutComponent::getSize() const { return _owner->getContentSize(); }

const Vec2& LayoutComponent::getAnchorPosition() const { return _owner->getAnchorPoint(); }

bool LayoutComponent::hasParent() const { return _owner && _owner->getParent(); }

float LayoutComponent::room(const Axis& axis) const { return Vec2(_owner->getParent()->getContentSize()).*axis.along; }

void LayoutComponent::measureMargins(Axis& axis) {
    const float length = Vec2(getSize()).*axis.along;
    axis.lowMargin = getPosition().*axis.along - getAnchorPosition().*axis.along * length;
    axis.highMargin = room(axis) - axis.lowMargin - length;
}

void LayoutComponent::move(Axis& axis, float position) {
    if (hasParent()) {
        axis.positionPercent = room(axis) != 0 ? position / room(axis) : 0;
        if (room(axis) == 0 && axis.followsPositionPercent()) position = 0;
    }
    _owner->setPosition(withCoordinate(getPosition(), axis.along, position));
    if (hasParent()) measureMargins(axis);
}

void LayoutComponent::resize(Axis& axis, float length) {
    if (hasParent()) {
        axis.sizePercent = room(axis) != 0 ? length / room(axis) : 0;
        if (room(axis) == 0 && axis.sizing == Sizing::Percent) length = 0;
    }
    _owner->setContentSize(Size(withCoordinate(getSize(), axis.along, length)));
    if (hasParent()) measureMargins(axis);
}

void LayoutComponent::setPosition(const Vec2& position) {
    move(_x, position.x);
    move(_y, position.y);
}

void LayoutComponent::setSize(const Size& size) {
    resize(_x, size.width);
    resize(_y, size.height);
}

void LayoutComponent::setAnchorPosition(const Vec2& point) {
    const Vec2 corner = _owner->getBoundingBox().origin;
    _owner->setAnchorPoint(point);
    setPosition(getPosition() + corner - _owner->getBoundingBox().origin);
}

void LayoutComponent::setPositionPercent(Axis& axis, float percent) {
    if (hasParent() && axis.followsPositionPercent()) move(axis, room(axis) * percent);
    axis.positionPercent = percent;
}

void LayoutComponent::setSizePercent(Axis& axis, float percent) {
    if (hasParent() && axis.sizing == Sizing::Percent) resize(axis, room(axis) * percent);
    axis.sizePercent = percent;
}

void LayoutComponent::setUsingPercentContentSize(bool isUsed) {
    setPercentWidthEnabled(isUsed);
    setPercentHeightEnabled(isUsed);
}

void LayoutComponent::setPercentContentSize(const Vec2& percent) {
    setPercentWidth(percent.x);
    setPercentHeight(percent.y);
}

void LayoutComponent::fit(const Axis& axis, Vec2& position, Vec2& size) const {
    const float parent = room(axis), anchor = getAnchorPosition().*axis.along;
    const bool stretches = axis.sizing == Sizing::Stretch && !(_percentOnly && axis.edge == Edge::None);

    float& length = size.*axis.along;
    if (stretches && axis.edge == Edge::Both) {
        length = std::max(parent - axis.lowMargin - axis.highMargin, 0.0f);
    } else if (stretches || axis.sizing == Sizing::Percent) {
        length = parent * axis.sizePercent;
    }

    float& place = position.*axis.along;
    if (axis.edge == Edge::High) {
        place = parent - axis.highMargin - (1 - anchor) * length;
    } else if (axis.edge == Edge::Low || stretches) {
        place = axis.lowMargin + anchor * length;
    } else if (axis.followsPositionPercent()) {
        place = parent * axis.positionPercent;
    }
}

void LayoutComponent::refreshLayout() {
    if (!_active || !hasParent()) return;
    const RefPtr<Node> owner = _owner;  // A scroll view's listener may remove it.
    Vec2 position = getPosition(), size = getSize();
    fit(_x, position, size);
    fit(_y, position, size);
    owner->setPosition(position);
    owner->setContentSize(Size(size));

    auto* book = dynamic_cast<PageView*>(owner.get());
    if (!book) return Helper::doLayout(owner);
    book->forceDoLayout();
    dailies::forEachOf(book->getItems(), Helper::doLayout);
}

}  // namespace cocos2d::ui
