// Vertices and indices, shared between the draws that use them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "dailies/raster/bitmap.h"

namespace dailies::raster {

using Float2 = std::array<float, 2>;
using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;

/// Column-major, acting on column vectors, as in OpenGL.
using Matrix = std::array<float, 16>;
inline constexpr Matrix kIdentity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

struct Vertex {
    Float3 position{};
    Rgba8 color{255, 255, 255, 255};
    Float2 uv{};  ///< Texture coordinate set 0. v = 0 is a texture's first row.
};
static_assert(sizeof(Vertex) == 24);

/// A generic attribute, with one entry for each vertex. Geometries that differ only in their indices share it.
using AttributeArray = std::shared_ptr<const std::vector<Float4>>;

/// Never changed once a finished draw list refers to it.
struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<Float3> normals;                  ///< Empty, or one for each vertex.
    std::vector<std::vector<Float2>> furtherUvs;  ///< Coordinate sets 1 and up.
    std::vector<uint32_t> indices;                ///< Each less than the number of vertices.
    std::vector<AttributeArray> attributes;       ///< Only compiled programs read these. None is null.

    /// Whether `furtherUvs` holds coordinate set `set`. It never holds set 0.
    bool hasFurtherUvs(size_t set) const { return set > 0 && set <= furtherUvs.size() && !furtherUvs[set - 1].empty(); }

    /// A geometry that only compiled programs draw may have attributes and no `vertices`.
    size_t vertexCount() const {
        return vertices.empty() && !attributes.empty() ? attributes[0]->size() : vertices.size();
    }
};

enum class Topology : uint8_t {
    Triangles,  ///< Three indices each.
    Lines,      ///< Two indices each.
    Points,     ///< One index each.
    Quads,      ///< Four vertices each and no indices: the triangles (0, 1, 2) and (3, 2, 1).
};

}  // namespace dailies::raster
