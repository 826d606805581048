#include "dailies/actions/tween.h"

#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/scene/node.h"

namespace dailies {

cocos2d::Vec3 RotationTween::targetAngles() const {
    if (!_target) return {};
    return _is3D ? _target->getRotation3D()
                 : cocos2d::Vec3(_target->getRotationSkewX(), _target->getRotationSkewY(), 0);
}

void RotationTween::turnTarget(const cocos2d::Vec3& turn, float time) const {
    if (!_target) return;
    const cocos2d::Vec3 angles = _startAngle + turn * time;
    if (_is3D) return _target->setRotation3D(angles);
    if (_startAngle.x == _startAngle.y && turn.x == turn.y) return _target->setRotation(angles.x);
    _target->setRotationSkewX(angles.x);
    _target->setRotationSkewY(angles.y);
}

}  // namespace dailies

namespace cocos2d {
namespace {

template <class Rotation>
Rotation* createRotation(float duration, const Vec3& angles, bool is3D) {
    return is3D ? Rotation::create(duration, angles) : Rotation::create(duration, angles.x, angles.y);
}

float shorterTurn(float degrees) { return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees; }

/// Truncates, and wraps round where an easing overshoots.
uint8_t channelAt(int from, int change, float time) {
    const float value = static_cast<float>(from) + static_cast<float>(change) * time;
    return std::abs(value) < 1e9f ? static_cast<uint8_t>(static_cast<int>(value)) : 0;
}

uint8_t channelBetween(uint8_t from, uint8_t to, float time) { return channelAt(from, to - from, time); }

}  // namespace

RotateTo* RotateTo::create(float duration, float dstAngleX, float dstAngleY) {
    return dailies::createTimed<RotateTo>(duration, dstAngleX, dstAngleY);
}

RotateTo* RotateTo::create(float duration, const Vec3& dstAngle3D) {
    return dailies::createTimed<RotateTo>(duration, dstAngle3D);
}

bool RotateTo::initWithDuration(float duration, float dstAngleX, float dstAngleY) {
    _is3D = false;
    _dstAngle = {dstAngleX, dstAngleY, 0};
    return ActionInterval::initWithDuration(duration);
}

bool RotateTo::initWithDuration(float duration, const Vec3& dstAngle3D) {
    _is3D = true;
    _dstAngle = dstAngle3D;
    return ActionInterval::initWithDuration(duration);
}

RotateTo* RotateTo::clone() const { return createRotation<RotateTo>(_duration, _dstAngle, _is3D); }

void RotateTo::calculateAngles(float& startAngle, float& diffAngle, float dstAngle) {
    startAngle = std::fmod(startAngle, 360.0f);
    diffAngle = shorterTurn(dstAngle - startAngle);
}

void RotateTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _startAngle = targetAngles();
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        calculateAngles(_startAngle.*axis, _diffAngle.*axis, _dstAngle.*axis);
}

RotateBy* RotateBy::create(float duration, float deltaAngleX, float deltaAngleY) {
    return dailies::createTimed<RotateBy>(duration, deltaAngleX, deltaAngleY);
}

RotateBy* RotateBy::create(float duration, const Vec3& deltaAngle3D) {
    return dailies::createTimed<RotateBy>(duration, deltaAngle3D);
}

bool RotateBy::initWithDuration(float duration, float deltaAngleX, float deltaAngleY) {
    _is3D = false;
    _deltaAngle = {deltaAngleX, deltaAngleY, 0};
    return ActionInterval::initWithDuration(duration);
}

bool RotateBy::initWithDuration(float duration, const Vec3& deltaAngle3D) {
    _is3D = true;
    _deltaAngle = deltaAngle3D;
    return ActionInterval::initWithDuration(duration);
}

void RotateBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _startAngle = targetAngles();
}

RotateBy* RotateBy::clone() const { return createRotation<RotateBy>(_duration, _deltaAngle, _is3D); }

RotateBy* RotateBy::reverse() const { return createRotation<RotateBy>(_duration, -_deltaAngle, _is3D); }

ScaleTo* ScaleTo::create(float duration, float sx, float sy, float sz) {
    return dailies::createTimed<ScaleTo>(duration, sx, sy, sz);
}

