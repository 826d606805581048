#include "dailies/actions/tween.h"

#include <cmath>

#include "dailies/actions/internal/factory.h"
#include "dailies/scene/node.h"

namespace dailies {

bool PropertyTween::initTween(float duration, const cocos2d::Vec3& argument) {
    _argument = argument;
    return ActionInterval::initWithDuration(duration);
}

void PropertyTween::startWithTarget(cocos2d::Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _course = planCourse(*target);
}

void PropertyTween::update(float time) {
    if (_target) applyValue(*_target, _course.start + _course.change * time);
}

bool RotationTween::initWithDuration(float duration, float angleX, float angleY) {
    _is3D = false;
    return initTween(duration, cocos2d::Vec3(angleX, angleY, 0));
}

bool RotationTween::initWithDuration(float duration, const cocos2d::Vec3& angles) {
    _is3D = true;
    return initTween(duration, angles);
}

cocos2d::Vec3 RotationTween::anglesOf(const cocos2d::Node& target) const {
    return _is3D ? target.getRotation3D() : cocos2d::Vec3(target.getRotationSkewX(), target.getRotationSkewY(), 0);
}

void RotationTween::applyValue(cocos2d::Node& target, const cocos2d::Vec3& value) const {
    if (_is3D) return target.setRotation3D(value);
    if (_course.start.x == _course.start.y && _course.change.x == _course.change.y) return target.setRotation(value.x);
    target.setRotationSkewX(value.x);
    target.setRotationSkewY(value.y);
}

}  // namespace dailies

