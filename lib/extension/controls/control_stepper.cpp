#include "dailies/extension/controls/control_stepper.h"

#include <algorithm>
#include <utility>

#include "dailies/actions/shared/factory.h"

namespace cocos2d::extension {
namespace {

Label* addSign(Sprite& sprite, const char* sign) {
    Label* label = Label::createWithSystemFont(sign, "CourierNewPSMT", 40);
    label->setPosition(sprite.getContentSize() / 2);
    sprite.addChild(label);
    return label;
}

}  // namespace

ControlStepper* ControlStepper::create(Sprite* minusSprite, Sprite* plusSprite) {
    return dailies::createWith<ControlStepper>(
        [&](ControlStepper& stepper) { return stepper.initWithMinusSpriteAndPlusSprite(minusSprite, plusSprite); });
}

bool ControlStepper::initWithMinusSpriteAndPlusSprite(Sprite* minusSprite, Sprite* plusSprite) {
    if (!minusSprite || !plusSprite || !Control::init()) return false;
    const Size minus = minusSprite->getContentSize(), plus = plusSprite->getContentSize();
    setIgnoreAnchorPointForPosition(false);
    // The engine adds the plus's height, not its width.
    setContentSize({minus.width + plus.height, std::max(minus.height, plus.height)});
    replacePart(_minusSprite, minusSprite);
    replacePart(_plusSprite, plusSprite);
    minusSprite->setPosition(minus / 2);
    plusSprite->setPosition(minus.width + plus.width / 2, minus.height / 2);
    _minusLabel = addSign(*minusSprite, "-");
    _plusLabel = addSign(*plusSprite, "+");
    setValueWithSendingEvent(_value, false);
    return true;
}

void ControlStepper::setValueWithSendingEvent(double value, bool send) {
    constexpr Color3B kUsable(55, 55, 55), kAtLimit(147, 147, 147);
    _value = value < _minimumValue   ? (_wraps ? _maximumValue : _minimumValue)
             : value > _maximumValue ? (_wraps ? _minimumValue : _maximumValue)
                                     : value;
    _minusLabel->setColor(!_wraps && _value == _minimumValue ? kAtLimit : kUsable);
    _plusLabel->setColor(!_wraps && _value == _maximumValue ? kAtLimit : kUsable);
    if (send) sendActionsForControlEvents(EventType::VALUE_CHANGED);
}

void ControlStepper::startAutorepeat() {
    constexpr float kInterval = 0.15f;
    _autorepeatCount = -1;
    schedule(CC_SCHEDULE_SELECTOR(ControlStepper::repeatStep), kInterval, CC_REPEAT_FOREVER, kInterval * 3);
}

void ControlStepper::repeatStep(float /*dt*/) {
    constexpr int kSlowTicks = 12, kTicksToASlowStep = 3;
    if (++_autorepeatCount < kSlowTicks && _autorepeatCount % kTicksToASlowStep != 0) return;
    if (_touchedPart == Part::NONE) return;
    setValueWithSendingEvent(_value + (_touchedPart == Part::MINUS ? -_stepValue : _stepValue), _continuous);
}

void ControlStepper::hold(Part part) {
    _touchedPart = part;
    _minusSprite->setColor(part == Part::MINUS ? Color3B::GRAY : Color3B::WHITE);
    _plusSprite->setColor(part == Part::PLUS ? Color3B::GRAY : Color3B::WHITE);
}

void ControlStepper::letGo() {
    _touchInsideFlag = false;
    hold(Part::NONE);
    stopAutorepeat();
}

void ControlStepper::updateLayoutUsingTouchLocation(Vec2 location) {
    if (isOnMinus(location)) return hold(_value > _minimumValue ? Part::MINUS : Part::NONE);
    hold(_value < _maximumValue ? Part::PLUS : Part::NONE);
}

bool ControlStepper::onTouchBegan(Touch* touch, Event* event) {
    if (!_plusSprite || !accepts(touch)) return false;
    ControlStepper::onTouchMoved(touch, event);
    return true;
}

void ControlStepper::onTouchMoved(Touch* touch, Event* /*event*/) {
    if (!isTouchInside(touch)) return letGo();
    updateLayoutUsingTouchLocation(getTouchLocation(touch));
    if (!std::exchange(_touchInsideFlag, true) && _autorepeat) startAutorepeat();
}

void ControlStepper::onTouchEnded(Touch* touch, Event* /*event*/) {
    letGo();
    if (isTouchInside(touch)) setValue(_value + (isOnMinus(getTouchLocation(touch)) ? -_stepValue : _stepValue));
}

}  // namespace cocos2d::extension
