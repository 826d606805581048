// The road that every model reader takes from a file's vertex buffers to a MeshPart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/limits.h"
#include "dailies/formats/model/mesh.h"
#include "dailies/math/mat4.h"

namespace dailies::formats {

inline constexpr size_t kMaxMeshIndices = 4 * limits::kMeshVertices;
inline constexpr size_t kMaxUvSets = 8;

enum class Scalar : uint8_t { Int8, Uint8, Int16, Uint16, Int32, Uint32, Float, Double };

size_t sizeOf(Scalar scalar);

/// Where the values of one attribute lie in a buffer.
struct AttributeLayout {
    Scalar scalar = Scalar::Float;
    size_t components = 1;    ///< Up to four.
    bool normalized = false;  ///< Integers stand for 0 to 1, or -1 to 1.
    bool swapBytes = false;
    size_t offset = 0, stride = 0, count = 0;

    bool fitsIn(size_t bytes) const;
};

/// Components that the file leaves out are those of (0, 0, 0, 1).
using Attribute = std::vector<raster::Float4>;

/// The layout must fit in `buffer`.
Attribute readAttribute(std::string_view buffer, const AttributeLayout& layout);
std::vector<uint32_t> readIndices(std::string_view buffer, const AttributeLayout& layout);

/// From vertices of `width` floats each, the `components` that start at `first`.
Attribute unpackFloats(std::span<const float> values, size_t width, size_t first, size_t components);

/// For the formats whose v runs up the image.
void flipV(Attribute& uvs);

/// Each array is empty or as long as `positions`.
struct VertexArrays {
    Attribute positions, normals, colors, joints, weights;
    std::vector<Attribute> uvSets;

    /// Throws InputError, naming `file`, if a position is not finite.
    raster::Geometry interleave(const std::string& file) const;
};

/// In the order of OpenGL's and glTF's numbers.
enum class PrimitiveMode : uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

size_t cornersOf(raster::Topology topology);

/// Appends primitives to `geometry` as a plain list; without indices, all the vertices are taken in order.
/// Returns their topology and range. Throws InputError, naming `file`, if an index is out of range.
MeshPart appendPrimitives(raster::Geometry& geometry, PrimitiveMode mode, std::optional<std::vector<uint32_t>> indices,
                          const std::string& file);

/// Out of the side from which the corners run anticlockwise, and twice as long as the triangle's area.
cocos2d::Vec3 areaNormal(const cocos2d::Vec3& a, const cocos2d::Vec3& b, const cocos2d::Vec3& c);

/// Of length 1, even if `normal` has no direction.
raster::Float3 unitNormal(const cocos2d::Vec3& normal);

/// Gives each triangle three vertices of its own, which carry its normal.
MeshPart withFlatNormals(MeshPart triangles);

}  // namespace dailies::formats
