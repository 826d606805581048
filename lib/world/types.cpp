#include "dailies/world/types.h"

#include <algorithm>
#include <cmath>

namespace dailies::world {

Matrix4 makeTransform(const Vector3& position, const Vector3& scale, const Quaternion& orientation) {
    Matrix4 transform;
    Matrix4::createRotation(orientation, &transform);
    for (int row = 0; row < 3; ++row) {
        transform.m[row] *= scale.x;
        transform.m[row + 4] *= scale.y;
        transform.m[row + 8] *= scale.z;
    }
    std::ranges::copy(toFloat3(position), transform.m + 12);
    return transform;
}

AxisAlignedBox transformedBox(const AxisAlignedBox& box, const Matrix4& transform) {
    if (box.empty()) return box;
    const Vector3 centre = math::transformedPoint(transform, centreOf(box));
    const Vector3 half = (toVector(box.max) - toVector(box.min)) * 0.5F;
    const auto reachAlong = [&](int row) {
        const float* m = transform.m + row;
        return std::abs(m[0]) * half.x + std::abs(m[4]) * half.y + std::abs(m[8]) * half.z;
    };
    const Vector3 reach(reachAlong(0), reachAlong(1), reachAlong(2));
    return {toFloat3(centre - reach), toFloat3(centre + reach)};
}

Vector3 centreOf(const AxisAlignedBox& box) { return (toVector(box.min) + toVector(box.max)) * 0.5F; }

}  // namespace dailies::world
