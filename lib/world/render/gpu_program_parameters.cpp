#include "dailies/world/render/gpu_program_parameters.h"

#include <fmt/core.h>

#include <bit>
#include <stdexcept>

#include "dailies/raster/program.h"
#include "dailies/render/conversions.h"

namespace dailies::world {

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
