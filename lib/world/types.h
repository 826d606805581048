// OGRE's names for the plain values that the world path works with.
#pragma once

#include <cstdint>
#include <memory>

#include "dailies/formats/model/mesh.h"
#include "dailies/raster/texture.h"
#include "dailies/render/conversions.h"
#include "dailies/world/values.h"

namespace dailies::world {

using AxisAlignedBox = formats::Bounds;

using Mesh = formats::Mesh;
using SubMesh = formats::MeshPart;
using MeshPtr = std::shared_ptr<const Mesh>;
using TexturePtr = std::shared_ptr<const raster::Texture>;

class Material;
using MaterialPtr = std::shared_ptr<Material>;

/// Groups are drawn in ascending order, and any number up to 255 is one.
enum RenderQueueGroupID : uint8_t {
    RENDER_QUEUE_BACKGROUND = 0,
    RENDER_QUEUE_SKIES_EARLY = 5,
    RENDER_QUEUE_MAIN = 50,
    RENDER_QUEUE_SKIES_LATE = 95,
    RENDER_QUEUE_OVERLAY = 100,
};
inline constexpr uint16_t kDefaultRenderPriority = 100;
inline constexpr const char* kDefaultScheme = "Default";

/// Which transparent objects are sorted together.
enum class Transparency : uint8_t {
    Grouped,  ///< Those of one group and priority, as in OGRE.
    Sorted,   ///< All between the background group and the overlay groups, after all the solids there.
};

constexpr Vector3 toVector(const raster::Float3& v) { return {v[0], v[1], v[2]}; }
constexpr raster::Float3 toFloat3(const cocos2d::Vec3& v) { return {v.x, v.y, v.z}; }
constexpr raster::Float3 toFloat3(const cocos2d::Color4F& c) { return {c.r, c.g, c.b}; }
/// From x, y, z and w, the order in which files are read.
constexpr Quaternion toQuaternion(const raster::Float4& q) { return {q[3], q[0], q[1], q[2]}; }
constexpr ColourValue toColour(const raster::Float3& c, float alpha = 1) { return {c[0], c[1], c[2], alpha}; }

/// Scale, then rotation, then translation.
Matrix4 makeTransform(const Vector3& position, const Vector3& scale, const Quaternion& orientation);
/// The box around `box` after an affine transform. An empty box stays empty.
AxisAlignedBox transformedBox(const AxisAlignedBox& box, const Matrix4& transform);
Vector3 centreOf(const AxisAlignedBox& box);

}  // namespace dailies::world
