#include "dailies/formats/ogre/plane_mesh.h"

#include <fmt/format.h>

#include "dailies/math/vec3.h"

namespace dailies::formats {
namespace {

constexpr int kMaxPlaneUvSets = 8;
constexpr float kBoundsPadding = 0.01F;  // OGRE's, for the meshes that it makes.

void checkPlaneCounts(const PlaneShape& shape, const Location& where) {
    if (shape.xSegments < 1 || shape.ySegments < 1 || shape.vertexCount() > kMaxPlaneVertices) {
        throw InputError(where, fmt::format("a plane of {} x {} segments is empty, or beyond the limit of {} vertices",
                                            shape.xSegments, shape.ySegments, kMaxPlaneVertices));
    }
    if (shape.uvSets < 0 || shape.uvSets > kMaxPlaneUvSets) {
        throw InputError(where, fmt::format("a plane has from 0 to {} sets of texture coordinates, not {}",
                                            kMaxPlaneUvSets, shape.uvSets));
    }
}

std::vector<uint32_t> planeIndices(uint32_t columns, uint32_t rows) {
    std::vector<uint32_t> indices;
    indices.reserve(size_t{6} * columns * rows);
    for (uint32_t row = 0; row < rows; ++row) {
        for (uint32_t column = 0; column < columns; ++column) {
            const uint32_t low = row * (columns + 1) + column, high = low + columns + 1;
            indices.insert(indices.end(), {high, low, high + 1, high + 1, low, low + 1});
        }
    }
    return indices;
}

raster::Geometry planeGeometry(const PlaneShape& shape, const Location& where) {
    using cocos2d::Vec3;
    const Vec3 normal = Vec3(shape.normal.data()).getNormalized(), up = Vec3(shape.up.data()).getNormalized();
    const Vec3 right = math::cross(up, normal).getNormalized(), middle = Vec3(shape.normal.data()) * shape.distance;
    if (right.isZero()) throw InputError(where, "a plane's up vector and normal must be non-zero and not parallel");

    raster::Geometry geometry;
    std::vector<raster::Float2> uvs;
    for (int row = 0; row <= shape.ySegments; ++row) {
        for (int column = 0; column <= shape.xSegments; ++column) {
            const float x = static_cast<float>(column) / static_cast<float>(shape.xSegments);
            const float y = static_cast<float>(row) / static_cast<float>(shape.ySegments);
            const Vec3 point = middle + right * ((x - 0.5F) * shape.width) + up * ((y - 0.5F) * shape.height);
            uvs.push_back(shape.uvSets > 0 ? raster::Float2{x * shape.uTile, 1 - y * shape.vTile} : raster::Float2{});
            geometry.vertices.push_back({.position = {point.x, point.y, point.z}, .uv = uvs.back()});
        }
    }
    if (shape.normals) geometry.normals.assign(uvs.size(), {normal.x, normal.y, normal.z});
    if (shape.uvSets > 1) geometry.furtherUvs.assign(shape.uvSets - 1, uvs);
    geometry.indices = planeIndices(shape.xSegments, shape.ySegments);
    return geometry;
}

}  // namespace

Mesh makePlaneMesh(const PlaneShape& shape, const Location& where) {
    checkPlaneCounts(shape, where);
    Mesh mesh{.parts = {{.geometry = std::make_shared<const raster::Geometry>(planeGeometry(shape, where)),
                         .primitiveCount = static_cast<uint32_t>(2 * shape.xSegments * shape.ySegments),
                         .hasUvs = shape.uvSets > 0}}};
    mesh.measure();
    for (size_t axis = 0; axis < 3; ++axis) {
        const float padding = (mesh.bounds.max[axis] - mesh.bounds.min[axis]) * kBoundsPadding;
        mesh.bounds.min[axis] -= padding;
        mesh.bounds.max[axis] += padding;
    }
    return mesh;
}

}  // namespace dailies::formats
