#include "dailies/math/frustum.h"

#include <algorithm>

namespace cocos2d {

void Frustum::initFrustum(const Mat4& viewProjection) {
    // Each plane is the last row plus or minus another (Gribb and Hartmann).
    const Mat4 rows = viewProjection.getTransposed();
    const Vec4 last(rows.m + 12);
    for (int i = 0; i < 6; ++i) {
        const Vec4 row(rows.m + i / 2 * 4);
        const Vec4 inward = i % 2 ? last - row : last + row;
        _plane[i].initPlane(-Vec3(inward.x, inward.y, inward.z), inward.w);
    }
    _initialized = true;
}

bool Frustum::isOutOfFrustum(const AABB& box) const {
    return std::any_of(_plane, _plane + planeCount(), [&](const Plane& plane) {
        const Vec3& n = plane.getNormal();
        const Vec3 innermost((n.x < 0 ? box._max : box._min).x, (n.y < 0 ? box._max : box._min).y,
                             (n.z < 0 ? box._max : box._min).z);
        return plane.dist2Plane(innermost) > 0;
    });
}

bool Frustum::isOutOfFrustum(const OBB& box) const {
    return std::any_of(_plane, _plane + planeCount(), [&](const Plane& plane) {
        return plane.dist2Plane(box._center) > box.reach(plane.getNormal());
    });
}

}  // namespace cocos2d
