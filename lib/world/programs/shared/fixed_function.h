// OpenGL's fixed function as GLSL. It serves where the rasterizer's built-in program falls short, and as the other
// stage of a pass that has only one shader. The world path and the real OGRE's render system both use it.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dailies/formats/ogre/material_data.h"
#include "dailies/raster/draw_list.h"
#include "dailies/raster/program.h"

namespace dailies::world {

/// What the fixed function has been told, but for a draw's own matrices.
struct FixedFunction {
    static constexpr size_t kMaxLights = 8;

    struct Unit {
        enum class Coordinates : uint8_t { FromVertex, SphereMap, Reflection, Normal, Eye };

        bool isOn = false, isCube = false;
        Coordinates coordinates = Coordinates::FromVertex;
        uint8_t uvSet = 0;
        raster::Combine color, alpha;
        raster::Matrix matrix = raster::kIdentity;  ///< Multiplies the coordinates.
    };

    const formats::PassData* pass = nullptr;
    std::vector<Unit> units;
    raster::Lighting lighting;
    raster::Fog fog;
    bool hasFog = false, normalisesNormals = true;

    /// The shaders read GLSL's own uniforms, so their text changes only with the structure of this state.
    std::string vertexShader() const;
    std::string fragmentShader() const;
};

/// The texture unit that a sampler of `FixedFunction::fragmentShader` reads. Nothing for any other uniform.
std::optional<size_t> fixedUnitOf(const raster::Variable& uniform);

/// Gives a uniform's numbers, a matrix column by column. They start as zero.
using StateReader = std::function<void(const FixedFunction&, const raster::Draw&, std::span<float>)>;

/// For a uniform through which GLSL reads that state, such as `gl_LightSource[0].diffuse`. Empty for any other.
StateReader stateReaderOf(const raster::Variable& uniform);

/// The GLSL expression for `operation` on three expressions of type vec4.
std::string glslOf(raster::Combine::Operation operation, const std::string& first, const std::string& second,
                   const std::string& weight);

}  // namespace dailies::world
