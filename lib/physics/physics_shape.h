// The outlines of physics bodies, in the body's own space.
#pragma once

#include <cfloat>
#include <vector>

#include "dailies/base/ref.h"
#include "dailies/math/geometry.h"

struct cpShape;

namespace dailies {
class Space;
}

namespace cocos2d {

class PhysicsBody;

using Vect = Vec2;
inline constexpr float PHYSICS_INFINITY = FLT_MAX;

struct PhysicsMaterial {
    float density = 0, restitution = 0, friction = 0;

    constexpr PhysicsMaterial() = default;
    constexpr PhysicsMaterial(float density, float restitution, float friction)
        : density(density), restitution(restitution), friction(friction) {}
};

inline constexpr PhysicsMaterial PHYSICSSHAPE_MATERIAL_DEFAULT(0, 0.5f, 0.5f);

/// Two shapes collide if each one's category shares a bit with the other's collision mask. Their contact is reported if
/// each one's category shares a bit with the other's contact test mask. A shared group overrules the masks: a positive
/// group always collides, and a negative one never does.
class PhysicsShape : public Ref {
public:
    enum class Type {
        UNKNOWN,
        CIRCLE,
        BOX,
        POLYGON,
        EDGESEGMENT,
        EDGEBOX,
        EDGEPOLYGON,
        EDGECHAIN,
        POLYGEN = POLYGON,
        EDGEPOLYGEN = EDGEPOLYGON
    };

    ~PhysicsShape() override;

    PhysicsBody* getBody() const { return _body; }
    Type getType() const { return _type; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }

    float getArea() const { return _area; }
    float getMass() const { return _mass; }
    void setMass(float mass);
    float getMoment() const { return _moment; }
    void setMoment(float moment);
    virtual float calculateDefaultMoment();

    const PhysicsMaterial& getMaterial() const { return _material; }
    void setMaterial(const PhysicsMaterial& material);
    float getDensity() const { return _material.density; }
    /// Sets the mass, but not the moment.
    void setDensity(float density);
    float getRestitution() const { return _material.restitution; }
    void setRestitution(float restitution);
    float getFriction() const { return _material.friction; }
    void setFriction(float friction);
    /// A sensor is reported, but pushes nothing.
    bool isSensor() const { return _sensor; }
    void setSensor(bool sensor);

    int getCategoryBitmask() const { return _categoryBitmask; }
    void setCategoryBitmask(int bitmask) { _categoryBitmask = bitmask; }
    int getContactTestBitmask() const { return _contactTestBitmask; }
    void setContactTestBitmask(int bitmask) { _contactTestBitmask = bitmask; }
    int getCollisionBitmask() const { return _collisionBitmask; }
    void setCollisionBitmask(int bitmask) { _collisionBitmask = bitmask; }
    int getGroup() { return _group; }
    void setGroup(int group);

    virtual Vec2 getOffset() { return scaled(_offset); }
    virtual Vec2 getCenter();
    /// `point` is in the world.
    bool containsPoint(const Vec2& point) const;

    static Vec2 getPolygonCenter(const Vec2* points, int count);
    static Vec2 getPolyonCenter(const Vec2* points, int count) { return getPolygonCenter(points, count); }
    /// Moves the points so that their centroid is `center`.
    static void recenterPoints(Vec2* points, int count, const Vec2& center = Vec2::ZERO);

protected:
    /// Reports a problem and returns false if the outline is too short or not finite.
    bool init(Type type, std::vector<Vec2> points, float radius, const Vec2& offset, const PhysicsMaterial& material);

    // The points with the owner's scale applied.
    Vec2 pointAt(int index) const;
    void copyPoints(Vec2* outPoints) const;
    int pointCount() const { return static_cast<int>(_points.size()); }
    float radius() const;

private:
    friend class PhysicsBody;
    friend class dailies::Space;

    /// False once its body has removed it, although in a callback `_body` stays set until the step ends.
    bool isAttached() const { return _body != nullptr && !_isLeaving; }
    bool isEdge() const { return _type >= Type::EDGESEGMENT; }
    Vec2 scaled(const Vec2& point) const { return {point.x * _scale.x, point.y * _scale.y}; }
    void setScale(const Vec2& scale);
    void configureParts();

    std::vector<cpShape*> _parts;  // An edge with corners has one for each segment.
    std::vector<Vec2> _points;
    Vec2 _offset, _scale = Vec2::ONE;
    float _radius = 0;
    PhysicsBody* _body = nullptr;
    Type _type = Type::UNKNOWN;
    PhysicsMaterial _material;
    float _area = 0, _mass = 0, _moment = 0;
    int _tag = 0, _categoryBitmask = -1, _collisionBitmask = -1, _contactTestBitmask = 0, _group = 0;
    bool _sensor = false, _isLeaving = false;
};

/// Follows its owner's scale only while that is the same on both axes.
class PhysicsShapeCircle : public PhysicsShape {
public:
    static PhysicsShapeCircle* create(float radius, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                      const Vec2& offset = Vec2::ZERO);
    static float calculateArea(float radius);
    static float calculateMoment(float mass, float radius, const Vec2& offset = Vec2::ZERO);

    float getRadius() const { return radius(); }
};

/// Convex: other outlines are replaced by their hull. `radius` rounds the corners outwards.
class PhysicsShapePolygon : public PhysicsShape {
public:
    static PhysicsShapePolygon* create(const Vec2* points, int count,
                                       const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                       const Vec2& offset = Vec2::ZERO, float radius = 0);
    static float calculateArea(const Vec2* points, int count);
    static float calculateMoment(float mass, const Vec2* points, int count, const Vec2& offset = Vec2::ZERO,
                                 float radius = 0);

    Vec2 getPoint(int index) const { return pointAt(index); }
    void getPoints(Vec2* outPoints) const { copyPoints(outPoints); }
    int getPointsCount() const { return pointCount(); }
};

class PhysicsShapeBox : public PhysicsShapePolygon {
public:
    static PhysicsShapeBox* create(const Size& size, const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                   const Vec2& offset = Vec2::ZERO, float radius = 0);
    Size getSize() const;
};

/// Edges are hollow, have infinite mass, and reach `border` to each side of their line.
class PhysicsShapeEdgeSegment : public PhysicsShape {
public:
    static PhysicsShapeEdgeSegment* create(const Vec2& a, const Vec2& b,
                                           const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                           float border = 1);
    Vec2 getPointA() const { return pointAt(0); }
    Vec2 getPointB() const { return pointAt(1); }
};

class PhysicsShapeEdgePolygon : public PhysicsShape {
public:
    static PhysicsShapeEdgePolygon* create(const Vec2* points, int count,
                                           const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                           float border = 1);
    void getPoints(Vec2* outPoints) const { copyPoints(outPoints); }
    int getPointsCount() const { return pointCount(); }
};

class PhysicsShapeEdgeBox : public PhysicsShapeEdgePolygon {
public:
    static PhysicsShapeEdgeBox* create(const Size& size,
                                       const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                       float border = 0, const Vec2& offset = Vec2::ZERO);
};

class PhysicsShapeEdgeChain : public PhysicsShape {
public:
    static PhysicsShapeEdgeChain* create(const Vec2* points, int count,
                                         const PhysicsMaterial& material = PHYSICSSHAPE_MATERIAL_DEFAULT,
                                         float border = 1);
    void getPoints(Vec2* outPoints) const { copyPoints(outPoints); }
    int getPointsCount() const { return pointCount(); }
};

}  // namespace cocos2d
