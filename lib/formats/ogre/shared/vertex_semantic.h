// What a vertex attribute means, in OGRE's mesh files and in its shaders.
#pragma once

#include <cstdint>
#include <optional>

#include "dailies/raster/geometry.h"
#include "dailies/raster/program.h"

namespace dailies::formats {

/// With OGRE's numbers.
enum class VertexSemantic : uint16_t {
    Position = 1,
    BlendWeights,
    BlendIndices,
    Normal,
    Diffuse,
    Specular,
    TextureCoordinates,
    Binormal,
    Tangent,
};

struct AttributeMeaning {
    VertexSemantic semantic = VertexSemantic::Position;
    uint8_t index = 0;                  ///< Of a coordinate set.
    raster::Float4 absent{0, 0, 0, 1};  ///< What a shader reads where the vertices lack it.
};

/// By the attribute's `layout` location, or else by its name, which is OGRE's or desktop GLSL's.
std::optional<AttributeMeaning> meaningOf(const raster::Variable& attribute);

}  // namespace dailies::formats