bool ScaleTo::initWithDuration(float duration, float sx, float sy, float sz) {
    _endScaleX = sx;
    _endScaleY = sy;
    _endScaleZ = sz;
    return ActionInterval::initWithDuration(duration);
}

void ScaleTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (!target) return;
    _startScaleX = target->getScaleX();
    _startScaleY = target->getScaleY();
    _startScaleZ = target->getScaleZ();
    _deltaX = _endScaleX - _startScaleX;
    _deltaY = _endScaleY - _startScaleY;
    _deltaZ = _endScaleZ - _startScaleZ;
}

void ScaleTo::update(float time) {
    if (!_target) return;
    _target->setScaleX(_startScaleX + _deltaX * time);
    _target->setScaleY(_startScaleY + _deltaY * time);
    _target->setScaleZ(_startScaleZ + _deltaZ * time);
}

ScaleBy* ScaleBy::create(float duration, float sx, float sy, float sz) {
    return dailies::createTimed<ScaleBy>(duration, sx, sy, sz);
}

void ScaleBy::startWithTarget(Node* target) {
    ScaleTo::startWithTarget(target);
    _deltaX = _startScaleX * _endScaleX - _startScaleX;
    _deltaY = _startScaleY * _endScaleY - _startScaleY;
    _deltaZ = _startScaleZ * _endScaleZ - _startScaleZ;
}

SkewTo* SkewTo::create(float duration, float sx, float sy) { return dailies::createTimed<SkewTo>(duration, sx, sy); }

bool SkewTo::initWithDuration(float duration, float sx, float sy) {
    _endSkewX = sx;
    _endSkewY = sy;
    return ActionInterval::initWithDuration(duration);
}

void SkewTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (!target) return;
    // The engine really does use 180 for x and 360 for y.
    _startSkewX = std::fmod(target->getSkewX(), 180.0f);
    _startSkewY = std::fmod(target->getSkewY(), 360.0f);
    _deltaX = shorterTurn(_endSkewX - _startSkewX);
    _deltaY = shorterTurn(_endSkewY - _startSkewY);
}

void SkewTo::update(float time) {
    if (!_target) return;
    _target->setSkewX(_startSkewX + _deltaX * time);
    _target->setSkewY(_startSkewY + _deltaY * time);
}

SkewBy* SkewBy::create(float duration, float deltaSkewX, float deltaSkewY) {
    return dailies::createTimed<SkewBy>(duration, deltaSkewX, deltaSkewY);
}

bool SkewBy::initWithDuration(float duration, float deltaSkewX, float deltaSkewY) {
    _skewX = deltaSkewX;
    _skewY = deltaSkewY;
    return SkewTo::initWithDuration(duration, deltaSkewX, deltaSkewY);
}

void SkewBy::startWithTarget(Node* target) {
    SkewTo::startWithTarget(target);
    _deltaX = _skewX;
    _deltaY = _skewY;
    _endSkewX = _startSkewX + _deltaX;
    _endSkewY = _startSkewY + _deltaY;
}

ResizeTo* ResizeTo::create(float duration, const Size& finalSize) {
    return dailies::createTimed<ResizeTo>(duration, finalSize);
}

bool ResizeTo::initWithDuration(float duration, const Size& finalSize) {
    _finalSize = finalSize;
    return ActionInterval::initWithDuration(duration);
}

void ResizeTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _initialSize = target->getContentSize();
    _sizeDelta = _finalSize - _initialSize;
}

void ResizeTo::update(float time) {
    if (_target) _target->setContentSize(_initialSize + _sizeDelta * time);
}

ResizeBy* ResizeBy::create(float duration, const Size& deltaSize) {
    return dailies::createTimed<ResizeBy>(duration, deltaSize);
}

bool ResizeBy::initWithDuration(float duration, const Size& deltaSize) {
    _sizeDelta = deltaSize;
    return ActionInterval::initWithDuration(duration);
}

void ResizeBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _startSize = target->getContentSize();
}

void ResizeBy::update(float time) {
    if (_target) _target->setContentSize(_startSize + _sizeDelta * time);
}

FadeTo* FadeTo::create(float duration, uint8_t opacity) { return dailies::createTimed<FadeTo>(duration, opacity); }

bool FadeTo::initWithDuration(float duration, uint8_t opacity) {
    _toOpacity = opacity;
    return ActionInterval::initWithDuration(duration);
}

void FadeTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (_reverseAction) _toOpacity = _reverseAction->_fromOpacity;
    if (target) _fromOpacity = target->getOpacity();
}

void FadeTo::update(float time) {
    if (_target) _target->setOpacity(channelBetween(_fromOpacity, _toOpacity, time));
}

FadeTo* FadeTo::undoneBy(FadeTo* fade) const {
    fade->setReverseAction(const_cast<FadeTo*>(this));
    return fade;
}

FadeIn* FadeIn::create(float duration) { return dailies::createTimed<FadeIn>(duration, uint8_t{255}); }

FadeTo* FadeIn::reverse() const { return undoneBy(FadeOut::create(_duration)); }

FadeOut* FadeOut::create(float duration) { return dailies::createTimed<FadeOut>(duration, uint8_t{0}); }

TintTo* TintTo::create(float duration, uint8_t red, uint8_t green, uint8_t blue) {
    return dailies::createTimed<TintTo>(duration, red, green, blue);
}

bool TintTo::initWithDuration(float duration, uint8_t red, uint8_t green, uint8_t blue) {
    _to = {red, green, blue};
    return ActionInterval::initWithDuration(duration);
}

void TintTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _from = target->getColor();
}

void TintTo::update(float time) {
    if (!_target) return;
    _target->setColor({channelBetween(_from.r, _to.r, time), channelBetween(_from.g, _to.g, time),
                       channelBetween(_from.b, _to.b, time)});
}

TintBy* TintBy::create(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue) {
    return dailies::createTimed<TintBy>(duration, deltaRed, deltaGreen, deltaBlue);
}

bool TintBy::initWithDuration(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue) {
    _deltaR = deltaRed;
    _deltaG = deltaGreen;
    _deltaB = deltaBlue;
    return ActionInterval::initWithDuration(duration);
}

TintBy* TintBy::reverse() const {
    return create(_duration, static_cast<int16_t>(-_deltaR), static_cast<int16_t>(-_deltaG),
                  static_cast<int16_t>(-_deltaB));
}

void TintBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (!target) return;
    const Color3B color = target->getColor();
    _fromR = color.r;
    _fromG = color.g;
    _fromB = color.b;
}

void TintBy::update(float time) {
    if (!_target) return;
    _target->setColor(
        {channelAt(_fromR, _deltaR, time), channelAt(_fromG, _deltaG, time), channelAt(_fromB, _deltaB, time)});
}

Blink* Blink::create(float duration, int blinks) { return dailies::createTimed<Blink>(duration, blinks); }

bool Blink::initWithDuration(float duration, int blinks) {
    _times = blinks;
    return blinks >= 0 && ActionInterval::initWithDuration(duration);
}

void Blink::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _originalState = target->isVisible();
}

void Blink::stop() {
    if (_target) _target->setVisible(_originalState);
    ActionInterval::stop();
}

void Blink::update(float time) {
    if (!_target || isDone()) return;
    const float period = 1 / static_cast<float>(_times);
    _target->setVisible(std::fmod(time, period) > period / 2);
}

ActionFloat* ActionFloat::create(float duration, float from, float to, ActionFloatCallback callback) {
    return dailies::createWith<ActionFloat>(
        [&](ActionFloat& action) { return action.initWithDuration(duration, from, to, std::move(callback)); });
}

bool ActionFloat::initWithDuration(float duration, float from, float to, ActionFloatCallback callback) {
    _from = from;
    _to = to;
    _callback = std::move(callback);
    return ActionInterval::initWithDuration(duration);
}

void ActionFloat::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _delta = _to - _from;
}

void ActionFloat::update(float time) {
    if (_callback) _callback(_to - _delta * (1 - time));
}

ActionTween* ActionTween::create(float duration, const std::string& key, float from, float to) {
    return dailies::createTimed<ActionTween>(duration, key, from, to);
}

bool ActionTween::initWithDuration(float duration, const std::string& key, float from, float to) {
    _key = key;
    return ActionFloat::initWithDuration(duration, from, to, [this](float value) {
        if (auto* delegate = dynamic_cast<ActionTweenDelegate*>(_target)) delegate->updateTweenAction(value, _key);
    });
}

}  // namespace cocos2d
