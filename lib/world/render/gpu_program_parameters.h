// The inputs of a pass's GLSL program for one draw.
//
// Attributes have OGRE's names (`vertex`, `normal`, `colour`, `uv0` to `uv7`, `tangent`) or desktop GLSL's (`gl_Vertex`
// and so on). Desktop GLSL's own uniforms, such as `gl_ModelViewProjectionMatrix` and `gl_LightSource`, are set
// already. As in OpenGL, every sampler reads texture unit 0 until it is given the number of another.
#pragma once

#include <string_view>
#include <vector>

#include "dailies/raster/material.h"
#include "dailies/world/types.h"

namespace dailies::world {

class AutoParamDataSource;

class GpuProgramParameters {
public:
    /// Writes to `material`, which has the program. `units` are those of the pass.
    GpuProgramParameters(raster::Material& material, const std::vector<raster::TextureUnit>& units)
        : _units(units), _material(material) {}

    /// These throw std::invalid_argument if the program uses no such uniform, or it holds more numbers. One that holds
    /// fewer takes the first of them, so a colour can set a `vec3`. An array has `count` times `multiple` numbers.
    void setNamedConstant(std::string_view name, const float* values, size_t count, size_t multiple = 4);
    void setNamedConstant(std::string_view name, float value) { setNamedConstant(name, &value, 1, 1); }
    void setNamedConstant(std::string_view name, int value) { setNamedConstant(name, static_cast<float>(value)); }
    void setNamedConstant(std::string_view name, const Vector3& value) { setNamedConstant(name, &value.x, 1, 3); }
    void setNamedConstant(std::string_view name, const ColourValue& value) { setNamedConstant(name, &value.r, 1, 4); }
    void setNamedConstant(std::string_view name, const Matrix4& value);

private:
    raster::TextureUnit unitAt(float number) const;

    const std::vector<raster::TextureUnit>& _units;
    raster::Material& _material;
};

}  // namespace dailies::world
