#include "dailies/ui/controls/slider.h"

#include <algorithm>

#include "dailies/nodes/menu/hit_test.h"
#include "dailies/render/conversions.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/events/touch.h"

namespace cocos2d::ui {

Slider* Slider::create(const std::string& barTextureName, const std::string& normalBallTextureName,
                       TextureResType resType) {
    Slider* slider = create();
    slider->loadBarTexture(barTextureName, resType);
    slider->loadSlidBallTextureNormal(normalBallTextureName, resType);
    return slider;
}

ProtectedNode* Slider::addBallCarrier() {
    ProtectedNode* carrier = ProtectedNode::create();
    ProtectedNode::addProtectedChild(carrier, -1, INVALID_TAG);
    return carrier;
}

void Slider::loadBarTexture(const std::string& fileName, TextureResType resType) {
    _bar.load(fileName, resType);
    updateContentSizeWithTextureSize(_bar.naturalSize());
}

void Slider::loadProgressBarTexture(const std::string& fileName, TextureResType resType) {
    _progress.load(fileName, resType);
    arrangeParts();
}

void Slider::loadSlidBallTextures(const std::string& normal, const std::string& pressed, const std::string& disabled,
                                  TextureResType resType) {
    loadSlidBallTextureNormal(normal, resType);
    loadSlidBallTexturePressed(pressed, resType);
    loadSlidBallTextureDisabled(disabled, resType);
}

void Slider::setCapInsets(const Rect& capInsets) {
    setCapInsetsBarRenderer(capInsets);
    setCapInsetProgressBarRenderer(capInsets);
}

void Slider::setPercent(int percent) {
    dailies::noteSet(*this, "percent");
    percent = std::max(std::min(percent, _maxPercent), 0);
    if (percent == _percent) return;
    _percent = percent;
    arrangeParts();
    announce(_eventCallback, EventType::ON_PERCENTAGE_CHANGED);
}

void Slider::addEventListenerSlider(Ref* target, SEL_SlidPercentChangedEvent selector) {
    addEventListener([target, selector](Ref* sender, EventType type) {
        if (target && selector && type == EventType::ON_PERCENTAGE_CHANGED)
            (target->*selector)(sender, SLIDER_PERCENTCHANGED);
    });
}

bool Slider::hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const {
    return Widget::hitTest(point, camera, hit) ||
           isScreenPointInRect(point, camera, _ball.normal->getWorldToNodeTransform(),
                               {Vec2::ZERO, _ball.normal.naturalSize()}, nullptr);
}

void Slider::moveBallTo(const Vec2& touchPoint) {
    Vec3 place;
    Widget::hitTest(touchPoint, touchCamera(), &place);
    const float share = place.x > 0 ? std::min(place.x / _contentSize.width, 1.0f) : 0;
    setPercent(dailies::truncated(share * _maxPercent));
}

bool Slider::onTouchBegan(Touch* touch, Event* event) {
    if (!Widget::onTouchBegan(touch, event)) return false;
    moveBallTo(_touchBeganPosition);
    announce(_eventCallback, EventType::ON_SLIDEBALL_DOWN);
    return true;
}

void Slider::onTouchMoved(Touch* touch, Event* /*event*/) {
    _touchMovePosition = touch->getLocation();
    moveBallTo(_touchMovePosition);
}

void Slider::onTouchEnded(Touch* touch, Event* event) {
    Widget::onTouchEnded(touch, event);
    announce(_eventCallback, EventType::ON_SLIDEBALL_UP);
}

void Slider::onTouchCancelled(Touch* touch, Event* event) {
    Widget::onTouchCancelled(touch, event);
    announce(_eventCallback, EventType::ON_SLIDEBALL_CANCEL);
}

void Slider::arrangeParts() {
    const float share = _maxPercent > 0 ? std::min(static_cast<float>(_percent) / _maxPercent, 1.0f) : 0;
    _bar.setSliced(_scale9Enabled);
    _bar.cover(_contentSize);
    _progress.setSliced(_scale9Enabled);
    _progress.coverPart(_contentSize, share, false);
    _ballCarrier->setPosition(_contentSize.width * share, _contentSize.height / 2);
}

void Slider::copySpecialProperties(Widget* model) {
    const auto& slider = *static_cast<Slider*>(model);
    _bar.copyFrom(slider._bar);
    _progress.copyFrom(slider._progress);
    _ball.copyFrom(slider._ball);
    _percent = slider._percent;
    _maxPercent = slider._maxPercent;
    _eventCallback = slider._eventCallback;
}

}  // namespace cocos2d::ui