namespace cocos2d {
namespace {

template <class Rotation>
Rotation* createRotation(float duration, const Vec3& angles, bool is3D) {
    return is3D ? Rotation::create(duration, angles) : Rotation::create(duration, angles.x, angles.y);
}

Vec3 shorterTurn(const Vec3& turn) {
    const auto shorter = [](float degrees) {
        return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
    };
    return {shorter(turn.x), shorter(turn.y), shorter(turn.z)};
}

/// Truncates, and wraps round where an easing overshoots.
uint8_t channelOf(float value) { return std::abs(value) < 1e9f ? static_cast<uint8_t>(static_cast<int>(value)) : 0; }

Color3B colorOf(const Vec3& value) { return {channelOf(value.x), channelOf(value.y), channelOf(value.z)}; }

Vec3 channelsOf(const Color3B& color) { return Vec3(color.r, color.g, color.b); }

}  // namespace

RotateTo* RotateTo::create(float duration, float dstAngleX, float dstAngleY) {
    return dailies::createTimed<RotateTo>(duration, dstAngleX, dstAngleY);
}

RotateTo* RotateTo::create(float duration, const Vec3& dstAngle3D) {
    return dailies::createTimed<RotateTo>(duration, dstAngle3D);
}

RotateTo* RotateTo::clone() const { return createRotation<RotateTo>(_duration, _argument, _is3D); }

RotateTo::Course RotateTo::planCourse(const Node& target) const {
    const Vec3 angles = anglesOf(target);
    const Vec3 start(std::fmod(angles.x, 360.0f), std::fmod(angles.y, 360.0f), std::fmod(angles.z, 360.0f));
    return {start, shorterTurn(_argument - start)};
}

RotateBy* RotateBy::create(float duration, float deltaAngleX, float deltaAngleY) {
    return dailies::createTimed<RotateBy>(duration, deltaAngleX, deltaAngleY);
}

RotateBy* RotateBy::create(float duration, const Vec3& deltaAngle3D) {
    return dailies::createTimed<RotateBy>(duration, deltaAngle3D);
}

RotateBy* RotateBy::clone() const { return createRotation<RotateBy>(_duration, _argument, _is3D); }

RotateBy* RotateBy::reverse() const { return createRotation<RotateBy>(_duration, -_argument, _is3D); }

ScaleTo* ScaleTo::create(float duration, float sx, float sy, float sz) {
    return dailies::createTimed<ScaleTo>(duration, sx, sy, sz);
}

ScaleTo::Course ScaleTo::planCourse(const Node& target) const {
    return towardsArgument(Vec3(target.getScaleX(), target.getScaleY(), target.getScaleZ()));
}

void ScaleTo::applyValue(Node& target, const Vec3& value) const {
    target.setScaleX(value.x);
    target.setScaleY(value.y);
    target.setScaleZ(value.z);
}

ScaleBy* ScaleBy::create(float duration, float sx, float sy, float sz) {
    return dailies::createTimed<ScaleBy>(duration, sx, sy, sz);
}

ScaleBy::Course ScaleBy::planCourse(const Node& target) const {
    const Vec3 start = ScaleTo::planCourse(target).start;
    return {start, Vec3(start.x * _argument.x, start.y * _argument.y, start.z * _argument.z) - start};
}

SkewTo* SkewTo::create(float duration, float sx, float sy) { return dailies::createTimed<SkewTo>(duration, sx, sy); }

SkewTo::Course SkewTo::planCourse(const Node& target) const {
    // The two moduli do differ in the engine.
    const Vec3 start(std::fmod(target.getSkewX(), 180.0f), std::fmod(target.getSkewY(), 360.0f), 0);
    return {start, shorterTurn(_argument - start)};
}

void SkewTo::applyValue(Node& target, const Vec3& value) const {
    target.setSkewX(value.x);
    target.setSkewY(value.y);
}

SkewBy* SkewBy::create(float duration, float deltaSkewX, float deltaSkewY) {
    return dailies::createTimed<SkewBy>(duration, deltaSkewX, deltaSkewY);
}

ResizeTo* ResizeTo::create(float duration, const Size& finalSize) {
    return dailies::createTimed<ResizeTo>(duration, finalSize);
}

ResizeTo::Course ResizeTo::planCourse(const Node& target) const {
    return towardsArgument(Vec3(target.getContentSize().width, target.getContentSize().height, 0));
}

void ResizeTo::applyValue(Node& target, const Vec3& value) const { target.setContentSize(Size(value.x, value.y)); }

ResizeBy* ResizeBy::create(float duration, const Size& deltaSize) {
    return dailies::createTimed<ResizeBy>(duration, deltaSize);
}

FadeTo* FadeTo::create(float duration, uint8_t opacity) { return dailies::createTimed<FadeTo>(duration, opacity); }

FadeTo::Course FadeTo::planCourse(const Node& target) const {
    const Vec3 start(target.getOpacity(), 0, 0);
    return {start, (_reverseAction ? _reverseAction->_course.start : _argument) - start};
}

void FadeTo::applyValue(Node& target, const Vec3& value) const { target.setOpacity(channelOf(value.x)); }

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

TintTo* TintTo::clone() const { return create(_duration, colorOf(_argument)); }

TintTo::Course TintTo::planCourse(const Node& target) const { return towardsArgument(channelsOf(target.getColor())); }

void TintTo::applyValue(Node& target, const Vec3& value) const { target.setColor(colorOf(value)); }

TintBy* TintBy::create(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue) {
    return dailies::createTimed<TintBy>(duration, deltaRed, deltaGreen, deltaBlue);
}

TintBy* TintBy::clone() const {
    return dailies::createWith<TintBy>([this](TintBy& copy) { return copy.initTween(_duration, _argument); });
}

TintBy* TintBy::reverse() const {
    return dailies::createWith<TintBy>([this](TintBy& copy) { return copy.initTween(_duration, -_argument); });
}

TintBy::Course TintBy::planCourse(const Node& target) const { return {channelsOf(target.getColor()), _argument}; }

void TintBy::applyValue(Node& target, const Vec3& value) const { target.setColor(colorOf(value)); }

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

void ActionFloat::update(float time) {
    if (_callback) _callback(_to - (_to - _from) * (1 - time));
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
