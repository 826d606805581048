#include "dailies/world/loading/framing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

constexpr Degree kFramingFieldOfView(30);
constexpr float kFilledShare = 0.9F;  // Of the picture's width or height.

/// The visible vertices of a world, in its own space, in the poses that its animation goes through.
class PosedVertices {
public:
    PosedVertices(SceneManager& world, double duration) : _world(world), _duration(duration) {}

    void forEach(const auto& visit) {
        // A large model is looked at in fewer poses, so that framing it stays quicker than loading it.
        constexpr size_t kMostPoses = 32, kFewestPoses = 4, kAffordableVertices = 1 << 24;
        const double now = _world.getTime();
        const size_t vertices = visitPose(0, visit) + 1;
        const size_t poses = _duration > 0 ? std::clamp(kAffordableVertices / vertices, kFewestPoses, kMostPoses) : 0;
        for (size_t pose = 1; pose <= poses; ++pose) visitPose(_duration * pose / poses, visit);
        _world.setTime(now);
    }

private:
    /// Returns how many vertices it visited.
    size_t visitPose(double seconds, const auto& visit) {
        _world.setTime(seconds);
        _world._updateSceneGraph();
        size_t count = 0;
        for (const std::unique_ptr<MovableObject>& object : _world.getMovableObjects()) {
            const auto* entity = dynamic_cast<const Entity*>(object.get());
            if (entity == nullptr || !entity->isInScene() || !entity->getVisible()) continue;
            for (const SubEntity& part : entity->getSubEntities())
                if (part.isVisible()) count += visitPart(part.getRenderOperation(), part.getWorldTransform(), visit);
        }
        return count;
    }

    size_t visitPart(const RenderOperation& part, const Matrix4& toWorld, const auto& visit) {
        const std::vector<uint32_t>& used = verticesUsedBy(part);
        const float* m = toWorld.m;
        for (const uint32_t index : used) {
            const auto [x, y, z] = part.vertexData->vertices[index].position;
            visit(Vector3(m[0] * x + m[4] * y + m[8] * z + m[12], m[1] * x + m[5] * y + m[9] * z + m[13],
                          m[2] * x + m[6] * y + m[10] * z + m[14]));
        }
        return used.size();
    }

    /// Parts may share a geometry, and a geometry may hold vertices that nothing draws.
    const std::vector<uint32_t>& verticesUsedBy(const RenderOperation& part) {
        const raster::Geometry& geometry = *part.vertexData;
        const size_t first = part.indexData.indexStart;
        const size_t end = first + part.indexData.primitiveCount * formats::cornersOf(part.operationType);
        // Instances of one mesh mostly follow each other.
        const Corners corners{part.vertexData, first, end};
        if (std::exchange(_corners, corners) == corners) return _used;
        _used.clear();
        _isUsed.resize(std::max(_isUsed.size(), geometry.vertices.size()));
        for (size_t corner = first; corner < end; ++corner) {
            const uint32_t index = part.operationType == raster::Topology::Quads ? corner : geometry.indices[corner];
            if (std::exchange(_isUsed[index], 1) == 0) _used.push_back(index);
        }
        for (const uint32_t index : _used) _isUsed[index] = 0;
        return _used;
    }

    SceneManager& _world;
    double _duration;
    using Corners = std::tuple<std::shared_ptr<const raster::Geometry>, size_t, size_t>;
    Corners _corners;  ///< Those whose vertices are in `_used`.
    std::vector<uint32_t> _used;
    std::vector<uint8_t> _isUsed;
};

std::optional<Vector3> middleOf(PosedVertices& vertices) {
    AxisAlignedBox box;
    vertices.forEach([&](const Vector3& point) { box.include(toFloat3(point)); });
    return box.empty() ? std::nullopt : std::optional(centreOf(box));
}

Quaternion orientationOf(float azimuth, float elevation) {
    return Quaternion(Degree(azimuth), Vector3::UNIT_Y) * Quaternion(Degree(-elevation), Vector3::UNIT_X);
}

