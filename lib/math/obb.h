// A box that may be turned.
#pragma once

#include "dailies/math/aabb.h"

namespace cocos2d {

class OBB {
public:
    Vec3 _center;
    Vec3 _xAxis, _yAxis, _zAxis;  ///< Of unit length.
    Vec3 _extents;                ///< Half the size along each.

    OBB() = default;
    OBB(const AABB& box);
    /// Holds the points, and lies along their principal axes.
    OBB(const Vec3* points, int count);

    void set(const Vec3& center, const Vec3& xAxis, const Vec3& yAxis, const Vec3& zAxis, const Vec3& extents);
    void reset() { *this = {}; }
    /// Writes eight corners, in the order that AABB::getCorners uses.
    void getCorners(Vec3* dst) const;
    bool containPoint(const Vec3& point) const;
    bool intersects(const OBB& other) const;
    void transform(const Mat4& matrix);

    /// These convert a direction to the box's own axes, and back.
    Vec3 alongAxes(const Vec3& v) const { return {v.dot(_xAxis), v.dot(_yAxis), v.dot(_zAxis)}; }
    Vec3 fromAxes(const Vec3& v) const { return _xAxis * v.x + _yAxis * v.y + _zAxis * v.z; }
    /// How far the box extends from its centre along a unit direction.
    float reach(const Vec3& direction) const;
};

}  // namespace cocos2d
