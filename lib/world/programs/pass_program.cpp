#include "dailies/world/programs/shared/pass_program.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "dailies/raster/glsl.h"
#include "dailies/world/material/pass.h"
#include "dailies/world/render/gpu_program_parameters.h"
#include "dailies/world/render/shared/pass_translation.h"
#include "dailies/world/resources/texture_manager.h"

namespace dailies::world {
namespace {

using formats::EnvironmentMap;
using formats::StoredAttribute;

FixedFunction::Unit fixedUnitFor(const TextureUnitState& unit, double seconds, const Matrix4& view) {
    using Coordinates = FixedFunction::Unit::Coordinates;
    const raster::TextureUnit stage = unit._stageAt(seconds);
    Coordinates coordinates = Coordinates::FromVertex;
    cocos2d::Mat4 matrix = unit._getTextureTransform(seconds);
    switch (unit.settings().environmentMap) {
        case EnvironmentMap::Off: break;
        case EnvironmentMap::Spherical:
            coordinates = Coordinates::SphereMap;
            matrix.scale(1, -1, 1);
            break;
        case EnvironmentMap::Planar: coordinates = Coordinates::Reflection; break;
        case EnvironmentMap::Normal: coordinates = Coordinates::Normal; break;
        case EnvironmentMap::Reflection: {
            // From the eye to the world, and from there to a cube map, which is left-handed.
            coordinates = Coordinates::Reflection;
            Matrix4 turn = view;
            std::fill_n(turn.m + 12, 3, 0.0F);
            matrix.scale(1, 1, -1);
            matrix *= turn.transpose();
        }
    }
    return {true, unit.isCubic(), coordinates, stage.uvSet, stage.color, stage.alpha, toRaster(matrix)};
}

/// Writes numbers, of which matrices may come row by row, into a uniform from that element on.
template <class Number>
void writeUniform(std::vector<uint32_t>& words, const raster::Variable& uniform, uint32_t firstElement, bool isByRows,
                  const std::vector<Number>& numbers) {
    const size_t size = uniform.wordsPerElement(), side = uniform.rows;
    const bool transposes = isByRows && uniform.columns == side;
    for (size_t i = 0; i < numbers.size() && firstElement + i / size < uniform.count; ++i) {
        const size_t within = i % size;
        const size_t place =
            firstElement * size + i - within + (transposes ? within % side * side + within / side : within);
        const double whole = std::isnan(numbers[i]) ? 0 : std::clamp<double>(numbers[i], INT32_MIN, UINT32_MAX);
        words[uniform.offset + place] = uniform.type == raster::Variable::Type::Float
                                            ? std::bit_cast<uint32_t>(static_cast<float>(numbers[i]))
                                            : static_cast<uint32_t>(static_cast<int64_t>(whole));
    }
}

/// The index among the operation's stored attributes of the one with that meaning.
std::optional<size_t> findStored(const RenderOperation& operation, const formats::AttributeMeaning& meaning) {
    using enum formats::VertexSemantic;
    using Usage = StoredAttribute::Usage;
    constexpr std::array kUvUsages{Usage::Uv0, Usage::Uv1, Usage::Uv2, Usage::Uv3};
    for (size_t i = 0; operation.storedAttributes != nullptr && i < operation.storedAttributes->size(); ++i) {
        const StoredAttribute& stored = (*operation.storedAttributes)[i];
        const bool isUv = meaning.semantic == TextureCoordinates && meaning.index < kUvUsages.size() &&
                          stored.usage == kUvUsages[meaning.index] && stored.components > 2;
        const bool isMeant = isUv || (meaning.semantic == Tangent && stored.usage == Usage::Tangent) ||
                             (meaning.semantic == Binormal && stored.usage == Usage::Binormal);
        if (isMeant && stored.values->size() == operation.vertexData->vertexCount()) return i;
    }
    return std::nullopt;
}

raster::AttributeSource sourceInGeometry(const formats::AttributeMeaning& meaning) {
    using enum formats::VertexSemantic;
    using Kind = raster::AttributeSource::Kind;
    switch (meaning.semantic) {
        case Position: return {Kind::Position};
        case Normal: return {Kind::Normal, 0, meaning.absent};
        case Diffuse: return {Kind::Color};
        case TextureCoordinates: return {Kind::Uv, meaning.index};
        case Tangent:
            return {Kind::Generic};  // Where a glTF model has them.
        // The vertices come already skinned, so each belongs wholly to the first bone.
        case BlendWeights: return {.constant = {1, 0, 0, 0}};
        case BlendIndices: return {.constant = {}};
        default: return {};
    }
}

std::vector<raster::Light::Kind> lightKindsOf(const FixedFunction& state) {
    std::vector<raster::Light::Kind> kinds;
    for (const raster::Light& light : state.lighting.lights) kinds.push_back(light.kind);
    return kinds;
}

}  // namespace

bool needsCompiledProgram(const Pass& pass) {
    const auto isBeyondBuiltIn = [](const TextureUnitState& unit) {
        return unit.isCubic() || unit.settings().environmentMap > EnvironmentMap::Spherical;
    };
    return pass.isProgrammable() || pass.settings().pointSprites ||
           std::ranges::any_of(pass.getTextureUnitStates(), isBeyondBuiltIn);
}

FixedFunction fixedFunctionOf(const Pass& pass, double seconds, const Matrix4& view) {
    FixedFunction state{.pass = &pass.settings(), .lighting = lightingOf(pass.settings(), {})};
    for (const TextureUnitState& unit : pass.getTextureUnitStates())
        state.units.push_back(fixedUnitFor(unit, seconds, view));
    return state;
}

std::shared_ptr<const raster::Geometry> ExtendedGeometries::of(const RenderOperation& operation) {
    Entry& entry = _entries[operation.vertexData.get()];
    if (!entry.source.expired()) return entry.extended;
    auto extended = std::make_shared<raster::Geometry>(*operation.vertexData);
    for (const StoredAttribute& stored : *operation.storedAttributes) extended->attributes.push_back(stored.values);
    entry = {operation.vertexData, std::move(extended)};
    return entry.extended;
}

void ExtendedGeometries::sweep() {
    std::erase_if(_entries, [](const auto& entry) { return entry.second.source.expired(); });
}

PassProgram::PassProgram(const Pass& pass, const FixedFunction& state) : _pass(pass), _lightKinds(lightKindsOf(state)) {
    link(state);
    const raster::Program& program = *_material.program;
    _material.uniforms = program.initialUniforms;
    _material.attributes.resize(program.attributeSlotCount);
    _unitOfSampler.resize(program.samplerCount);
    bindAttributes();
    bindState();
    if (pass.getProgram()) return;
    for (const auto& shader : {pass.settings().vertexProgram, pass.settings().fragmentProgram})
        if (shader) bindParameters(*shader);
}

void PassProgram::link(const FixedFunction& state) {
    if ((_material.program = _pass.getProgram())) return;
    const formats::ProgramData *vertex = _pass.settings().vertexProgram.get(),
                               *fragment = _pass.settings().fragmentProgram.get();
    _generatesVertexShader = vertex == nullptr;
    constexpr const char* kGenerated = "fixed function";
    try {
        _material.program = raster::linkProgram(
            vertex != nullptr ? vertex->source : raster::ShaderSource{state.vertexShader(), kGenerated},
            fragment != nullptr ? fragment->source : raster::ShaderSource{state.fragmentShader(), kGenerated},
            raster::Dialect::Desktop);
    } catch (const raster::ShaderError& error) {
        for (const formats::ProgramData* shader : {fragment, vertex})
            if (shader != nullptr && shader->source.name == error.file()) throw shader->located(error);
        refuse(error.what());
    }
}

void PassProgram::refuse(const std::string& cause) const {
    for (const auto& shader : {_pass.settings().vertexProgram, _pass.settings().fragmentProgram})
        if (shader && !_pass.getProgram()) throw InputError(shader->location, cause);
    throw std::invalid_argument(cause);
}

void PassProgram::bindAttributes() {
    for (const raster::Variable& attribute : _material.program->attributes) {
        const std::optional<formats::AttributeMeaning> meaning = formats::meaningOf(attribute);
        if (!meaning) refuse(fmt::format(R"(a world's meshes have no attribute "{}")", attribute.name));
        _material.attributes[attribute.offset] = sourceInGeometry(*meaning);
        _attributes.emplace_back(attribute.offset, *meaning);
    }
}

void PassProgram::bindState() {
    for (const raster::Variable& uniform : _material.program->uniforms) {
        if (const std::optional<size_t> unit = fixedUnitOf(uniform)) {
            _unitOfSampler[uniform.offset] = *unit;
        } else if (StateReader reader = stateReaderOf(uniform)) {
            _stateReaders.emplace_back(&uniform, std::move(reader));
        } else if (uniform.name.starts_with("gl_")) {
            refuse("a world does not set the uniform " + uniform.name);
        }
    }
}

void PassProgram::bindParameters(const formats::ProgramData& shader) {
    for (const formats::ProgramParameter& parameter : shader.parameters) {
        const raster::Variable* uniform = _material.program->findUniform(parameter.uniform);
        if (uniform == nullptr) continue;
        _omissions.erase(uniform->name);
        std::erase_if(_automatics, [&](const Automatic& earlier) {
            return earlier.uniform == uniform && earlier.firstElement == parameter.firstElement;
        });
        if (uniform->isSampler()) {
            for (size_t i = 0; i < parameter.values.size() && parameter.firstElement + i < uniform->count; ++i)
                _unitOfSampler[uniform->offset + parameter.firstElement + i] =
                    truncated(static_cast<float>(parameter.values[i]));
        } else if (parameter.automatic.empty()) {
            writeUniform(_material.uniforms, *uniform, parameter.firstElement, shader.columnMajorMatrices,
                         parameter.values);
        } else {
            _automatics.push_back(
                {uniform, parameter.firstElement, shader.columnMajorMatrices, autoParameterFor(parameter, *uniform)});
            if (auto omission = omissionOf(parameter)) _omissions[uniform->name] = *std::move(omission);
        }
    }
}

bool PassProgram::fits(const FixedFunction& state) const {
    return !_generatesVertexShader || _lightKinds == lightKindsOf(state);
}

void PassProgram::complete(raster::Draw& draw, const RenderOperation& operation, const FixedFunction& state,
                           const std::vector<raster::TextureUnit>& units, const AutoParamDataSource& source,
                           ExtendedGeometries& geometries) const {
    raster::Material material = _material;
    for (const auto& [slot, meaning] : _attributes) {
        const std::optional<size_t> stored = findStored(operation, meaning);
        if (!stored) continue;
        draw.geometry = geometries.of(operation);
        material.attributes[slot] = {raster::AttributeSource::Kind::Generic,
                                     static_cast<uint8_t>(operation.vertexData->attributes.size() + *stored)};
    }
    // A script's sampler without a texture unit reads black, as in OpenGL.
    const raster::TextureUnit absent{.texture =
                                         _pass.getProgram() ? nullptr : TextureManager::getSingleton().getBlack()};
    for (const size_t unit : _unitOfSampler) material.units.push_back(unit < units.size() ? units[unit] : absent);

    std::vector<float> numbers;
    for (const auto& [uniform, read] : _stateReaders) {
        numbers.assign(size_t{uniform->count} * uniform->wordsPerElement(), 0);
        read(state, draw, numbers);
        writeUniform(material.uniforms, *uniform, 0, /*isByRows=*/false, numbers);
    }
    for (const Automatic& automatic : _automatics) {
        numbers.clear();
        automatic.read({source, _pass, draw}, numbers);
        writeUniform(material.uniforms, *automatic.uniform, automatic.firstElement, automatic.isByRows, numbers);
    }
    if (_pass.getUniformSetter()) {
        GpuProgramParameters parameters(material, units);
        _pass.getUniformSetter()(source, parameters);
    }
    draw.material = std::make_shared<const raster::Material>(std::move(material));
}

}  // namespace dailies::world
