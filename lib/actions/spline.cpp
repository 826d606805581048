#include "dailies/actions/spline.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/scene/node.h"

namespace cocos2d {

PointArray* PointArray::create(ssize_t /*capacity*/) { return dailies::createPlain<PointArray>(); }

void PointArray::addControlPoint(const Vec2& controlPoint) { _controlPoints.push_back(controlPoint); }

void PointArray::insertControlPoint(const Vec2& controlPoint, ssize_t index) {
    if (index >= 0 && index <= count()) _controlPoints.insert(_controlPoints.begin() + index, controlPoint);
}

void PointArray::replaceControlPoint(const Vec2& controlPoint, ssize_t index) {
    if (index >= 0 && index < count()) _controlPoints[index] = controlPoint;
}

void PointArray::removeControlPointAtIndex(ssize_t index) {
    if (index >= 0 && index < count()) _controlPoints.erase(_controlPoints.begin() + index);
}

const Vec2& PointArray::getControlPointAtIndex(ssize_t index) const {
    return _controlPoints.empty() ? Vec2::ZERO : _controlPoints[std::clamp<ssize_t>(index, 0, count() - 1)];
}

void PointArray::setControlPoints(std::vector<Vec2> controlPoints) { _controlPoints = std::move(controlPoints); }

PointArray* PointArray::clone() const {
    auto* copy = create(count());
    copy->_controlPoints = _controlPoints;
    return copy;
}

PointArray* PointArray::reverse() const {
    auto* copy = clone();
    copy->reverseInline();
    return copy;
}

void PointArray::reverseInline() { std::ranges::reverse(_controlPoints); }

Vec2 ccCardinalSplineAt(const Vec2& p0, const Vec2& p1, const Vec2& p2, const Vec2& p3, float tension, float t) {
    // A Hermite cubic whose tangents follow the neighbouring points.
    const float slack = (1 - tension) / 2;
    const float u = 1 - t;
    return p1 * (u * u * (1 + 2 * t)) + p2 * (t * t * (1 + 2 * u)) + (p2 - p0) * (slack * t * u * u) -
           (p3 - p1) * (slack * t * t * u);
}

CardinalSplineTo* CardinalSplineTo::create(float duration, PointArray* points, float tension) {
    return dailies::createTimed<CardinalSplineTo>(duration, points, tension);
}

bool CardinalSplineTo::initWithDuration(float duration, PointArray* points, float tension) {
    _points = points;
    _tension = tension;
    return points && points->count() > 0 && ActionInterval::initWithDuration(duration);
}

void CardinalSplineTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    if (target) _previousPosition = target->getPosition();
    _accumulatedDiff = Vec2::ZERO;
    _deltaT = 1 / static_cast<float>(_points->count() - 1);
}

void CardinalSplineTo::update(float time) {
    const float along = time / _deltaT;
    if (!_target || !(std::abs(along) < 1e9f)) return;
    const auto segment = static_cast<ssize_t>(along);
    const auto point = [&](ssize_t offset) { return _points->getControlPointAtIndex(segment + offset); };
    Vec2 position = ccCardinalSplineAt(point(-1), point(0), point(1), point(2), _tension, along - std::trunc(along));

    // As in the engine, the drift that other actions have caused is applied only in frames in which it grows.
    const Vec2 nudge = _target->getPosition() - _previousPosition;
    if (!nudge.isZero()) {
        _accumulatedDiff += nudge;
        position += _accumulatedDiff;
    }
    updatePosition(position);
}

void CardinalSplineTo::updatePosition(const Vec2& newPos) {
    _target->setPosition(newPos);
    _previousPosition = newPos;
}

CardinalSplineBy* CardinalSplineBy::create(float duration, PointArray* points, float tension) {
    return dailies::createTimed<CardinalSplineBy>(duration, points, tension);
}

void CardinalSplineBy::startWithTarget(Node* target) {
    CardinalSplineTo::startWithTarget(target);
    _startPosition = _previousPosition;
}

PointArray* CardinalSplineBy::wayBack() const {
    const Vec2 shift = _points->getControlPointAtIndex(0) + _points->getControlPointAtIndex(_points->count() - 1);
    auto* way = PointArray::create(_points->count());
    for (const Vec2& point : _points->getControlPoints()) way->addControlPoint(point - shift);
    way->reverseInline();
    return way;
}

CatmullRomTo* CatmullRomTo::create(float duration, PointArray* points) {
    return dailies::createTimed<CatmullRomTo>(duration, points);
}

CatmullRomBy* CatmullRomBy::create(float duration, PointArray* points) {
    return dailies::createTimed<CatmullRomBy>(duration, points);
}

}  // namespace cocos2d
