#include "dailies/actions/motion.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/easing_curves.h"
#include "dailies/actions/internal/factory.h"
#include "dailies/scene/director.h"
#include "dailies/scene/node.h"

namespace dailies {

void PathMotion::startWithTarget(cocos2d::Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _previousPosition = _startPosition = target->getPosition3D();
}

void PathMotion::update(float time) {
    if (!_target) return;
    _startPosition += _target->getPosition3D() - _previousPosition;
    _previousPosition = _startPosition + offsetAt(time);
    placeTarget(_previousPosition);
}

void PathMotion::placeTarget(const cocos2d::Vec3& position) {
    _target->setPosition(cocos2d::Vec2(position.x, position.y));
}

}  // namespace dailies

namespace cocos2d {
namespace {

/// Where the bounds are smaller than the view, both limits meet in the middle.
void meetIfCrossed(float& lowest, float& highest) {
    if (highest < lowest) lowest = highest = (lowest + highest) / 2;
}

}  // namespace

MoveBy* MoveBy::create(float duration, const Vec2& deltaPosition) {
    return dailies::createTimed<MoveBy>(duration, deltaPosition);
}

MoveBy* MoveBy::create(float duration, const Vec3& deltaPosition) {
    return dailies::createTimed<MoveBy>(duration, deltaPosition);
}

bool MoveBy::initWithDuration(float duration, const Vec2& deltaPosition) {
    return initWithDuration(duration, Vec3(deltaPosition.x, deltaPosition.y, 0));
}

bool MoveBy::initWithDuration(float duration, const Vec3& deltaPosition) {
    _positionDelta = deltaPosition;
    return ActionInterval::initWithDuration(duration);
}

void MoveBy::placeTarget(const Vec3& position) { _target->setPosition3D(position); }

MoveTo* MoveTo::create(float duration, const Vec2& position) {
    return dailies::createTimed<MoveTo>(duration, position);
}

MoveTo* MoveTo::create(float duration, const Vec3& position) {
    return dailies::createTimed<MoveTo>(duration, position);
}

bool MoveTo::initWithDuration(float duration, const Vec2& position) {
    return initWithDuration(duration, Vec3(position.x, position.y, 0));
}

bool MoveTo::initWithDuration(float duration, const Vec3& position) {
    _endPosition = position;
    return ActionInterval::initWithDuration(duration);
}

void MoveTo::startWithTarget(Node* target) {
    MoveBy::startWithTarget(target);
    _positionDelta = _endPosition - _startPosition;
}

JumpBy* JumpBy::create(float duration, const Vec2& position, float height, int jumps) {
    return dailies::createTimed<JumpBy>(duration, position, height, jumps);
}

bool JumpBy::initWithDuration(float duration, const Vec2& position, float height, int jumps) {
    _delta = position;
    _height = height;
    _jumps = jumps;
    return jumps >= 0 && ActionInterval::initWithDuration(duration);
}

Vec3 JumpBy::offsetAt(float time) const {
    const float phase = std::fmod(time * static_cast<float>(_jumps), 1.0f);
    return {_delta.x * time, _height * 4 * phase * (1 - phase) + _delta.y * time, 0};
}

JumpTo* JumpTo::create(float duration, const Vec2& position, float height, int jumps) {
    return dailies::createTimed<JumpTo>(duration, position, height, jumps);
}

bool JumpTo::initWithDuration(float duration, const Vec2& position, float height, int jumps) {
    _endPosition = position;
    return JumpBy::initWithDuration(duration, Vec2::ZERO, height, jumps);
}

void JumpTo::startWithTarget(Node* target) {
    JumpBy::startWithTarget(target);
    _delta = _endPosition - planarStart();
}

BezierBy* BezierBy::create(float duration, const ccBezierConfig& config) {
    return dailies::createTimed<BezierBy>(duration, config);
}

bool BezierBy::initWithDuration(float duration, const ccBezierConfig& config) {
    _config = config;
    return ActionInterval::initWithDuration(duration);
}

Vec3 BezierBy::offsetAt(float time) const {
    const auto& [end, first, second] = _config;
    return {tweenfunc::bezieratFunction(0, first.x, second.x, end.x, time),
            tweenfunc::bezieratFunction(0, first.y, second.y, end.y, time), 0};
}

BezierBy* BezierBy::reverse() const {
    const auto& [end, first, second] = _config;
    return create(_duration, {-end, second - end, first - end});
}

BezierTo* BezierTo::create(float duration, const ccBezierConfig& config) {
    return dailies::createTimed<BezierTo>(duration, config);
}

bool BezierTo::initWithDuration(float duration, const ccBezierConfig& config) {
    _toConfig = config;
    return ActionInterval::initWithDuration(duration);
}

void BezierTo::startWithTarget(Node* target) {
    BezierBy::startWithTarget(target);
    const Vec2 start = planarStart();
    _config = {_toConfig.endPosition - start, _toConfig.controlPoint_1 - start, _toConfig.controlPoint_2 - start};
}

Follow::Follow() = default;
Follow::~Follow() = default;

Follow* Follow::create(Node* followedNode, const Rect& rect) { return createWithOffset(followedNode, 0, 0, rect); }

Follow* Follow::createWithOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect) {
    return dailies::createWith<Follow>(
        [&](Follow& follow) { return follow.initWithTargetAndOffset(followedNode, xOffset, yOffset, rect); });
}

bool Follow::initWithTarget(Node* followedNode, const Rect& rect) {
    return initWithTargetAndOffset(followedNode, 0, 0, rect);
}

bool Follow::initWithTargetAndOffset(Node* followedNode, float xOffset, float yOffset, const Rect& rect) {
    _followedNode = followedNode;
    _worldRect = rect;
    _boundarySet = !rect.equals(Rect::ZERO);
    _offset = Vec2(xOffset, yOffset);

    const Vec2 view = Director::getInstance()->getWinSize();
    _focus = view * 0.5f + _offset;
    _lowest = view - Vec2(rect.getMaxX(), rect.getMaxY());
    _highest = -rect.origin;
    meetIfCrossed(_lowest.x, _highest.x);
    meetIfCrossed(_lowest.y, _highest.y);
    return followedNode != nullptr;
}

bool Follow::isDone() const { return !_followedNode->isRunning(); }

void Follow::step(float /*dt*/) {
    // Bounds that leave no room on either axis leave the target where it is.
    if (!_target || (_boundarySet && _lowest == _highest)) return;
    const Vec2 position = _focus - _followedNode->getPosition();
    _target->setPosition(_boundarySet ? position.getClampPoint(_lowest, _highest) : position);
}

}  // namespace cocos2d
