#include "dailies/world/loading/internal/model_objects.h"

#include <algorithm>
#include <cmath>

#include "dailies/world/material/pass.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/light.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {
namespace {

using formats::ModelMaterial;

void shadeByFixedFunction(Pass& pass, const ModelMaterial& material, const VertexTraits& vertices) {
    raster::Float4 colour = material.baseColor;
    if (material.alphaMode == ModelMaterial::AlphaMode::Opaque) colour[3] = 1;
    formats::PassData& settings = pass.settings();
    settings.lighting = !material.unlit && vertices.hasNormals;
    settings.ambient = {colour[0], colour[1], colour[2]};
    settings.diffuse = colour;
    settings.specular = material.specular;
    settings.emissive = material.emissive;
    settings.shininess = material.shininess;
    settings.tracking = {.ambient = vertices.hasColors, .diffuse = vertices.hasColors};
    settings.trackingMultiplies = true;
    settings.twoSidedLighting = material.doubleSided;
    if (!settings.lighting) settings.tint = colour;

    if (const std::optional<formats::ModelTexture>& texture = material.texture) {
        formats::TextureUnitData unit;
        unit.stage = {.texture = texture->image,
                      .sampler = texture->sampler,
                      .uvSet = texture->uvSet,
                      .transform = texture->transform};
        pass.createTextureUnitState(std::move(unit));
    }
}

}  // namespace

void setPose(SceneNode& node, const formats::Pose& pose) {
    node.setPosition(toVector(pose.translation));
    node.setOrientation(toQuaternion(pose.rotation));
    node.setScale(toVector(pose.scale));
}

void configure(Camera& camera, const formats::ModelCamera& described) {
    std::optional<float> aspectRatio = described.aspectRatio;
    if (described.orthographic) {
        camera.setProjectionType(PT_ORTHOGRAPHIC);
        camera.setOrthoWindowHeight(2 * described.halfHeight);
        aspectRatio = std::abs(described.halfWidth / described.halfHeight);
    } else {
        camera.setFOVy(Radian(described.fovY));
    }
    if (aspectRatio > 0) {
        camera.setAspectRatio(*aspectRatio);
        camera.setLetterboxed(true);
    }
    camera.setNearClipDistance(described.nearPlane);
    camera.setFarClipDistance(described.farPlane.value_or(0));
}

void configure(Light& light, const formats::ModelLight& described) {
    using Kind = formats::ModelLight::Kind;
    constexpr float kFaintest = 1e-6F, kEverywhere = 1e18F;
    light.setIntensity(toFloat3(toVector(described.color) * described.intensity));

    // The fixed function has no exposure, so for it one lux and anything brighter count as full light.
    raster::Float3 colour = described.color;
    std::ranges::transform(colour, colour.begin(), formats::encodeSrgb);
    if (described.kind == Kind::Directional) {
        light.setType(Light::LT_DIRECTIONAL);
        colour = toFloat3(toVector(colour) * std::min(described.intensity, 1.0F));
    } else {
        light.setType(described.kind == Kind::Spot ? Light::LT_SPOTLIGHT : Light::LT_POINT);
        light.setAttenuation(described.range.value_or(kEverywhere), 1, 0, 1 / std::max(described.intensity, kFaintest));
        light.setSpotlightRange(Radian(2 * described.innerAngle), Radian(2 * described.outerAngle));
    }
    light.setDiffuseColour(toColour(colour));
    light.setSpecularColour(light.getDiffuseColour());
}

void configure(Pass& pass, const ModelMaterial& described, const VertexTraits& vertices) {
    pass = Pass();
    formats::PassData& settings = pass.settings();
    settings.pointSize = described.pointSize;
    settings.culling = described.doubleSided ? raster::Cull::None : raster::Cull::Clockwise;
    if (described.alphaMode == ModelMaterial::AlphaMode::Blend) {
        settings.blend.color = formats::blendRuleOf(formats::SceneBlend::AlphaBlend);
        settings.blend.alpha = {raster::BlendFactor::One, raster::BlendFactor::OneMinusSourceAlpha};
        settings.depthWrite = false;
    }
    described.pbr ? shadePhysically(pass, described, vertices) : shadeByFixedFunction(pass, described, vertices);
}

}  // namespace dailies::world
