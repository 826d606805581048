// A plane in space.
#pragma once

#include "dailies/math/vec3.h"

namespace cocos2d {

enum class PointSide { IN_PLANE, FRONT_PLANE, BEHIND_PLANE };

/// The points p for which `normal.dot(p) == dist`. The normal has unit length, and points to the front.
class Plane {
public:
    Plane() = default;
    Plane(const Vec3& a, const Vec3& b, const Vec3& c) { initPlane(a, b, c); }
    Plane(const Vec3& normal, float dist) { initPlane(normal, dist); }
    Plane(const Vec3& normal, const Vec3& point) { initPlane(normal, point); }

    /// The points run anticlockwise as seen from the front.
    void initPlane(const Vec3& a, const Vec3& b, const Vec3& c) { initPlane(dailies::math::cross(b - a, c - b), a); }
    void initPlane(const Vec3& normal, float dist) {
        const float scale = 1 / normal.length();
        _normal = normal * scale;
        _dist = dist * scale;
    }
    void initPlane(const Vec3& normal, const Vec3& point) {
        _normal = normal.getNormalized();
        _dist = _normal.dot(point);
    }

    const Vec3& getNormal() const { return _normal; }
    float getDist() const { return _dist; }
    /// Negative behind the plane.
    float dist2Plane(const Vec3& point) const { return _normal.dot(point) - _dist; }
    PointSide getSide(const Vec3& point) const {
        const float distance = dist2Plane(point);
        return distance > 0 ? PointSide::FRONT_PLANE : distance < 0 ? PointSide::BEHIND_PLANE : PointSide::IN_PLANE;
    }

protected:
    Vec3 _normal = Vec3::UNIT_Z;
    float _dist = 0;
};

}  // namespace cocos2d
