#include "dailies/math/aabb.h"

#include <algorithm>

namespace cocos2d {

void AABB::getCorners(Vec3* dst) const {
    const Vec3 corners[] = {{_min.x, _max.y, _max.z},
                            {_min.x, _min.y, _max.z},
                            {_max.x, _min.y, _max.z},
                            _max,
                            {_max.x, _max.y, _min.z},
                            {_max.x, _min.y, _min.z},
                            _min,
                            {_min.x, _max.y, _min.z}};
    std::ranges::copy(corners, dst);
}

bool AABB::intersects(const AABB& other) const {
    return _min.x <= other._max.x && other._min.x <= _max.x && _min.y <= other._max.y && other._min.y <= _max.y &&
           _min.z <= other._max.z && other._min.z <= _max.z;
}

void AABB::merge(const AABB& other) {
    _min.set(std::min(_min.x, other._min.x), std::min(_min.y, other._min.y), std::min(_min.z, other._min.z));
    _max.set(std::max(_max.x, other._max.x), std::max(_max.y, other._max.y), std::max(_max.z, other._max.z));
}

void AABB::updateMinMax(const Vec3* points, ssize_t count) {
    for (ssize_t i = 0; i < count; ++i) merge({points[i], points[i]});
}

void AABB::transform(const Mat4& matrix) {
    Vec3 corners[8];
    getCorners(corners);
    for (Vec3& corner : corners) matrix.transformPoint(&corner);
    set(corners[0], corners[0]);
    updateMinMax(corners, std::ssize(corners));
}

}  // namespace cocos2d
