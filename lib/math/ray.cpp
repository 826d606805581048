#include "dailies/math/ray.h"

#include <algorithm>

namespace cocos2d {

bool Ray::intersects(const AABB& box, float* distance) const {
    float enter = -FLT_MAX, leave = FLT_MAX;
    for (float Vec3::*axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const float toMin = box._min.*axis - _origin.*axis, toMax = box._max.*axis - _origin.*axis;
        const float rate = _direction.*axis;
        if (rate == 0) {
            if (toMin > 0 || toMax < 0) return false;
            continue;
        }
        enter = std::max(enter, (rate > 0 ? toMin : toMax) / rate);
        leave = std::min(leave, (rate > 0 ? toMax : toMin) / rate);
    }
    if (leave < enter || leave < 0) return false;
    if (distance) *distance = enter >= 0 ? enter : leave;
    return true;
}

bool Ray::intersects(const OBB& box, float* distance) const {
    return Ray(box.alongAxes(_origin - box._center), box.alongAxes(_direction))
        .intersects(AABB(-box._extents, box._extents), distance);
}

float Ray::dist(const Plane& plane) const {
    const float rate = plane.getNormal().dot(_direction);
    return rate == 0 ? 0 : -plane.dist2Plane(_origin) / rate;
}

}  // namespace cocos2d
