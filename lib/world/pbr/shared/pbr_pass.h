// Draws glTF's materials, with variants of the one program in ../shaders.
#pragma once

#include <cstddef>

#include "dailies/formats/model/model_material.h"
#include "dailies/raster/program.h"
#include "dailies/world/types.h"

namespace dailies::world {

class Pass;

/// How many lights can reach one entity.
inline constexpr size_t kMostPbrLights = 32;

/// What a part's vertices hold, which decides the variant as much as the material does.
struct VertexTraits {
    explicit VertexTraits(const SubMesh& part);

    bool hasColors, hasNormals, hasTangents;
    bool canBeLit;  ///< Points and lines without normals face no way.

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const VertexTraits&, const VertexTraits&) = default;
};

/// Gives `pass` the shading of `material`, which must be physically based. Its blending and culling are left alone.
void shadePhysically(Pass& pass, const formats::ModelMaterial& material, const VertexTraits& vertices);

/// Compiled when dailies is built.
const raster::Program& pbrProgram();

}  // namespace dailies::world
