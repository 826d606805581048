#include "dailies/nodes/models/internal/scene_lighting.h"

#include <algorithm>
#include <tuple>

#include "dailies/nodes/models/light.h"

namespace dailies {
namespace {

using cocos2d::LightType;

raster::Float3 toFloat3(const cocos2d::Vec3& vector) { return {vector.x, vector.y, vector.z}; }

raster::Float3 radianceOf(const cocos2d::BaseLight& light) {
    const cocos2d::Color4F color(light.getDisplayedColor());
    return toFloat3(cocos2d::Vec3(color.r, color.g, color.b) * light.getIntensity());
}

raster::Light placedLight(const cocos2d::BaseLight& node) {
    const cocos2d::Mat4 world = node.getNodeToWorldTransform();
    cocos2d::Vec3 position, direction;
    world.getTranslation(&position);
    world.getForwardVector(&direction);
    raster::Light light{
        .position = toFloat3(position), .direction = toFloat3(direction.getNormalized()), .diffuse = radianceOf(node)};

    const auto inverse = [](float range) { return 1 / std::max(std::abs(range), MATH_EPSILON); };
    if (const auto* point = dynamic_cast<const cocos2d::PointLight*>(&node)) {
        light.kind = raster::Light::Kind::Point;
        light.inverseRange = inverse(point->getRange());
    } else if (const auto* spot = dynamic_cast<const cocos2d::SpotLight*>(&node)) {
        light.kind = raster::Light::Kind::Spot;
        light.inverseRange = inverse(spot->getRange());
        light.cosInner = spot->getCosInnerAngle();
        light.cosOuter = spot->getCosOuterAngle();
    }
    return light;
}

bool shineAlike(const raster::Lighting& a, const raster::Lighting& b) {
    const auto fields = [](const raster::Light& light) {
        return std::tie(light.kind, light.position, light.direction, light.diffuse, light.inverseRange, light.cosInner,
                        light.cosOuter);
    };
    return a.ambientLight == b.ambientLight && std::ranges::equal(a.lights, b.lights, {}, fields, fields);
}

}  // namespace

std::shared_ptr<const raster::Lighting> SceneLighting::gather(const std::vector<cocos2d::BaseLight*>& lights,
                                                              unsigned mask) {
    _scratch.ambientLight = {};
    _scratch.lights.clear();
    unsigned typesSeen = 0;
    for (const cocos2d::BaseLight* light : lights) {
        if (!light->isEnabled() || (static_cast<unsigned>(light->getLightFlag()) & mask) == 0) continue;
        const unsigned type = 1U << static_cast<unsigned>(light->getLightType());
        if (light->getLightType() == LightType::AMBIENT)
            std::ranges::transform(_scratch.ambientLight, radianceOf(*light), _scratch.ambientLight.begin(),
                                   std::plus());
        else if ((typesSeen & type) == 0)
            _scratch.lights.push_back(placedLight(*light));
        typesSeen |= type;
    }
    if (typesSeen == 0) return nullptr;
    if (!_latest || !shineAlike(*_latest, _scratch)) _latest = std::make_shared<raster::Lighting>(_scratch);
    return _latest;
}

}  // namespace dailies
