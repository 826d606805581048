#include "dailies/world/render/gpu_program_parameters.h"

#include <fmt/core.h>

#include <bit>
#include <stdexcept>

#include "dailies/raster/program.h"
#include "dailies/render/conversions.h"
#include "dailies/world/render/auto_param_data_source.h"

namespace dailies::world {
namespace {

raster::AttributeSource attributeNamed(const std::string& name) {
    using Kind = raster::AttributeSource::Kind;
    if (name == "vertex" || name == "position" || name == "gl_Vertex") return {Kind::Position};
    if (name == "normal" || name == "gl_Normal") return {Kind::Normal, 0, {0, 0, 1, 1}};
    if (name == "colour" || name == "gl_Color") return {Kind::Color};
    for (uint8_t set = 0; set < raster::kMaxTextureUnits; ++set)
        if (name == fmt::format("uv{}", set) || name == fmt::format("gl_MultiTexCoord{}", set)) return {Kind::Uv, set};
    throw std::invalid_argument(fmt::format(R"(a world's meshes have no attribute "{}")", name));
}

Matrix4 matrixNamed(const std::string& name, const AutoParamDataSource& source) {
    if (name == "gl_ModelViewMatrix") return source.getWorldViewMatrix();
    if (name == "gl_ProjectionMatrix") return source.getProjectionMatrix();
    if (name == "gl_ModelViewProjectionMatrix") return source.getWorldViewProjMatrix();
    if (name == "gl_NormalMatrix") return source.getWorldViewMatrix().getInversed().getTransposed();
    throw std::invalid_argument(fmt::format("a world does not set the uniform {}", name));
}

}  // namespace

GpuProgramParameters::GpuProgramParameters(std::shared_ptr<const raster::Program> program,
                                           std::vector<raster::TextureUnit> units, const AutoParamDataSource& source)
    : _units(std::move(units)), _material{.program = std::move(program)} {
    const raster::Program& linked = *_material.program;
    _material.uniforms = linked.initialUniforms;
    _material.units.assign(linked.samplerCount, unitAt(0));
    _material.attributes.resize(linked.attributeSlotCount);
    for (const raster::Variable& attribute : linked.attributes)
        _material.attributes[attribute.offset] = attributeNamed(attribute.name);
    for (const raster::Variable& uniform : linked.uniforms)
        if (uniform.name.starts_with("gl_")) setNamedConstant(uniform.name, matrixNamed(uniform.name, source));
}

void GpuProgramParameters::setNamedConstant(std::string_view name, const float* values, size_t count, size_t multiple) {
    const raster::Variable* uniform = _material.program->findUniform(name);
    if (!uniform) throw std::invalid_argument(fmt::format(R"(the program uses no uniform "{}")", name));
    const size_t size = size_t{uniform->count} * uniform->wordsPerElement();
    if (count * multiple < size)
        throw std::invalid_argument(
            fmt::format(R"(the uniform "{}" holds {} numbers, not {})", name, size, count * multiple));
    for (size_t i = 0; i < size; ++i) {
        if (uniform->isSampler()) {
            _material.units[uniform->offset + i] = unitAt(values[i]);
        } else {
            const bool isFloat = uniform->type == raster::Variable::Type::Float;
            _material.uniforms[uniform->offset + i] =
                isFloat ? std::bit_cast<uint32_t>(values[i]) : truncated(values[i]);
        }
    }
}

void GpuProgramParameters::setNamedConstant(std::string_view name, const Matrix4& value) {
    const raster::Variable* uniform = _material.program->findUniform(name);
    const size_t rows = uniform ? uniform->rows : 4;
    std::vector<float> corner;
    for (size_t i = 0; i < std::size(value.m); ++i)
        if (i % 4 < rows) corner.push_back(value.m[i]);
    setNamedConstant(name, corner.data(), corner.size(), 1);
}

/// A unit that the pass does not have is white.
raster::TextureUnit GpuProgramParameters::unitAt(float number) const {
    const auto index = static_cast<size_t>(truncated(number));
    return index < _units.size() ? _units[index] : raster::TextureUnit{};
}

}  // namespace dailies::world
