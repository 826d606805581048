#include "dailies/world/pbr/internal/pbr_inputs.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <utility>
#include <vector>

#include "dailies/formats/model/model_material.h"
#include "dailies/raster/program.h"
#include "dailies/render/canvas.h"
#include "dailies/world/render/auto_param_data_source.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

using cocos2d::Vec3;
using raster::Float3;

void setNumber(raster::Material& material, std::string_view name, float value) {
    setUniform(material, name, {&value, 1});
}

Float3 linearOf(const ColourValue& colour, float factor = 1) {
    return {factor * formats::decodeSrgb(colour.r), factor * formats::decodeSrgb(colour.g),
            factor * formats::decodeSrgb(colour.b)};
}

bool shines(const Light* light) { return light->getIntensity() != Float3{}; }

void setTransforms(raster::Material& material, const AutoParamDataSource& source) {
    const Matrix4 modelView = source.getWorldViewMatrix();
    setUniform(material, "dailies.modelView", modelView.m);
    setUniform(material, "dailies.projection", source.getProjectionMatrix().m);
    setNumber(material, "dailies.perspective", source.getCurrentCamera().getProjectionType() == PT_PERSPECTIVE ? 1 : 0);

    Vec3 x(modelView.m), y(modelView.m + 4), z(modelView.m + 8);
    const float scale = (x.length() + y.length() + z.length()) / 3;
    for (Vec3* axis : {&x, &y, &z}) *axis *= scale > 0 ? 1 / scale : 0;
    // The cofactors do for the inverse transpose, and a flattened model has them too.
    const float handedness = math::cross(x, y).dot(z) < 0 ? -1 : 1;
    const Vec3 a = math::cross(y, z) * handedness, b = math::cross(z, x) * handedness,
               c = math::cross(x, y) * handedness;
    setUniform(material, "dailies.normalMatrix", std::array{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z});
    setNumber(material, "dailies.handedness", handedness);
    setNumber(material, "dailies.scale", scale);
}

/// In a world with OGRE's lights, the environment is as bright as the ambient light on the other materials. In any
/// other it is at full strength, unless the ambient light is darker than the usual one.
Float3 environmentOf(const AutoParamDataSource& source) {
    constexpr float kUsualAmbient = 0.4F;
    const ColourValue& ambient = source.getAmbientLightColour();
    const std::vector<Light*>& lights = source.getCurrentCamera().getSceneManager()->getLights();
    if (std::ranges::any_of(lights, [](const Light* light) { return !light->getIntensity(); }))
        return linearOf(ambient);
    Float3 tint = toFloat3(ambient);
    for (float& channel : tint) channel = std::min(channel / kUsualAmbient, 1.0F);
    return tint;
}

/// The four vectors that punctual.glsl describes.
std::array<float, 16> vectorsOf(const Light& light, const Matrix4& view) {
    const raster::Light seen = light._inEyeSpace(view);
    const bool isDirectional = seen.kind == Light::LT_DIRECTIONAL;
    const Float3 place = isDirectional ? toFloat3(-toVector(seen.direction)) : seen.position;

    // One of OGRE's lights makes a white surface that faces it as bright as its own colour.
    const Float3 intensity = light.getIntensity().value_or(linearOf(light.getDiffuseColour(), math::kPi));
    const bool obeysInverseSquare = light.getIntensity() && !isDirectional;
    const Float3 attenuation = obeysInverseSquare ? Float3{0, 0, 1} : seen.attenuation;
    const float inverseRange = obeysInverseSquare ? 1 / light.getAttenuationRange() : 0;

    float coneScale = 0, coneOffset = 1;
    if (seen.kind == Light::LT_SPOTLIGHT) {
        const float outer = math::cos(light.getSpotlightOuterAngle().valueRadians() / 2);
        coneScale = 1 / std::max(math::cos(light.getSpotlightInnerAngle().valueRadians() / 2) - outer, 0.001F);
        coneOffset = -outer * coneScale;
    }
    const Vec3 axis = toVector(seen.direction) * coneScale;
    // clang-format off
    return {place[0], place[1], place[2], isDirectional ? 0.0F : 1.0F,
            intensity[0], intensity[1], intensity[2], inverseRange * inverseRange,
            axis.x, axis.y, axis.z, coneOffset,
            attenuation[0], attenuation[1], attenuation[2], 0};
    // clang-format on
}

void setLights(raster::Material& material, const AutoParamDataSource& source) {
    std::vector<float> numbers;
    for (const Light* light : source.getLights())
        if (shines(light)) std::ranges::copy(vectorsOf(*light, source.getViewMatrix()), std::back_inserter(numbers));
    setUniform(material, "dailies.lights", numbers);
    setNumber(material, "dailies.lightCount", static_cast<float>(std::ranges::count_if(source.getLights(), shines)));
}

void setBackdrop(raster::Material& material, const AutoParamDataSource& source) {
    const Viewport& viewport = source.getCurrentViewport();
    const TexturePtr& texture = source._getBackdrop().take(viewport.getTarget()->_getCanvas());
    setSampler(material, "backdrop", {.texture = texture, .sampler = {.mip = raster::MipFilter::Linear}});

    const auto share = [](int pixels, int side) { return static_cast<float>(pixels) / static_cast<float>(side); };
    const raster::PixelRect area = source.getCurrentCamera()._pictureIn(viewport._getPixels());
    const float halfWidth = share(area.width, 2 * texture->width()),
                halfHeight = share(area.height, 2 * texture->height());
    setUniform(material, "dailies.backdropWindow",
               std::array{halfWidth, halfHeight, share(area.x, texture->width()) + halfWidth,
                          share(area.y, texture->height()) + halfHeight});
    const bool isClear = (viewport.getClearBuffers() & FBT_COLOUR) != 0 && viewport.getBackgroundColour().a < 1;
    setNumber(material, "dailies.backdropFill", isClear ? 1 : 0);
}

}  // namespace

void setUniform(raster::Material& material, std::string_view name, std::span<const float> values) {
    const raster::Variable* uniform = material.program->findUniform(name);
    if (uniform == nullptr || values.empty()) return;
    const size_t count = std::min<size_t>(values.size(), size_t{uniform->count} * uniform->wordsPerElement());
    std::memcpy(&material.uniforms[uniform->offset], values.data(), count * sizeof(float));
}

void setSampler(raster::Material& material, std::string_view name, raster::TextureUnit unit) {
    if (const raster::Variable* sampler = material.program->findUniform(name))
        material.units[sampler->offset] = std::move(unit);
}

bool hasPunctualLights(const AutoParamDataSource& source) { return std::ranges::any_of(source.getLights(), shines); }

void setSituation(raster::Material& material, const AutoParamDataSource& source) {
    setTransforms(material, source);
    setUniform(material, "dailies.environment", environmentOf(source));
    if (hasPunctualLights(source)) setLights(material, source);
    if (const std::optional<raster::Fog>& fog = source.getFog()) {
        setUniform(material, "dailies.fogColor", fog->color);
        setUniform(material, "dailies.fogStartEndDensity", std::array{fog->start, fog->end, fog->density});
    }
    if (material.program->findUniform("backdrop") != nullptr) setBackdrop(material, source);
}

}  // namespace dailies::world
