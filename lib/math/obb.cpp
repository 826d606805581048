#include "dailies/math/obb.h"

#include <Eigen/Jacobi>
#include <span>

namespace cocos2d {
namespace {

/// The eigenvectors of the points' covariance, one to a column.
Eigen::Matrix3f principalAxes(std::span<const Vec3> points) {
    Vec3 mean;
    for (const Vec3& point : points) mean += point / static_cast<float>(points.size());
    Eigen::Matrix3f covariance = Eigen::Matrix3f::Zero();
    for (const Vec3& point : points) {
        const Eigen::Vector3f offset(point.x - mean.x, point.y - mean.y, point.z - mean.z);
        covariance += offset * offset.transpose();
    }
    Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();
    constexpr int kRotations = 24;
    for (int step = 0; step < kRotations; ++step) {
        const int p = step % 3, q = (step + 1) % 3;
        Eigen::JacobiRotation<float> rotation;
        rotation.makeJacobi(covariance, p, q);
        covariance.applyOnTheLeft(p, q, rotation.adjoint());
        covariance.applyOnTheRight(p, q, rotation);
        axes.applyOnTheRight(p, q, rotation);
    }
    return axes;
}

}  // namespace

OBB::OBB(const AABB& box) {
    set(box.getCenter(), Vec3::UNIT_X, Vec3::UNIT_Y, Vec3::UNIT_Z, (box._max - box._min) * 0.5f);
}

OBB::OBB(const Vec3* points, int count) {
    if (count <= 0) return;
    const std::span all(points, count);
    const Eigen::Matrix3f axes = principalAxes(all);
    set(points[0], Vec3(axes.data()), Vec3(axes.data() + 3), Vec3(axes.data() + 6), Vec3::ZERO);
    AABB local(Vec3::ZERO, Vec3::ZERO);
    for (const Vec3& point : all) {
        const Vec3 offset = alongAxes(point - _center);
        local.updateMinMax(&offset, 1);
    }
    _center += fromAxes(local.getCenter());
    _extents = (local._max - local._min) * 0.5f;
}

void OBB::set(const Vec3& center, const Vec3& xAxis, const Vec3& yAxis, const Vec3& zAxis, const Vec3& extents) {
    _center = center;
    _xAxis = xAxis;
    _yAxis = yAxis;
    _zAxis = zAxis;
    _extents = extents;
}

void OBB::getCorners(Vec3* dst) const {
    AABB(-_extents, _extents).getCorners(dst);
    for (Vec3& corner : std::span(dst, 8)) corner = _center + fromAxes(corner);
}

bool OBB::containPoint(const Vec3& point) const {
    return AABB(-_extents, _extents).containPoint(alongAxes(point - _center));
}

bool OBB::intersects(const OBB& other) const {
    const auto separates = [&](const Vec3& axis) {
        return std::abs(axis.dot(other._center - _center)) > reach(axis) + other.reach(axis);
    };
    for (const Vec3& mine : {_xAxis, _yAxis, _zAxis})
        for (const Vec3& theirs : {other._xAxis, other._yAxis, other._zAxis})
            if (separates(mine) || separates(theirs) || separates(dailies::math::cross(mine, theirs))) return false;
    return true;
}

void OBB::transform(const Mat4& matrix) {
    const Vec3 x = matrix * _xAxis, y = matrix * _yAxis, z = matrix * _zAxis;
    set(dailies::math::transformedPoint(matrix, _center), x.getNormalized(), y.getNormalized(), z.getNormalized(),
        {_extents.x * x.length(), _extents.y * y.length(), _extents.z * z.length()});
}

float OBB::reach(const Vec3& direction) const {
    const Vec3 local = alongAxes(direction);
    return _extents.dot({std::abs(local.x), std::abs(local.y), std::abs(local.z)});
}

}  // namespace cocos2d
