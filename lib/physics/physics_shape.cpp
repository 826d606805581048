#include "dailies/physics/physics_shape.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/physics/internal/chipmunk.h"
#include "dailies/physics/physics_body.h"

namespace cocos2d {

using dailies::fromChipmunk;
using dailies::toChipmunk;

namespace {

std::vector<Vec2> outlineOf(const Vec2* points, int count) { return {points, points + std::max(count, 0)}; }

std::vector<Vec2> outlineOf(const Size& box) {
    const float x = box.width / 2, y = box.height / 2;
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

/// Anticlockwise, from the lowest of the leftmost points.
std::vector<Vec2> hullOf(std::span<const Vec2> points) {
    std::vector<cpVect> hull = toChipmunk(points);
    hull.resize(cpConvexHull(static_cast<int>(hull.size()), hull.data(), hull.data(), nullptr, 0));
    std::vector<Vec2> result(hull.size());
    std::ranges::transform(hull, result.begin(), fromChipmunk);
    return result;
}

/// Scales a polygon, and flattens it if it is then so thin that rounding would merge its sides: Chipmunk copes with a
/// flat polygon, but aborts on such a sliver.
cpTransform fitted(std::span<const Vec2> points, const Vec2& scale) {
    constexpr double kThinnest = 1e-12;
    const cpTransform transform = cpTransformScale(scale.x, scale.y);
    cpBB box = cpBBNew(INFINITY, INFINITY, -INFINITY, -INFINITY);
    for (const Vec2& point : points) box = cpBBExpand(box, cpTransformPoint(transform, toChipmunk(point)));
    const double width = box.r - box.l, height = box.t - box.b;
    if (width < height * kThinnest) return cpTransformNew(0, 0, 0, scale.y, box.l, 0);
    if (height < width * kThinnest) return cpTransformNew(scale.x, 0, 0, 0, 0, box.b);
    return transform;
}

bool isFinite(const Vec2& point) { return std::isfinite(point.x) && std::isfinite(point.y); }

}  // namespace

PhysicsShape::~PhysicsShape() { std::ranges::for_each(_parts, cpShapeFree); }

bool PhysicsShape::init(Type type, std::vector<Vec2> points, float radius, const Vec2& offset,
                        const PhysicsMaterial& material) {
    _type = type;
    _radius = radius;
    _offset = offset;
    _points = std::move(points);
    for (Vec2& point : _points) point += offset;
    if (pointCount() < (type == Type::CIRCLE ? 1 : 2) || !std::isfinite(radius) ||
        !std::ranges::all_of(_points, isFinite)) {
        dailies::reportProblem({{}, "a physics shape has too few points, or one that is not finite"});
        return false;
    }

    if (type == Type::CIRCLE) {
        _parts = {cpCircleShapeNew(nullptr, radius, toChipmunk(offset))};
    } else if (!isEdge()) {
        _points = hullOf(_points);
        _parts = {cpPolyShapeNew(nullptr, pointCount(), toChipmunk(_points).data(), fitted(_points, _scale), radius)};
    } else {
        const bool closed = type == Type::EDGEBOX || type == Type::EDGEPOLYGON;
        for (int i = 0; i < pointCount() - (closed ? 0 : 1); ++i)
            _parts.push_back(cpSegmentShapeNew(nullptr, toChipmunk(pointAt(i)), toChipmunk(pointAt(i + 1)), radius));
    }

    _area = isEdge() ? 0 : static_cast<float>(cpShapeGetArea(_parts.front()));
    _mass = isEdge() ? PHYSICS_INFINITY : 0;
    setMaterial(material);
    _moment = calculateDefaultMoment();
    return true;
}

Vec2 PhysicsShape::pointAt(int index) const { return scaled(_points[static_cast<size_t>(index) % _points.size()]); }

void PhysicsShape::copyPoints(Vec2* outPoints) const {
    for (int i = 0; i < pointCount(); ++i) outPoints[i] = pointAt(i);
}

float PhysicsShape::radius() const { return _type == Type::CIRCLE ? _radius * std::abs(_scale.x) : _radius; }

void PhysicsShape::setScale(const Vec2& scale) {
    if (scale == _scale || !isFinite(scale) || (_type == Type::CIRCLE && std::abs(scale.x) != std::abs(scale.y)))
        return;
    _scale = scale;
    if (_type == Type::CIRCLE) {
        cpCircleShapeSetRadius(_parts.front(), radius());
        cpCircleShapeSetOffset(_parts.front(), toChipmunk(pointAt(0)));
    } else if (!isEdge()) {
        cpPolyShapeSetVerts(_parts.front(), pointCount(), toChipmunk(_points).data(), fitted(_points, scale));
    } else {
        for (int i = 0; i < std::ssize(_parts); ++i)
            cpSegmentShapeSetEndpoints(_parts[i], toChipmunk(pointAt(i)), toChipmunk(pointAt(i + 1)));
    }
}

void PhysicsShape::configureParts() {
    const cpGroup group = _group < 0 ? static_cast<cpGroup>(_group) : CP_NO_GROUP;
    for (cpShape* part : _parts) {
        // Chipmunk's setters wake the shape's body, and so need it to have one.
        part->userData = this;
        part->e = std::max(0.0f, _material.restitution);
        part->u = std::max(0.0f, _material.friction);
        part->sensor = static_cast<cpBool>(_sensor);
        part->filter = cpShapeFilterNew(group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES);
    }
}

void PhysicsShape::setMass(float mass) {
    if (!(mass >= 0)) return;
    if (isAttached()) {
        _body->addMass(-_mass);
        _body->addMass(mass);
    }
    _mass = mass;
}

void PhysicsShape::setMoment(float moment) {
    if (!(moment >= 0)) return;
    if (isAttached()) {
        _body->addMoment(-_moment);
        _body->addMoment(moment);
    }
    _moment = moment;
}

float PhysicsShape::calculateDefaultMoment() {
    if (isEdge()) return PHYSICS_INFINITY;
    if (_type == Type::CIRCLE) return PhysicsShapeCircle::calculateMoment(_mass, radius(), getOffset());
    std::vector<Vec2> points(_points.size());
    copyPoints(points.data());
    return PhysicsShapePolygon::calculateMoment(_mass, points.data(), pointCount(), Vec2::ZERO, _radius);
}

void PhysicsShape::setMaterial(const PhysicsMaterial& material) {
    setDensity(material.density);
    _material.restitution = material.restitution;
    setFriction(material.friction);
}

void PhysicsShape::setDensity(float density) {
    if (!(density >= 0)) return;
    _material.density = density;
    if (!isEdge()) setMass(density >= PHYSICS_INFINITY ? PHYSICS_INFINITY : density * _area);
}

void PhysicsShape::setRestitution(float restitution) {
    _material.restitution = restitution;
    configureParts();
}

void PhysicsShape::setFriction(float friction) {
    _material.friction = friction;
    configureParts();
}

void PhysicsShape::setSensor(bool sensor) {
    _sensor = sensor;
    configureParts();
}

void PhysicsShape::setGroup(int group) {
    _group = group;
    configureParts();
}

Vec2 PhysicsShape::getCenter() {
    if (_type == Type::CIRCLE) return getOffset();
    if (_points.size() < 3) return pointAt(0).getMidpoint(pointAt(1));
    return scaled(getPolygonCenter(_points.data(), pointCount()));
}

bool PhysicsShape::containsPoint(const Vec2& point) const {
    const cpTransform toWorld = _body != nullptr ? _body->getCPBody()->transform : cpTransformIdentity;
    return std::ranges::any_of(_parts, [&](cpShape* part) {
        cpShapeUpdate(part, toWorld);
        return cpShapePointQuery(part, toChipmunk(point), nullptr) < 0;
    });
}

Vec2 PhysicsShape::getPolygonCenter(const Vec2* points, int count) {
    return fromChipmunk(cpCentroidForPoly(count, toChipmunk(outlineOf(points, count)).data()));
}

void PhysicsShape::recenterPoints(Vec2* points, int count, const Vec2& center) {
    const Vec2 shift = center - getPolygonCenter(points, count);
    for (int i = 0; i < count; ++i) points[i] += shift;
}

PhysicsShapeCircle* PhysicsShapeCircle::create(float radius, const PhysicsMaterial& material, const Vec2& offset) {
    return dailies::createWith<PhysicsShapeCircle>(
        [&](PhysicsShapeCircle& shape) { return shape.init(Type::CIRCLE, {Vec2::ZERO}, radius, offset, material); });
}

float PhysicsShapeCircle::calculateArea(float radius) { return static_cast<float>(cpAreaForCircle(0, radius)); }

float PhysicsShapeCircle::calculateMoment(float mass, float radius, const Vec2& offset) {
    if (mass >= PHYSICS_INFINITY) return PHYSICS_INFINITY;
    return static_cast<float>(cpMomentForCircle(mass, 0, radius, toChipmunk(offset)));
}

PhysicsShapePolygon* PhysicsShapePolygon::create(const Vec2* points, int count, const PhysicsMaterial& material,
                                                 const Vec2& offset, float radius) {
    return dailies::createWith<PhysicsShapePolygon>([&](PhysicsShapePolygon& shape) {
        return shape.init(Type::POLYGON, outlineOf(points, count), radius, offset, material);
    });
}

float PhysicsShapePolygon::calculateArea(const Vec2* points, int count) {
    return static_cast<float>(std::abs(cpAreaForPoly(count, toChipmunk(outlineOf(points, count)).data(), 0)));
}

float PhysicsShapePolygon::calculateMoment(float mass, const Vec2* points, int count, const Vec2& offset,
                                           float radius) {
    if (mass >= PHYSICS_INFINITY) return PHYSICS_INFINITY;
    const auto outline = toChipmunk(outlineOf(points, count));
    const double moment = cpMomentForPoly(mass, count, outline.data(), toChipmunk(offset), radius);
    return std::isnan(moment) ? 0 : static_cast<float>(moment);  // It has no area.
}

PhysicsShapeBox* PhysicsShapeBox::create(const Size& size, const PhysicsMaterial& material, const Vec2& offset,
                                         float radius) {
    return dailies::createWith<PhysicsShapeBox>(
        [&](PhysicsShapeBox& shape) { return shape.init(Type::BOX, outlineOf(size), radius, offset, material); });
}

Size PhysicsShapeBox::getSize() const {
    const Vec2 diagonal = pointAt(pointCount() / 2) - pointAt(0);
    return {std::abs(diagonal.x), std::abs(diagonal.y)};
}

PhysicsShapeEdgeSegment* PhysicsShapeEdgeSegment::create(const Vec2& a, const Vec2& b, const PhysicsMaterial& material,
                                                         float border) {
    return dailies::createWith<PhysicsShapeEdgeSegment>([&](PhysicsShapeEdgeSegment& shape) {
        return shape.init(Type::EDGESEGMENT, {a, b}, border, Vec2::ZERO, material);
    });
}

PhysicsShapeEdgePolygon* PhysicsShapeEdgePolygon::create(const Vec2* points, int count, const PhysicsMaterial& material,
                                                         float border) {
    return dailies::createWith<PhysicsShapeEdgePolygon>([&](PhysicsShapeEdgePolygon& shape) {
        return shape.init(Type::EDGEPOLYGON, outlineOf(points, count), border, Vec2::ZERO, material);
    });
}

PhysicsShapeEdgeBox* PhysicsShapeEdgeBox::create(const Size& size, const PhysicsMaterial& material, float border,
                                                 const Vec2& offset) {
    return dailies::createWith<PhysicsShapeEdgeBox>([&](PhysicsShapeEdgeBox& shape) {
        return shape.init(Type::EDGEBOX, outlineOf(size), border, offset, material);
    });
}

PhysicsShapeEdgeChain* PhysicsShapeEdgeChain::create(const Vec2* points, int count, const PhysicsMaterial& material,
                                                     float border) {
    return dailies::createWith<PhysicsShapeEdgeChain>([&](PhysicsShapeEdgeChain& shape) {
        return shape.init(Type::EDGECHAIN, outlineOf(points, count), border, Vec2::ZERO, material);
    });
}

}  // namespace cocos2d
