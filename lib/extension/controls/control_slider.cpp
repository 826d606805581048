#include "dailies/extension/controls/control_slider.h"

#include <algorithm>
#include <array>
#include <utility>

#include "dailies/actions/shared/factory.h"

namespace cocos2d::extension {
namespace {

void dimUnless(bool enabled, Sprite* thumb) {
    if (thumb) thumb->setOpacity(enabled ? 255 : 128);
}

}  // namespace

ControlSlider* ControlSlider::create(const char* backgroundFile, const char* progressFile, const char* thumbFile,
                                     const char* selectedThumbFile) {
    // Braces fix the order of loading, which gives the nodes and textures their numbers.
    const auto [background, progress, thumb, selectedThumb] =
        std::array{Sprite::create(backgroundFile), Sprite::create(progressFile), Sprite::create(thumbFile),
                   selectedThumbFile ? Sprite::create(selectedThumbFile) : nullptr};

    return create(background, progress, thumb, selectedThumb);
}

ControlSlider* ControlSlider::create(Sprite* background, Sprite* progress, Sprite* thumb, Sprite* selectedThumb) {
    return dailies::createWith<ControlSlider>(
        [&](ControlSlider& slider) { return slider.initWithSprites(background, progress, thumb, selectedThumb); });
}

bool ControlSlider::initWithSprites(Sprite* background, Sprite* progress, Sprite* thumb, Sprite* selectedThumb) {
    if (!background || !progress || !thumb || !Control::init()) return false;
    if (!selectedThumb) {
        selectedThumb = Sprite::createWithSpriteFrame(thumb->getSpriteFrame());
        selectedThumb->setColor(Color3B::GRAY);
    }
    setIgnoreAnchorPointForPosition(false);
    setContentSize(background->getBoundingBox().unionWithRect(thumb->getBoundingBox()).size);
    replacePart(_backgroundSprite, background);
    replacePart(_progressSprite, progress);
    replacePart(_thumbSprite, thumb);
    replacePart(_selectedThumbSprite, selectedThumb);
    for (Sprite* part : {background, thumb, selectedThumb}) {
        part->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
        part->setPosition(_contentSize / 2);
    }
    progress->setAnchorPoint(Vec2::ANCHOR_MIDDLE_LEFT);
    progress->setPosition(0, _contentSize.height / 2);
    setValue(_minimumValue);
    return true;
}

void ControlSlider::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    dimUnless(enabled, _thumbSprite);
}

void ControlSlider::needsLayout() {
    if (!_selectedThumbSprite) return;
    const float reach = share() * _backgroundSprite->getContentSize().width;
    _thumbSprite->setPositionX(reach);
    _thumbSprite->setVisible(!_selected);
    _selectedThumbSprite->setPosition(_thumbSprite->getPosition());
    _selectedThumbSprite->setVisible(_selected);

    Rect crop = _progressSprite->getTextureRect();
    crop.size.width = reach;
    _progressSprite->setTextureRect(crop, _progressSprite->isTextureRectRotated(), crop.size);
}

float ControlSlider::valueForLocation(Vec2 location) const {
    const float width = _backgroundSprite->getContentSize().width;
    const float value = _minimumValue + clampf(location.x, 0, width) / width * (_maximumValue - _minimumValue);
    return std::max(std::min(value, _maximumAllowedValue), _minimumAllowedValue);
}

bool ControlSlider::isTouchInside(Touch* touch) {
    if (!_parent || !_thumbSprite) return false;
    // The thumb overhangs both ends. As in the engine, this allowance is not scaled.
    const float thumb = _thumbSprite->getContentSize().width;
    const Rect box = getBoundingBox();
    return Rect(box.origin - Vec2(thumb / 2, 0), box.size + Size(thumb, 0))
        .containsPoint(_parent->convertTouchToNodeSpace(touch));
}

bool ControlSlider::onTouchBegan(Touch* touch, Event* event) {
    if (!accepts(touch)) return false;
    setSelected(true);
    ControlSlider::onTouchMoved(touch, event);
    return true;
}

void ControlSlider::onTouchMoved(Touch* touch, Event* /*event*/) {
    setValue(valueForLocation(getTouchLocation(touch)));
}

void ControlSlider::onTouchEnded(Touch* /*touch*/, Event* /*event*/) {
    if (isSelected()) setValue(valueForLocation(_thumbSprite->getPosition()));
    setSelected(false);
}

ControlPotentiometer* ControlPotentiometer::create(const char* backgroundFile, const char* progressFile,
                                                   const char* thumbFile) {
    Sprite* track = Sprite::create(backgroundFile);
    Sprite* arc = Sprite::create(progressFile);
    Sprite* thumb = Sprite::create(thumbFile);
    return dailies::createWith<ControlPotentiometer>([&](ControlPotentiometer& dial) {
        return arc && dial.initWithTrackSprite_ProgressTimer_ThumbSprite(track, ProgressTimer::create(arc), thumb);
    });
}

bool ControlPotentiometer::initWithTrackSprite_ProgressTimer_ThumbSprite(Sprite* track, ProgressTimer* progress,
                                                                         Sprite* thumb) {
    if (!track || !progress || !thumb || !Control::init()) return false;
    // The parts lie around its origin, which is therefore its position.
    setContentSize(track->getContentSize());
    addChild(track);
    replacePart(_progressTimer, progress, 1);
    replacePart(_thumbSprite, thumb, 2);
    thumb->setPosition(progress->getPosition());
    setValue(_minimumValue);
    return true;
}

void ControlPotentiometer::setEnabled(bool enabled) {
    Control::setEnabled(enabled);
    dimUnless(enabled, _thumbSprite);
}

void ControlPotentiometer::needsLayout() {
    if (!_thumbSprite) return;
    _progressTimer->setPercentage(share() * 100);
    _thumbSprite->setRotation(share() * 360);
    _thumbSprite->setColor(_selected ? Color3B::GRAY : Color3B::WHITE);
}

bool ControlPotentiometer::isTouchInside(Touch* touch) {
    return _progressTimer && getTouchLocation(touch).distance(_progressTimer->getPosition()) <
                                 std::min(_contentSize.width, _contentSize.height) / 2;
}

bool ControlPotentiometer::onTouchBegan(Touch* touch, Event* /*event*/) {
    if (!accepts(touch)) return false;
    _previousLocation = getTouchLocation(touch);
    setSelected(true);
    return true;
}

void ControlPotentiometer::onTouchMoved(Touch* touch, Event* /*event*/) {
    const Vec2 centre = _progressTimer->getPosition(), location = getTouchLocation(touch);
    const float clockwise = (location - centre).getAngle(std::exchange(_previousLocation, location) - centre);
    setValue(_value + CC_RADIANS_TO_DEGREES(clockwise) / 360 * (_maximumValue - _minimumValue));
}

void ControlPotentiometer::onTouchEnded(Touch* /*touch*/, Event* /*event*/) { setSelected(false); }

}  // namespace cocos2d::extension
