#include "dailies/world/render/render_system.h"

#include <algorithm>
#include <optional>

#include "dailies/render/canvas.h"
#include "dailies/world/material/material.h"
#include "dailies/world/programs/shared/pass_program.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/render/shared/pass_translation.h"
#include "dailies/world/scene/camera.h"

namespace dailies::world {
namespace {

raster::Material unlitMaterialOf(const Pass& pass, const AutoParamDataSource& parameters) {
    const formats::PassData& settings = pass.settings();
    raster::Material material{.tint = settings.tint,
                              .flat = settings.flatShading,
                              .fog = settings.fogOverride ? settings.fog : parameters.getFog()};
    for (const TextureUnitState& unit : pass.getTextureUnitStates()) {
        material.units.push_back(unit._stageAt(parameters.getTime()));
    }
    return material;
}

/// OpenGL reads zeros for a set of texture coordinates that a mesh lacks, where the rasterizer would read the first
/// set.
std::shared_ptr<const raster::Material> withMissingUvsAtZero(const std::shared_ptr<const raster::Material>& material,
                                                             const raster::Geometry& geometry) {
    const auto isMissing = [&](const raster::TextureUnit& unit) {
        return unit.coordinates == raster::TextureUnit::Coordinates::FromVertex && unit.uvSet > 0 &&
               !geometry.hasFurtherUvs(unit.uvSet);
    };
    if (std::ranges::none_of(material->units, isMissing)) return material;
    auto changed = std::make_shared<raster::Material>(*material);
    for (raster::TextureUnit& unit : changed->units)
        if (isMissing(unit)) unit.transform = {0, 0, unit.transform[2], 0, 0, unit.transform[5]};
    return changed;
}

bool isMirror(const Matrix4& transform) {
    return math::cross(Vector3(transform.m), Vector3(transform.m + 4)).dot(Vector3(transform.m + 8)) < 0;
}

raster::Cull mirrored(raster::Cull cull) {
    using Cull = raster::Cull;
    return cull == Cull::Clockwise ? Cull::Anticlockwise : cull == Cull::Anticlockwise ? Cull::Clockwise : cull;
}

}  // namespace

struct RenderSystem::Compiled {
    FixedFunction state;
    std::optional<PassProgram> program;
};

RenderSystem::RenderSystem() : _geometries(std::make_unique<ExtendedGeometries>()) {}

RenderSystem::~RenderSystem() = default;

void RenderSystem::_beginViewport(const AutoParamDataSource& parameters) {
    const Viewport& viewport = parameters.getCurrentViewport();
    const Camera& camera = parameters.getCurrentCamera();
    _canvas = &viewport.getTarget()->_getCanvas();
    _forgetPasses();
    _geometries->sweep();

    const raster::PixelRect pixels = viewport._getPixels();
    const raster::PixelRect whole{0, 0, _canvas->target().width, _canvas->target().height};
    _viewportState = viewport.getTarget()->_getBaseState();
    _viewportState.viewport = camera._pictureIn(pixels);
    if (pixels != whole) _viewportState.scissor = overlapOf(pixels, _viewportState.scissor.value_or(whole));
    _canvas->beginPass(camera.getId(), camera.getName(), toRaster(parameters.getViewProjectionMatrix()),
                       _viewportState.viewport);

    raster::Clear clear{.scissor = _viewportState.scissor};
    if ((viewport.getClearBuffers() & FBT_COLOUR) != 0) clear.color = toRaster(viewport.getBackgroundColour());
    if ((viewport.getClearBuffers() & FBT_DEPTH) != 0) clear.depth = 1.0F;
    if (clear.color || clear.depth) _canvas->clear(clear);
}

RenderSystem::PreparedPass& RenderSystem::prepare(const Pass& pass, const AutoParamDataSource& parameters) {
    PreparedPass& prepared = _prepared[&pass];
    if (!prepared.material) {
        prepared.state = stateOf(pass.settings(), _viewportState, /*targetHasAlpha=*/false);
        if (pass.settings().polygonModeOverrideable)
            prepared.state.polygonMode =
                std::max(prepared.state.polygonMode, parameters.getCurrentCamera().getPolygonMode());
        prepared.material = std::make_shared<const raster::Material>(unlitMaterialOf(pass, parameters));
        if (needsCompiledProgram(pass)) {
            FixedFunction state = fixedFunctionOf(pass, parameters.getTime(), parameters.getViewMatrix());
            state.lighting.ambientLight = toFloat3(parameters.getAmbientLightColour());
            state.hasFog = prepared.material->fog.has_value();
            if (state.hasFog) state.fog = *prepared.material->fog;
            prepared.compiled = std::make_shared<Compiled>(Compiled{std::move(state)});
        }
    }
    return prepared;
}

void RenderSystem::light(const Pass& pass, PreparedPass& prepared, const AutoParamDataSource& parameters) {
    // Lights only add up, so objects that have the same ones in any order can share.
    _orderedLights = parameters.getLights();
    std::ranges::sort(_orderedLights, {}, &Light::getId);
    if (prepared.material->lighting && prepared.lights == _orderedLights) return;
    prepared.lights = _orderedLights;
    auto lit = std::make_shared<raster::Material>(*prepared.material);
    raster::Lighting lighting = lightingOf(pass.settings(), toFloat3(parameters.getAmbientLightColour()));
    lighting.lights.reserve(prepared.lights.size());
    for (const Light* light : prepared.lights)
        lighting.lights.push_back(light->_inEyeSpace(parameters.getViewMatrix()));
    lit->lighting = std::make_shared<const raster::Lighting>(std::move(lighting));
    prepared.material = std::move(lit);
}

void RenderSystem::completeCompiled(raster::Draw& draw, const RenderOperation& operation, const Pass& pass,
                                    PreparedPass& prepared, const AutoParamDataSource& parameters) {
    auto& [state, program] = *prepared.compiled;
    if (!program || prepared.lights != parameters.getLights()) {
        prepared.lights = parameters.getLights();
        state.lighting.lights.clear();
        for (size_t i = 0; i < std::min(prepared.lights.size(), FixedFunction::kMaxLights); ++i)
            state.lighting.lights.push_back(prepared.lights[i]->_inEyeSpace(parameters.getViewMatrix()));
        if (!program || !program->fits(state)) program.emplace(pass, state);
    }
    program->complete(draw, operation, state, prepared.material->units, parameters, *_geometries);
}

void RenderSystem::_render(const RenderOperation& operation, const RenderablePass& queued,
                           const AutoParamDataSource& parameters) {
    const Pass& pass = *queued.pass;
    PreparedPass& prepared = prepare(pass, parameters);
    raster::Draw draw{.geometry = operation.vertexData,
                      .topology = operation.operationType,
                      .first = operation.indexData.indexStart,
                      .primitiveCount = operation.indexData.primitiveCount,
                      .modelView = toRaster(parameters.getWorldViewMatrix()),
                      .projection = toRaster(parameters.getProjectionMatrix()),
                      .state = prepared.state};
    if (pass.getShading()) {
        draw.material = pass.getShading()(parameters);
    } else if (prepared.compiled) {
        completeCompiled(draw, operation, pass, prepared, parameters);
    } else {
        if (pass.settings().lighting) light(pass, prepared, parameters);
        draw.material = draw.geometry ? withMissingUvsAtZero(prepared.material, *draw.geometry) : prepared.material;
    }
    if (isMirror(parameters.getWorldMatrix())) draw.state.cull = mirrored(draw.state.cull);

    const Renderable::Origin origin = queued.renderable->getOrigin();
    _canvas->setIssuer({origin.id, origin.object != nullptr ? queued.queue : Queue::Bounds, queued.squaredDepth});
    _canvas->draw(std::move(draw), {queued.group, queued.priority, origin.part, queued.passIndex,
                                    queued.renderable->getMaterial()->getName()});
}

}  // namespace dailies::world
