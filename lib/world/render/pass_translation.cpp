#include "dailies/world/render/shared/pass_translation.h"

namespace dailies::world {
namespace {

raster::BlendFactor onOpaqueTarget(raster::BlendFactor factor) {
    using Factor = raster::BlendFactor;
    return factor == Factor::DestAlpha ? Factor::One : factor == Factor::OneMinusDestAlpha ? Factor::Zero : factor;
}

/// OpenGL lets the vertex colour replace ambient and diffuse together, or else a single colour.
void replaceTrackedColours(raster::Lighting& lighting) {
    raster::Lighting::Tracking& tracking = lighting.tracking;
    tracking.specular = tracking.specular && !tracking.ambient && !tracking.diffuse;
    tracking.emissive = tracking.emissive && !tracking.ambient && !tracking.diffuse && !tracking.specular;
    if (tracking.ambient) lighting.ambient.fill(1);
    if (tracking.diffuse) lighting.diffuse.fill(1);
    if (tracking.specular) lighting.specular.fill(1);
    if (tracking.emissive) lighting.emissive.fill(1);
}

}  // namespace

raster::State stateOf(const formats::PassData& pass, raster::State state, bool targetHasAlpha) {
    state.cull = pass.culling;
    state.polygonMode = pass.polygonMode;
    state.lineWidth = pass.lineWidth;
    state.pointSize = pass.pointSize;
    state.pointSprites = pass.pointSprites;
    state.alphaTest = pass.alphaRejection;
    if (pass.depthCheck) state.depth = {pass.depthFunction, pass.depthWrite, -pass.depthBias, -pass.depthBiasSlope};
    state.blend = pass.blend;
    if (!targetHasAlpha)
        for (raster::BlendRule* rule : {&state.blend.color, &state.blend.alpha})
            *rule = {onOpaqueTarget(rule->source), onOpaqueTarget(rule->dest), rule->equation};
    const raster::ColorMask outer = state.colorMask, own = pass.colourWrite;
    state.colorMask = {outer.r && own.r, outer.g && own.g, outer.b && own.b, outer.a && own.a};
    return state;
}

raster::Lighting lightingOf(const formats::PassData& pass, const raster::Float3& ambientLight) {
    raster::Lighting lighting{.ambientLight = ambientLight,
                              .ambient = pass.ambient,
                              .diffuse = pass.diffuse,
                              .specular = pass.specular,
                              .emissive = pass.emissive,
                              .shininess = pass.shininess,
                              .tracking = pass.tracking,
                              .twoSided = pass.twoSidedLighting};
    if (!pass.trackingMultiplies) replaceTrackedColours(lighting);
    return lighting;
}

}  // namespace dailies::world
