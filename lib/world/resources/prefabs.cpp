#include "dailies/world/resources/internal/prefabs.h"

#include <numbers>

namespace dailies::world {
namespace {

constexpr float kPrefabRadius = 50;

/// Adds a grid whose rows run downwards and whose columns run to the right, as seen from outside.
/// `surface(u, v)` gives a position and a normal.
template <class VertexAt>
void addPrefabGrid(raster::Geometry& geometry, uint32_t cells, VertexAt surface) {
    const auto first = static_cast<uint32_t>(geometry.vertices.size());
    for (uint32_t row = 0; row <= cells; ++row) {
        for (uint32_t column = 0; column <= cells; ++column) {
            const float u = static_cast<float>(column) / cells, v = static_cast<float>(row) / cells;
            const auto [position, normal] = surface(u, v);
            geometry.vertices.push_back({.position = toFloat3(position), .uv = {u, v}});
            geometry.normals.push_back(toFloat3(normal));
            if (row == cells || column == cells) continue;
            const uint32_t high = first + row * (cells + 1) + column, low = high + cells + 1;
            geometry.indices.insert(geometry.indices.end(), {low, low + 1, high + 1, low, high + 1, high});
        }
    }
}

void addPrefabSquare(raster::Geometry& geometry, const Vector3& normal, float distance, float side) {
    const Vector3 up = normal.y == 0 ? Vector3::UNIT_Y : Vector3::UNIT_Z * -normal.y, right = math::cross(up, normal);
    addPrefabGrid(geometry, 1, [&](float u, float v) {
        return std::pair(normal * distance + (right * (u - 0.5F) + up * (0.5F - v)) * side, normal);
    });
}

void addPrefabSphere(raster::Geometry& geometry) {
    addPrefabGrid(geometry, 16, [](float u, float v) {
        const auto around = math::sinCos(2 * std::numbers::pi_v<float> * u),
                   down = math::sinCos(std::numbers::pi_v<float> * v);
        const Vector3 normal(down.sin * around.sin, down.cos, down.sin * around.cos);
        return std::pair(normal * kPrefabRadius, normal);
    });
}

}  // namespace

std::optional<Mesh> makePrefab(std::string_view name) {
    auto geometry = std::make_shared<raster::Geometry>();
    if (name == "Prefab_Plane") {
        addPrefabSquare(*geometry, Vector3::UNIT_Z, 0, 4 * kPrefabRadius);
    } else if (name == "Prefab_Cube") {
        for (const Vector3& axis : {Vector3::UNIT_X, Vector3::UNIT_Y, Vector3::UNIT_Z}) {
            for (const Vector3& normal : {axis, -axis})
                addPrefabSquare(*geometry, normal, kPrefabRadius, 2 * kPrefabRadius);
        }
    } else if (name == "Prefab_Sphere") {
        addPrefabSphere(*geometry);
    } else {
        return std::nullopt;
    }
    const auto triangles = static_cast<uint32_t>(geometry->indices.size() / 3);
    Mesh mesh{.parts = {{.geometry = std::move(geometry), .primitiveCount = triangles, .hasUvs = true}}};
    mesh.measure();
    return mesh;
}

}  // namespace dailies::world
