#include "dailies/world/material/pass.h"

#include <fmt/format.h>

#include <stdexcept>

namespace dailies::world {

void Pass::setVertexColourTracking(int colours) {
    _settings.tracking = {.ambient = (colours & TVC_AMBIENT) != 0,
                          .diffuse = (colours & TVC_DIFFUSE) != 0,
                          .specular = (colours & TVC_SPECULAR) != 0,
                          .emissive = (colours & TVC_EMISSIVE) != 0};
}

void Pass::setSceneBlending(formats::SceneBlend type) {
    const raster::BlendRule rule = formats::blendRuleOf(type);
    setSceneBlending(rule.source, rule.dest);
}

void Pass::setSceneBlending(raster::BlendFactor source, raster::BlendFactor dest) {
    for (raster::BlendRule* rule : {&_settings.blend.color, &_settings.blend.alpha})
        *rule = {source, dest, rule->equation};
}

bool Pass::isTransparent() const {
    using Factor = raster::BlendFactor;
    const raster::BlendRule& rule = _settings.blend.color;
    return rule.dest != Factor::Zero || rule.source == Factor::DestColor || rule.source == Factor::OneMinusDestColor ||
           rule.source == Factor::DestAlpha || rule.source == Factor::OneMinusDestAlpha;
}

void Pass::setDepthBias(float constant, float slopeScale) {
    _settings.depthBias = constant;
    _settings.depthBiasSlope = slopeScale;
}

void Pass::setAlphaRejectSettings(raster::Compare keep, uint8_t value) {
    _settings.alphaRejection = {keep, static_cast<float>(value) / 255};
}

void Pass::setFog(bool overrideScene, const std::optional<raster::Fog>& fog) {
    _settings.fogOverride = overrideScene;
    _settings.fog = fog;
}

void Pass::setProgram(std::shared_ptr<const raster::Program> program, UniformSetter setUniforms) {
    _program = std::move(program);
    _setUniforms = std::move(setUniforms);
}

TextureUnitState* Pass::createTextureUnitState(formats::TextureUnitData data) {
    if (_units.size() == _settings.maxTextureUnits()) {
        throw std::invalid_argument(fmt::format("a pass has at most {} texture units", _settings.maxTextureUnits()));
    }
    return &_units.emplace_back(std::move(data));
}

TextureUnitState* Pass::createTextureUnitState(const std::string& textureName, uint8_t coordSet) {
    formats::TextureUnitData data;
    data.frames = {textureName};
    data.stage.uvSet = coordSet;
    return createTextureUnitState(std::move(data));
}

}  // namespace dailies::world
