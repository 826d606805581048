#include "dailies/world/render/render_system.h"

#include <algorithm>

#include "dailies/render/canvas.h"
#include "dailies/world/material/material.h"
#include "dailies/world/render/gpu_program_parameters.h"
#include "dailies/world/render/internal/pass_translation.h"
#include "dailies/world/render/render_target.h"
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

std::shared_ptr<const raster::Material> programMaterialOf(const Pass& pass, const raster::Material& fixedFunction,
                                                          const AutoParamDataSource& source) {
    GpuProgramParameters parameters(pass.getProgram(), fixedFunction.units, source);
    if (pass.getUniformSetter()) pass.getUniformSetter()(source, parameters);
    return std::make_shared<const raster::Material>(std::move(parameters).toMaterial());
}

bool isMirror(const Matrix4& transform) {
    return math::cross(Vector3(transform.m), Vector3(transform.m + 4)).dot(Vector3(transform.m + 8)) < 0;
}

raster::Cull mirrored(raster::Cull cull) {
    using Cull = raster::Cull;
    return cull == Cull::Clockwise ? Cull::Anticlockwise : cull == Cull::Anticlockwise ? Cull::Clockwise : cull;
}

}  // namespace

void RenderSystem::_beginViewport(const AutoParamDataSource& parameters) {
    const Viewport& viewport = parameters.getCurrentViewport();
    const Camera& camera = parameters.getCurrentCamera();
    _canvas = &viewport.getTarget()->_getCanvas();
    _forgetPasses();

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

void RenderSystem::_render(const RenderOperation& operation, const RenderablePass& queued,
                           const AutoParamDataSource& parameters) {
    const Pass& pass = *queued.pass;
    PreparedPass& prepared = prepare(pass, parameters);
    if (pass.settings().lighting && !pass.getProgram() && !pass.getShading()) light(pass, prepared, parameters);
    raster::Draw draw{.geometry = operation.vertexData,
                      .topology = operation.operationType,
                      .first = operation.indexData.indexStart,
                      .primitiveCount = operation.indexData.primitiveCount,
                      .modelView = toRaster(parameters.getWorldViewMatrix()),
                      .projection = toRaster(parameters.getProjectionMatrix()),
                      .material = pass.getShading()   ? pass.getShading()(parameters)
                                  : pass.getProgram() ? programMaterialOf(pass, *prepared.material, parameters)
                                                      : prepared.material,
                      .state = prepared.state};
    if (isMirror(parameters.getWorldMatrix())) draw.state.cull = mirrored(draw.state.cull);

    const Renderable::Origin origin = queued.renderable->getOrigin();
    _canvas->setIssuer({origin.id, origin.object != nullptr ? queued.queue : Queue::Bounds, queued.squaredDepth});
    _canvas->draw(std::move(draw), {queued.group, queued.priority, origin.part, queued.passIndex,
                                    queued.renderable->getMaterial()->getName()});
}

}  // namespace dailies::world
