// The inputs of a pass's GLSL program for one draw.
//
// Attributes have OGRE's names (`vertex`, `normal`, `colour`, `uv0` to `uv7`) or desktop GLSL's (`gl_Vertex` and so
// on). `gl_ModelViewMatrix`, `gl_ProjectionMatrix`, `gl_ModelViewProjectionMatrix` and `gl_NormalMatrix` are set
// already. As in OpenGL, every sampler reads texture unit 0 until it is given the number of another.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "dailies/raster/material.h"
#include "dailies/world/types.h"

namespace dailies::world {

class AutoParamDataSource;

class GpuProgramParameters {
public:
    /// Throws std::invalid_argument if the program has an attribute or a built-in uniform that nothing supplies.
    GpuProgramParameters(std::shared_ptr<const raster::Program> program, std::vector<raster::TextureUnit> units,
                         const AutoParamDataSource& source);

    /// These throw std::invalid_argument if the program uses no such uniform, or it holds more numbers. One that holds
    /// fewer takes the first of them, so a colour can set a `vec3`. An array has `count` times `multiple` numbers.
    void setNamedConstant(std::string_view name, const float* values, size_t count, size_t multiple = 4);
    void setNamedConstant(std::string_view name, float value) { setNamedConstant(name, &value, 1, 1); }
    void setNamedConstant(std::string_view name, int value) { setNamedConstant(name, static_cast<float>(value)); }
    void setNamedConstant(std::string_view name, const Vector3& value) { setNamedConstant(name, &value.x, 1, 3); }
    void setNamedConstant(std::string_view name, const ColourValue& value) { setNamedConstant(name, &value.r, 1, 4); }
    void setNamedConstant(std::string_view name, const Matrix4& value);

    raster::Material toMaterial() && { return std::move(_material); }

private:
    raster::TextureUnit unitAt(float number) const;

    std::vector<raster::TextureUnit> _units;
    raster::Material _material;
};

}  // namespace dailies::world
