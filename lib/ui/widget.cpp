// Widget: state, size and cloning.
#include "dailies/ui/widget.h"

#include "dailies/render/shared/origins.h"
#include "dailies/scene/events/event_listener.h"
#include "dailies/scene/shared/node_extras.h"
#include "dailies/ui/layout/layout_component.h"

namespace dailies::widgets {

Lifeline::~Lifeline() {
    if (_widget.getReferenceCount() == 1) {
        _widget.autorelease();
    } else {
        _widget.release();
    }
}

}  // namespace dailies::widgets

namespace cocos2d::ui {
namespace {

Vec2 shareOf(const Vec2& part, const Size& whole) {
    return {whole.width > 0 ? part.x / whole.width : 0, whole.height > 0 ? part.y / whole.height : 0};
}

Vec2 partOf(const Vec2& share, const Size& whole) { return {share.x * whole.width, share.y * whole.height}; }

}  // namespace

Widget::Widget() = default;

Widget::~Widget() { setFocused(false); }

bool Widget::init() {
    initRenderer();
    setBright(true);
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    ignoreContentAdaptWithSize(true);
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
    return true;
}

void Widget::onEnter() {
    if (!_usingLayoutComponent) updateSizeAndPosition();
    ProtectedNode::onEnter();
}

void Widget::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (_visible) adaptRenderers();
    ProtectedNode::visit(renderer, parentTransform, parentFlags);
}

void Widget::setEnabled(bool enabled) {
    dailies::noteSet(*this, "enabled");
    _enabled = enabled;
    setBright(enabled);
}

void Widget::setBright(bool bright) {
    _bright = bright;
    if (!bright) return onPressStateChangedToDisabled();
    _brightStyle = BrightStyle::NONE;
    setBrightStyle(BrightStyle::NORMAL);
}

void Widget::setBrightStyle(BrightStyle style) {
    if (style == _brightStyle) return;
    _brightStyle = style;
    if (style == BrightStyle::NORMAL) onPressStateChangedToNormal();
    if (style == BrightStyle::HIGHLIGHT) onPressStateChangedToPressed();
}

void Widget::setHighlighted(bool highlight) {
    dailies::noteSet(*this, "highlighted");
    if (highlight == _highlight) return;
    _highlight = highlight;
    if (!_bright) return onPressStateChangedToDisabled();
    setBrightStyle(highlight ? BrightStyle::HIGHLIGHT : BrightStyle::NORMAL);
}

void Widget::setContentSize(const Size& contentSize) {
    if (contentSize.equals(_contentSize)) return;
    _customSize = contentSize;
    // First as asked, since the natural size of a plain widget is whatever size it has.
    ProtectedNode::setContentSize(_customSize);
    if (_ignoreSize && !_unifySize) ProtectedNode::setContentSize(getVirtualRendererSize());
    if (_running && _parent) _sizePercent = shareOf(_customSize, _parent->getContentSize());
    onSizeChanged();
}

void Widget::ignoreContentAdaptWithSize(bool ignore) {
    if (_unifySize || ignore == _ignoreSize) return;
    _ignoreSize = ignore;
    updateContentSizeWithTextureSize(getVirtualRendererSize());
}

void Widget::updateContentSizeWithTextureSize(const Size& size) {
    setContentSize(_ignoreSize || _unifySize ? size : _customSize);
    arrangeParts();
}

void Widget::onSizeChanged() {
    arrangeParts();
    if (_usingLayoutComponent) return;
    const dailies::widgets::Lifeline lifeline(*this);
    dailies::forEachOf(getChildren(), [](Node* child) {
        if (auto* widget = dynamic_cast<Widget*>(child)) widget->updateSizeAndPosition();
    });
}

LayoutComponent* Widget::layoutComponent() {
    return _usingLayoutComponent ? LayoutComponent::bindLayoutComponent(this) : nullptr;
}

void Widget::setSizeType(SizeType type) {
    _sizeType = type;
    if (LayoutComponent* component = layoutComponent())
        component->setUsingPercentContentSize(type == SizeType::PERCENT);
}

const Vec2& Widget::getSizePercent() {
    if (const LayoutComponent* component = layoutComponent()) _sizePercent = component->getPercentContentSize();
    return _sizePercent;
}

void Widget::setSizePercent(const Vec2& percent) {
    if (LayoutComponent* component = layoutComponent()) {
        component->setUsingPercentContentSize(true);
        component->setPercentContentSize(percent);
        return component->refreshLayout();
    }
    _sizePercent = percent;
    const Size size = _running && _parent ? Size(partOf(percent, _parent->getContentSize())) : _customSize;
    setContentSize(_ignoreSize ? getVirtualRendererSize() : size);
    _customSize = size;
}

void Widget::setPosition(const Vec2& position) {
    if (Widget* parent = _running ? getWidgetParent() : nullptr)
        _positionPercent = shareOf(position, parent->getContentSize());
    ProtectedNode::setPosition(position);
}

