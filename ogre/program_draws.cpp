#include "program_draws.h"

#include <fmt/core.h>

#include <bit>

#include "buffers.h"
#include "clip_planes.h"
#include "dailies/gl/shared/texture.h"
#include "dailies/raster/glsl.h"
#include "refusal.h"

namespace dailies::ogre {
namespace {

/// A uniform among the parameters of one of the two shaders.
struct Parameter {
    const BoundShader* owner = nullptr;
    const Ogre::GpuConstantDefinition* definition = nullptr;

    static Parameter find(const std::string& name, const Pipeline& pipeline) {
        for (const BoundShader* bound : {&pipeline.vertex, &pipeline.fragment}) {
            if (!bound->shader || !bound->parameters || !bound->parameters->hasNamedParameters()) continue;
            const Ogre::GpuConstantDefinitionMap& definitions = bound->parameters->getConstantDefinitions().map;
            if (const auto found = definitions.find(name); found != definitions.end()) return {bound, &found->second};
        }
        return {};
    }

    uint32_t word(size_t index) const {
        if (!definition || index >= definition->elementSize * definition->arraySize) return 0;
        const size_t place = definition->physicalIndex + index;
        if (definition->isFloat()) return std::bit_cast<uint32_t>(*owner->parameters->getFloatPointer(place));
        return *owner->parameters->getIntPointer(place);
    }
};

void setFromParameters(raster::Material& material, const raster::Variable& uniform, const Pipeline& pipeline) {
    const Parameter parameter = Parameter::find(uniform.name, pipeline);
    const size_t size = uniform.wordsPerElement();
    if (uniform.isSampler()) {
        const int faceCount = uniform.type == raster::Variable::Type::SamplerCube ? 6 : 1;
        for (size_t i = 0; i < uniform.count; ++i) {
            const size_t unit = world::fixedUnitOf(uniform).value_or(parameter.word(i));
            const bool isBound = unit < pipeline.units.size() && pipeline.units[unit].texture;
            material.units[uniform.offset + i] =
                isBound ? Pipeline::stageOf(pipeline.units[unit]) : gl::incompleteUnit(faceCount);
        }
        return;
    }
    const bool isByRows = uniform.columns > 1 && parameter.owner && parameter.owner->shader->hasColumnMajorMatrices();
    for (size_t i = 0; i < size * uniform.count; ++i) {
        const size_t row = i % uniform.rows, column = i % size / uniform.rows;
        material.uniforms[uniform.offset + i] =
            parameter.word(isByRows ? i - i % size + row * uniform.columns + column : i);
    }
}

}  // namespace

ProgramDraws::Linked ProgramDraws::link(const Key& key) {
    const auto sourceOf = [](const Text& text) {
        return text.first ? *text.first : raster::ShaderSource{text.second, "fixed function"};
    };
    const auto& [vertex, fragmentText, clipPlaneCount] = key;
    raster::ShaderSource fragment = sourceOf(fragmentText);
    fragment.text = withClipPlanes(std::move(fragment.text), clipPlaneCount);
    Linked linked{raster::linkProgram(sourceOf(vertex), fragment, raster::Dialect::Desktop)};
    for (const raster::Variable& attribute : linked.program->attributes) {
        const std::optional<formats::AttributeMeaning> meaning = formats::meaningOf(attribute);
        if (!meaning) refuse(fmt::format(R"(the attribute "{}", which is not one of OGRE's names)", attribute.name));
        linked.attributes.push_back(*meaning);
    }
    for (const raster::Variable& uniform : linked.program->uniforms) {
        if (!linked.stateReaders.emplace_back(world::stateReaderOf(uniform)) && uniform.name.starts_with("gl_"))
            refuse("the uniform " + uniform.name);
    }
    return linked;
}

const ProgramDraws::Linked& ProgramDraws::linkedFor(const Pipeline& pipeline) {
    if (_current) return *_current;
    _fixedFunction = pipeline.fixedFunction();
    const auto textOf = [&](const BoundShader& bound, auto generate) {
        return bound.shader ? Text{bound.shader->text(), {}} : Text{nullptr, (_fixedFunction.*generate)()};
    };
    const Key key{textOf(pipeline.vertex, &world::FixedFunction::vertexShader),
                  textOf(pipeline.fragment, &world::FixedFunction::fragmentShader), pipeline.clipPlanes.size()};
    auto found = _linked.find(key);
    if (found == _linked.end()) found = _linked.emplace(key, link(key)).first;
    return *(_current = &found->second);
}

void ProgramDraws::complete(raster::Draw& draw, const Ogre::RenderOperation& operation, const Pipeline& pipeline) {
    const Linked& linked = linkedFor(pipeline);
    const raster::Program& program = *linked.program;
    raster::Material material{.units = std::vector<raster::TextureUnit>(program.samplerCount),
                              .program = linked.program,
                              .uniforms = program.initialUniforms,
                              .attributes = std::vector<raster::AttributeSource>(program.attributeSlotCount)};

    std::vector<const Ogre::VertexElement*> elements;
    for (size_t i = 0; i < program.attributes.size(); ++i) {
        const formats::AttributeMeaning& attribute = linked.attributes[i];
        raster::AttributeSource& source = material.attributes[program.attributes[i].offset];
        source.constant = attribute.absent;
        const auto semantic = static_cast<Ogre::VertexElementSemantic>(attribute.semantic);
        if (const Ogre::VertexElement* element = findElement(operation, semantic, attribute.index)) {
            source = {raster::AttributeSource::Kind::Generic, static_cast<uint8_t>(elements.size())};
            elements.push_back(element);
        }
    }
    draw.geometry = assemble(operation, elements);

    std::vector<float> numbers;
    for (size_t i = 0; i < program.uniforms.size(); ++i) {
        const raster::Variable& uniform = program.uniforms[i];
        if (!linked.stateReaders[i] && uniform.name != kClipPlanesUniform) {
            setFromParameters(material, uniform, pipeline);
            continue;
        }
        numbers.assign(size_t{uniform.count} * uniform.wordsPerElement(), 0);
        if (linked.stateReaders[i])
            linked.stateReaders[i](_fixedFunction, draw, numbers);
        else
            readClipPlanes(pipeline, draw.state.viewport, numbers);
        std::ranges::transform(numbers, &material.uniforms[uniform.offset], std::bit_cast<uint32_t, float>);
    }
    draw.material = std::make_shared<const raster::Material>(std::move(material));
}

}  // namespace dailies::ogre
