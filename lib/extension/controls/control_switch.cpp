#include "dailies/extension/controls/control_switch.h"

#include <functional>

#include "dailies/actions/shared/factory.h"
#include "dailies/actions/tween.h"
#include "dailies/nodes/composition/clipping_node.h"

namespace cocos2d::extension {

ControlSwitch* ControlSwitch::create(Sprite* mask, Sprite* onSprite, Sprite* offSprite, Sprite* thumb, Label* onLabel,
                                     Label* offLabel) {
    return dailies::createWith<ControlSwitch>([&](ControlSwitch& control) {
        return control.initWithMaskSprite(mask, onSprite, offSprite, thumb, onLabel, offLabel);
    });
}

bool ControlSwitch::initWithMaskSprite(Sprite* mask, Sprite* onSprite, Sprite* offSprite, Sprite* thumb, Label* onLabel,
                                       Label* offLabel) {
    if (!mask || !onSprite || !offSprite || !thumb || !Control::init()) return false;
    setIgnoreAnchorPointForPosition(false);
    setContentSize(mask->getContentSize());

    const Size on = onSprite->getContentSize(), off = offSprite->getContentSize();
    const float thumbWidth = thumb->getContentSize().width;
    _offShift = thumbWidth / 2 - on.width;
    _thumb = thumb;
    _slide = Node::create();
    const auto carry = [this](Node* part, float x, float y) {
        if (!part) return;
        part->setPosition(x, y);
        _slide->addChild(part);
    };
    carry(onSprite, on.width / 2, on.height / 2);
    carry(offSprite, on.width + off.width / 2, off.height / 2);
    carry(onLabel, onSprite->getPositionX() - thumbWidth / 6, on.height / 2);
    carry(offLabel, offSprite->getPositionX() + thumbWidth / 6, off.height / 2);
    carry(thumb, on.width, _contentSize.height / 2);

    // The engine draws the mask itself too, upside down, behind the rest.
    Sprite* backing = Sprite::createWithSpriteFrame(mask->getSpriteFrame());
    Sprite* stencil = Sprite::createWithSpriteFrame(mask->getSpriteFrame());
    backing->setFlippedY(true);
    backing->setPosition(_contentSize / 2);
    stencil->setPosition(_contentSize / 2);
    ClippingNode* window = ClippingNode::create(stencil);
    window->setAlphaThreshold(0.1f);
    window->addChild(_slide);
    addChild(backing);
    addChild(window);
    return true;
}

void ControlSwitch::slideTo(float shift) { _slide->setPositionX(clampf(shift, _offShift, 0)); }

void ControlSwitch::setOn(bool isOn, bool animated) {
    constexpr float kSlideSeconds = 0.2f;
    _on = isOn;
    const float shift = isOn ? 0 : _offShift;
    if (animated) {
        runAction(ActionFloat::create(kSlideSeconds, _slide->getPositionX(), shift,
                                      std::bind_front(&ControlSwitch::slideTo, this)));
    } else {
        slideTo(shift);
    }
    sendActionsForControlEvents(EventType::VALUE_CHANGED);
}

void ControlSwitch::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    // Only the backing fades, as in the engine.
    if (!_children.empty()) _children.front()->setOpacity(enabled ? 255 : 128);
}

bool ControlSwitch::onTouchBegan(Touch* touch, Event* /*event*/) {
    if (!_slide || !accepts(touch)) return false;
    _moved = false;
    _initialTouchXPosition = locationFromTouch(touch).x - _slide->getPositionX();
    _thumb->setColor(Color3B::GRAY);
    return true;
}

void ControlSwitch::onTouchMoved(Touch* touch, Event* /*event*/) {
    _moved = true;
    slideTo(locationFromTouch(touch).x - _initialTouchXPosition);
}

void ControlSwitch::onTouchEnded(Touch* touch, Event* /*event*/) {
    _thumb->setColor(Color3B::WHITE);
    setOn(_moved ? locationFromTouch(touch).x >= _contentSize.width / 2 : !_on, true);
}

}  // namespace cocos2d::extension