/// Pushes each plane of a view frustum outwards until it clears every point. Opposite sides then meet at the eye.
class FrustumFit {
public:
    /// If the camera `turns` about the vertical through the origin, each point stands for the circle that it sweeps.
    FrustumFit(const Quaternion& orientation, float tanHalfWidth, float tanHalfHeight, bool turns)
        : _tanHalfWidth(tanHalfWidth),
          _tanHalfHeight(tanHalfHeight),
          _turns(turns),
          _normals{Vector3(-1, 0, tanHalfWidth),
                   Vector3(1, 0, tanHalfWidth),
                   Vector3(0, -1, tanHalfHeight),
                   Vector3(0, 1, tanHalfHeight),
                   Vector3::UNIT_Z,
                   -Vector3::UNIT_Z} {
        for (Vector3& normal : _normals) normal = unrolled(orientation * normal);
        _reach.fill(-formats::Bounds::kFar);
    }

    void include(const Vector3& point) {
        const Vector3 seen = unrolled(point);
        for (size_t plane = 0; plane < kPlaneCount; ++plane)
            _reach[plane] = std::max(_reach[plane], _normals[plane].dot(seen));
    }

    /// In the camera's axes.
    Vector3 eye() const {
        const float distance = std::max((_reach[kLeft] + _reach[kRight]) / _tanHalfWidth,
                                        (_reach[kBottom] + _reach[kTop]) / _tanHalfHeight);
        return Vector3(_reach[kRight] - _reach[kLeft], _reach[kTop] - _reach[kBottom], distance) / 2;
    }
    /// Along the camera's z axis, which points back at the eye.
    float nearest() const { return _reach[kNear]; }
    float farthest() const { return -_reach[kFar]; }

private:
    enum Plane : size_t { kLeft, kRight, kBottom, kTop, kNear, kFar, kPlaneCount };

    /// A circle reaches furthest along a normal where both lie in the same vertical half-plane.
    Vector3 unrolled(const Vector3& v) const { return _turns ? Vector3(std::sqrt(v.x * v.x + v.z * v.z), v.y, 0) : v; }

    float _tanHalfWidth, _tanHalfHeight;
    bool _turns;
    std::array<Vector3, kPlaneCount> _normals;
    std::array<float, kPlaneCount> _reach{};
};

}  // namespace

Camera* addFramingCamera(SceneManager& world, float aspectRatio, double duration, const Orbit& orbit) {
    PosedVertices vertices(world, duration);
    const bool turns = orbit.secondsPerTurn > 0;
    // A camera that stands still has no pivot, but measuring from any vertex keeps the precision of a far-off model.
    std::optional<Vector3> origin = turns ? middleOf(vertices) : std::nullopt;

    const float tanHalfHeight = kFilledShare * math::tan(kFramingFieldOfView.valueRadians() / 2);
    FrustumFit fit(orientationOf(orbit.azimuth, orbit.elevation), tanHalfHeight * aspectRatio, tanHalfHeight, turns);
    vertices.forEach([&](const Vector3& point) { fit.include(point - (origin ? *origin : origin.emplace(point))); });
    if (!origin) fit.include(origin.emplace());

    // Something thin that is seen end on would otherwise touch the lens, as would a single point.
    Vector3 eye = fit.eye();
    const float depth = eye.z - fit.farthest();
    eye.z = std::max(eye.z, fit.nearest() + (depth > 0 ? depth / 10 : 1));

    Camera* camera = world.createCamera("framing_camera");
    camera->setFOVy(kFramingFieldOfView);
    camera->setFullDetail(true);
    camera->setNearClipDistance((eye.z - fit.nearest()) / 2);
    camera->setFarClipDistance((eye.z - fit.farthest()) * 2);
    SceneNode* node = world.getRootSceneNode()->createChildSceneNode("framing_camera");
    node->setInheritOrientation(false);
    node->attachObject(camera);

    const auto moveTo = [=](double laps) {
        const auto azimuth = static_cast<float>(orbit.azimuth + 360 * (laps - std::floor(laps)));
        node->setOrientation(orientationOf(azimuth, orbit.elevation));
        node->setPosition({});
        node->translate(*origin + node->getOrientation() * eye - node->_getDerivedPosition(), SceneNode::TS_WORLD);
    };
    moveTo(0);
    if (turns) world.addController([=](double seconds) { moveTo(seconds / orbit.secondsPerTurn); });
    return camera;
}

}  // namespace dailies::world
