#include "dailies/world/scene/internal/level_of_detail.h"

#include <algorithm>
#include <cmath>

#include "dailies/world/render/viewport.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {
namespace {

using Strategy = formats::DetailLevels::Strategy;

float distanceToBox(const Vector3& eye, const AxisAlignedBox& box) {
    raster::Float3 nearest = toFloat3(eye);
    for (size_t axis = 0; axis < 3; ++axis)
        nearest[axis] = std::min(std::max(nearest[axis], box.min[axis]), box.max[axis]);
    return eye.distance(toVector(nearest));
}

/// The share of the viewport that a sphere would cover in the middle of the view.
float screenRatioOf(float radius, float squaredDistance, const Camera& camera) {
    const Matrix4 projection = camera.getProjectionMatrix();
    const float ratio = static_cast<float>(math::kPi) * radius * radius * projection.m[0] * projection.m[5] / 4;
    return camera.getProjectionType() == PT_PERSPECTIVE ? ratio / squaredDistance : ratio;
}

float measureFor(const formats::DetailLevels& detail, const SceneNode& node, const Camera& camera,
                 const Viewport& viewport) {
    const Vector3 eye = camera.getDerivedPosition();
    if (detail.strategy == Strategy::DistanceToBox)
        return distanceToBox(eye, transformedBox(detail.bounds, node._getFullTransform()));

    const float radius = node._scaledRadius(detail.radius);
    const float squaredDistance = eye.distanceSquared(node._getDerivedPosition());
    // OGRE measures along a tangent of the sphere.
    if (detail.strategy == Strategy::DistanceToSphere)
        return std::sqrt(std::max(squaredDistance - radius * radius, 0.0F));

    const float ratio = screenRatioOf(radius, squaredDistance, camera);
    if (detail.strategy == Strategy::ScreenRatio) return ratio;
    return ratio * static_cast<float>(viewport.getActualWidth()) * static_cast<float>(viewport.getActualHeight());
}

}  // namespace

const formats::DetailLevels::Level* chooseLevel(const formats::DetailLevels& detail, const SceneNode& node,
                                                const Camera& camera, const Viewport& viewport) {
    const float measure = measureFor(detail, node, camera, viewport);
    const bool isDistance = detail.strategy == Strategy::DistanceToBox || detail.strategy == Strategy::DistanceToSphere;
    const formats::DetailLevels::Level* chosen = nullptr;
    for (const formats::DetailLevels::Level& level : detail.levels) {
        const bool isReached = isDistance ? measure >= level.value : measure <= level.value;
        if (!isReached) break;
        chosen = &level;
    }
    return chosen;
}

}  // namespace dailies::world
