// A half-line, for picking.
#pragma once

#include "dailies/math/obb.h"
#include "dailies/math/plane.h"

namespace cocos2d {

class Ray {
public:
    Vec3 _origin;
    Vec3 _direction = Vec3::UNIT_Z;

    Ray() = default;
    Ray(const Vec3& origin, const Vec3& direction) : _origin(origin), _direction(direction.getNormalized()) {}

    void set(const Vec3& origin, const Vec3& direction) { *this = {origin, direction}; }
    void transform(const Mat4& matrix) { set(dailies::math::transformedPoint(matrix, _origin), matrix * _direction); }

    /// `distance` is to where the ray enters the box, or leaves it if it starts inside.
    bool intersects(const AABB& box, float* distance = nullptr) const;
    bool intersects(const OBB& box, float* distance = nullptr) const;
    /// Along the ray, and negative if the plane is behind it; 0 if they are parallel.
    float dist(const Plane& plane) const;
    Vec3 intersects(const Plane& plane) const { return _origin + _direction * dist(plane); }
};

}  // namespace cocos2d