void Widget::setPositionType(PositionType type) {
    _positionType = type;
    if (LayoutComponent* component = layoutComponent()) {
        component->setPositionPercentXEnabled(type == PositionType::PERCENT);
        component->setPositionPercentYEnabled(type == PositionType::PERCENT);
    }
}

const Vec2& Widget::getPositionPercent() {
    if (const LayoutComponent* component = layoutComponent())
        _positionPercent.set(component->getPositionPercentX(), component->getPositionPercentY());
    return _positionPercent;
}

void Widget::setPositionPercent(const Vec2& percent) {
    if (LayoutComponent* component = layoutComponent()) {
        component->setPositionPercentX(percent.x);
        component->setPositionPercentY(percent.y);
        return component->refreshLayout();
    }
    _positionPercent = percent;
    if (Widget* parent = _running ? getWidgetParent() : nullptr) setPosition(partOf(percent, parent->getContentSize()));
}

void Widget::updateSizeAndPosition() {
    if (_parent) updateSizeAndPosition(_parent->getContentSize());
}

void Widget::updateSizeAndPosition(const Size& parentSize) {
    const bool sizeFollows = _sizeType == SizeType::PERCENT;
    const Size size = sizeFollows ? Size(partOf(_sizePercent, parentSize)) : _customSize;
    setContentSize(_ignoreSize ? getVirtualRendererSize() : size);
    _customSize = size;
    if (!sizeFollows) _sizePercent = shareOf(size, parentSize);

    if (_positionType == PositionType::PERCENT) {
        ProtectedNode::setPosition(partOf(_positionPercent, parentSize));
    } else {
        _positionPercent = shareOf(_position, parentSize);
    }
}

void Widget::setFlippedX(bool flippedX) {
    dailies::noteSet(*this, "flippedX");
    const float scale = getScaleX();
    _flippedX = flippedX;
    setScaleX(scale);
}

void Widget::setFlippedY(bool flippedY) {
    dailies::noteSet(*this, "flippedY");
    const float scale = getScaleY();
    _flippedY = flippedY;
    setScaleY(scale);
}

void Widget::setScale(float scale) {
    setScale(scale, scale);
    setScaleZ(scale);
}

void Widget::setScale(float scaleX, float scaleY) {
    setScaleX(scaleX);
    setScaleY(scaleY);
}

void Widget::setLayoutParameter(LayoutParameter* parameter) {
    if (!parameter) return;
    _layoutParameterType = parameter->getLayoutType();
    _layoutParameters[static_cast<size_t>(_layoutParameterType)] = parameter;
}

LayoutParameter* Widget::getLayoutParameter(LayoutParameter::Type type) const {
    return _layoutParameters[static_cast<size_t>(type)];
}

Widget* Widget::getWidgetParent() { return dynamic_cast<Widget*>(getParent()); }

Widget* Widget::clone() {
    Widget* copy = createCloneInstance();
    copy->copyProperties(this);
    copy->copyClonedWidgetChildren(this);
    return copy;
}

void Widget::copyProperties(Widget* model) {
    copySpecialProperties(model);
    setEnabled(model->_enabled);
    setBright(model->_bright);
    setTouchEnabled(model->isTouchEnabled());
    setSwallowTouches(model->isSwallowTouches());
    setVisible(model->isVisible());
    setLocalZOrder(model->getLocalZOrder());
    setTag(model->getTag());
    setName(model->getName());

    _ignoreSize = model->_ignoreSize;
    _unifySize = model->_unifySize;
    setContentSize(model->_contentSize);
    _customSize = model->_customSize;
    _sizeType = model->_sizeType;
    _sizePercent = model->_sizePercent;
    _positionType = model->_positionType;
    _positionPercent = model->_positionPercent;
    setPosition(model->getPosition());
    setAnchorPoint(model->getAnchorPoint());
    setScale(model->getScaleX(), model->getScaleY());
    setRotationSkewX(model->getRotationSkewX());
    setRotationSkewY(model->getRotationSkewY());
    setFlippedX(model->isFlippedX());
    setFlippedY(model->isFlippedY());

    setColor(model->getColor());
    setOpacity(model->getOpacity());
    setCascadeColorEnabled(model->isCascadeColorEnabled());
    setCascadeOpacityEnabled(model->isCascadeOpacityEnabled());

    _touchEventCallback = model->_touchEventCallback;
    _clickEventListener = model->_clickEventListener;
    _ccEventCallback = model->_ccEventCallback;
    _focusEnabled = model->_focusEnabled;
    _propagateTouchEvents = model->_propagateTouchEvents;
    _actionTag = model->_actionTag;
    for (const RefPtr<LayoutParameter>& parameter : model->_layoutParameters)
        if (parameter) setLayoutParameter(parameter->clone());
    _layoutParameterType = model->_layoutParameterType;
    arrangeParts();
}

void Widget::copyClonedWidgetChildren(Widget* model) {
    for (Node* child : model->getChildren())
        if (auto* widget = dynamic_cast<Widget*>(child)) addChild(widget->clone());
}

}  // namespace cocos2d::ui
