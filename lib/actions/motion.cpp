#include "dailies/actions/motion.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/easing_curves.h"
#include "dailies/actions/shared/factory.h"
#include "dailies/scene/director.h"
#include "dailies/scene/node.h"

namespace cocos2d {
namespace {

/// The next position on a path. If something else has moved the node since the last step, the path's start is first
/// shifted by the same amount.
template <class Point>
const Point& advanceAlongPath(const Point& present, const Point& offset, Point& start, Point& previous) {
    start += present - previous;
    return previous = start + offset;
}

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

void MoveBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _previousPosition = _startPosition = target->getPosition3D();
}

void MoveBy::update(float time) {
    if (!_target) return;
    _target->setPosition3D(
        advanceAlongPath(_target->getPosition3D(), _positionDelta * time, _startPosition, _previousPosition));
}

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

void JumpBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _previousPos = _startPosition = target->getPosition();
}

void JumpBy::update(float time) {
    if (!_target) return;
    const float phase = std::fmod(time * static_cast<float>(_jumps), 1.0f);
    const Vec2 offset(_delta.x * time, _height * 4 * phase * (1 - phase) + _delta.y * time);
    _target->setPosition(advanceAlongPath(_target->getPosition(), offset, _startPosition, _previousPos));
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
    _delta = _endPosition - _startPosition;
}

BezierBy* BezierBy::create(float duration, const ccBezierConfig& config) {
    return dailies::createTimed<BezierBy>(duration, config);
}

bool BezierBy::initWithDuration(float duration, const ccBezierConfig& config) {
    _config = config;
    return ActionInterval::initWithDuration(duration);
}

void BezierBy::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _previousPosition = _startPosition = target->getPosition();
}

void BezierBy::update(float time) {
    if (!_target) return;
    const auto& [end, first, second] = _config;
    const Vec2 offset(tweenfunc::bezieratFunction(0, first.x, second.x, end.x, time),
                      tweenfunc::bezieratFunction(0, first.y, second.y, end.y, time));
    _target->setPosition(advanceAlongPath(_target->getPosition(), offset, _startPosition, _previousPosition));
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
    const Vec2& start = _startPosition;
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
    _offsetX = xOffset;
    _offsetY = yOffset;

    _fullScreenSize = Director::getInstance()->getWinSize();
    _halfScreenSize = _fullScreenSize * 0.5f + Vec2(xOffset, yOffset);
    _leftBoundary = _fullScreenSize.x - rect.getMaxX();
    _rightBoundary = -rect.origin.x;
    _bottomBoundary = _fullScreenSize.y - rect.getMaxY();
    _topBoundary = -rect.origin.y;
    meetIfCrossed(_leftBoundary, _rightBoundary);
    meetIfCrossed(_bottomBoundary, _topBoundary);
    _boundaryFullyCovered = _leftBoundary == _rightBoundary && _bottomBoundary == _topBoundary;
    return followedNode != nullptr;
}

bool Follow::isDone() const { return !_followedNode->isRunning(); }

void Follow::step(float /*dt*/) {
    if (!_target || (_boundarySet && _boundaryFullyCovered)) return;
    Vec2 position = _halfScreenSize - _followedNode->getPosition();
    if (_boundarySet) position.clamp({_leftBoundary, _bottomBoundary}, {_rightBoundary, _topBoundary});
    _target->setPosition(position);
}

}  // namespace cocos2d
