#include "dailies/extension/controls/control_button.h"

#include <algorithm>

#include "dailies/actions/shared/factory.h"
#include "dailies/actions/tween.h"
#include "dailies/nodes/text/label.h"

namespace cocos2d::extension {

ControlButton* ControlButton::create(Node* label, ui::Scale9Sprite* background, bool adjustBackGroundSize) {
    return dailies::createWith<ControlButton>([&](ControlButton& button) {
        return button.initWithLabelAndBackgroundSprite(label, background, adjustBackGroundSize);
    });
}

ControlButton* ControlButton::create(ui::Scale9Sprite* background) {
    return dailies::createWith<ControlButton>(
        [&](ControlButton& button) { return button.initWithBackgroundSprite(background); });
}

ControlButton* ControlButton::create(const std::string& title, const std::string& fontName, float fontSize) {
    return dailies::createWith<ControlButton>(
        [&](ControlButton& button) { return button.initWithTitleAndFontNameAndFontSize(title, fontName, fontSize); });
}

bool ControlButton::initWithLabelAndBackgroundSprite(Node* label, ui::Scale9Sprite* background,
                                                     bool adjustBackGroundSize) {
    const auto* text = dynamic_cast<LabelProtocol*>(label);
    if (!text || !background || !Control::init()) return false;
    setIgnoreAnchorPointForPosition(false);
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
    _doesAdjustBackgroundImage = adjustBackGroundSize;
    _titles[State::NORMAL] = text->getString();
    _titleColors[State::NORMAL] = label->getColor();
    setTitleLabelForState(label, State::NORMAL);
    setBackgroundSpriteForState(background, State::NORMAL);
    return true;
}

bool ControlButton::initWithBackgroundSprite(ui::Scale9Sprite* background) {
    if (background) _preferredSize = background->getContentSize();
    return initWithLabelAndBackgroundSprite(Label::createWithSystemFont("", "Arial", 30), background, false);
}

bool ControlButton::initWithTitleAndFontNameAndFontSize(const std::string& title, const std::string& fontName,
                                                        float fontSize) {
    return initWithLabelAndBackgroundSprite(Label::createWithSystemFont(title, fontName, fontSize),
                                            ui::Scale9Sprite::create());
}

void ControlButton::setTitleLabelForState(Node* label, State state) {
    if (!label) return;
    replacePart(_labels[state], label, 1);
    needsLayout();
}

void ControlButton::setTitleTTFForState(const std::string& fontName, State state) {
    setTitleLabelForState(Label::createWithSystemFont("", fontName, CC_DEFAULT_FONT_LABEL_SIZE), state);
}

std::string ControlButton::getTitleTTFForState(State state) {
    const auto* label = dynamic_cast<Label*>(getTitleLabelForState(state));
    return label ? label->getSystemFontName() : "";
}

void ControlButton::setTitleTTFSizeForState(float size, State state) {
    if (auto* label = dynamic_cast<Label*>(getTitleLabelForState(state))) label->setSystemFontSize(size);
}

float ControlButton::getTitleTTFSizeForState(State state) {
    const auto* label = dynamic_cast<Label*>(getTitleLabelForState(state));
    return label ? label->getSystemFontSize() : 0;
}

void ControlButton::setTitleBMFontForState(const std::string& fntFile, State state) {
    setTitleLabelForState(Label::createWithBMFont(fntFile, ""), state);
}

std::string ControlButton::getTitleBMFontForState(State state) {
    const auto* label = dynamic_cast<Label*>(getTitleLabelForState(state));
    return label ? label->getBMFontFilePath() : "";
}

void ControlButton::setBackgroundSpriteForState(ui::Scale9Sprite* sprite, State state) {
    if (!sprite) return;
    replacePart(_backgrounds[state], sprite);
    sprite->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    needsLayout();
}

void ControlButton::setBackgroundSpriteFrameForState(SpriteFrame* spriteFrame, State state) {
    setBackgroundSpriteForState(ui::Scale9Sprite::createWithSpriteFrame(spriteFrame), state);
}

void ControlButton::setPreferredSize(const Size& size) {
    _doesAdjustBackgroundImage = size.equals(Size::ZERO);
    restyle(_preferredSize, size);
}

void ControlButton::setMargins(int marginH, int marginV) {
    _marginH = marginH;
    restyle(_marginV, marginV);
}

void ControlButton::needsLayout() {
    Node* label = getTitleLabel();
    ui::Scale9Sprite* background = getBackgroundSprite();
    if (!label || !background) return;
    for (const auto& [state, each] : _labels) each->setVisible(each == label);
    for (const auto& [state, each] : _backgrounds) each->setVisible(each == background);
    if (auto* text = dynamic_cast<LabelProtocol*>(label)) text->setString(getCurrentTitle());
    label->setColor(getCurrentTitleColor());
    label->setAnchorPoint(_labelAnchorPoint);

    const Size title = label->getBoundingBox().size;
    Size plate = _preferredSize.equals(Size::ZERO) ? background->getPreferredSize() : _preferredSize;
    plate = Size(plate.width > 0 ? plate.width : title.width, plate.height > 0 ? plate.height : title.height);
    background->setContentSize(_doesAdjustBackgroundImage ? title + Size(_marginH, _marginV) * 2 : plate);

    const Size shown = background->getBoundingBox().size;
    setContentSize({std::max(title.width, shown.width), std::max(title.height, shown.height)});
    label->setPosition(_contentSize / 2);
    background->setPosition(_contentSize / 2);
}

void ControlButton::setHighlighted(bool highlighted) {
    constexpr int kZoomTag = 0x0ccb0001;
    constexpr float kZoomSeconds = 0.05f;
    _state = highlighted ? State::HIGH_LIGHTED : isEnabled() ? State::NORMAL : State::DISABLED;
    Control::setHighlighted(highlighted);
    stopActionByTag(kZoomTag);
    if (!_zoomOnTouchDown) return;
    Action* zoom = ScaleTo::create(kZoomSeconds, highlighted && isEnabled() && !isSelected() ? _scaleRatio : 1);
    zoom->setTag(kZoomTag);
    runAction(zoom);
}

bool ControlButton::onTouchBegan(Touch* touch, Event* /*event*/) {
    if (!accepts(touch)) return false;
    _isPushed = true;
    setHighlighted(true);
    sendActionsForControlEvents(EventType::TOUCH_DOWN);
    return true;
}

void ControlButton::onTouchMoved(Touch* touch, Event* /*event*/) {
    const bool wasInside = isHighlighted(), follows = isEnabled() && _isPushed && !isSelected();
    const bool inside = follows && isTouchInside(touch);
    if (inside != wasInside) setHighlighted(inside);
    if (!follows) return;
    sendActionsForControlEvents(inside ? (wasInside ? EventType::DRAG_INSIDE : EventType::DRAG_ENTER)
                                       : (wasInside ? EventType::DRAG_EXIT : EventType::DRAG_OUTSIDE));
}

void ControlButton::onTouchEnded(Touch* touch, Event* /*event*/) {
    letGo(isTouchInside(touch) ? EventType::TOUCH_UP_INSIDE : EventType::TOUCH_UP_OUTSIDE);
}

void ControlButton::onTouchCancelled(Touch* /*touch*/, Event* /*event*/) { letGo(EventType::TOUCH_CANCEL); }

void ControlButton::letGo(EventType event) {
    _isPushed = false;
    setHighlighted(false);
    sendActionsForControlEvents(event);
}

}  // namespace cocos2d::extension
