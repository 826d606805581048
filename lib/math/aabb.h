// A box with its sides along the axes.
#pragma once

#include "dailies/math/mat4.h"

namespace cocos2d {

class AABB {
public:
    /// Empty at first.
    Vec3 _min{99999, 99999, 99999}, _max{-99999, -99999, -99999};

    AABB() = default;
    AABB(const Vec3& min, const Vec3& max) : _min(min), _max(max) {}

    void set(const Vec3& min, const Vec3& max) { *this = {min, max}; }
    void reset() { *this = {}; }
    bool isEmpty() const { return _min.x > _max.x || _min.y > _max.y || _min.z > _max.z; }
    Vec3 getCenter() const { return (_min + _max) * 0.5f; }
    /// Writes eight corners: the +z face anticlockwise from its top left, then the -z face likewise, seen from behind.
    void getCorners(Vec3* dst) const;
    bool intersects(const AABB& other) const;
    bool containPoint(const Vec3& point) const { return intersects({point, point}); }

    void merge(const AABB& other);
    /// Grows to hold the points.
    void updateMinMax(const Vec3* points, ssize_t count);
    /// Becomes the box around its transformed corners.
    void transform(const Mat4& matrix);
};

}  // namespace cocos2d
