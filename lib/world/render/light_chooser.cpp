#include "dailies/world/render/shared/light_chooser.h"

#include <algorithm>

#include "dailies/world/material/pass.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {

void LightChooser::findInFrustum(const std::vector<Light*>& lights, const Frustum& frustum, uint32_t visibilityMask) {
    _candidates.clear();
    for (const Light* light : lights) {
        if (!light->getVisible() || (light->getVisibilityFlags() & visibilityMask) == 0) continue;
        if (light->isAttached() && !light->isInScene()) continue;
        if (light->getType() == Light::LT_DIRECTIONAL ||
            frustum.isVisible(light->getDerivedPosition(), light->getAttenuationRange())) {
            _candidates.push_back(light);
        }
    }
    std::ranges::sort(_candidates, [](const Light* a, const Light* b) {
        return a->getName() != b->getName() ? a->getName() < b->getName() : a->getId() < b->getId();
    });
}

const LightList& LightChooser::choose(const MovableObject* object, const Pass& pass) {
    const formats::PassData& settings = pass.settings();
    _chosen.clear();
    const bool usesLights = settings.lighting || settings.lightsPerIteration != 0 || pass.isProgrammable();
    if (!usesLights || object == nullptr || !object->isAttached()) return _chosen;

    const Vector3& centre = object->getParentSceneNode()->_getDerivedPosition();
    const float radius = object->getParentSceneNode()->_scaledRadius(object->getBoundingRadius());
    _ranked.clear();
    for (uint32_t i = 0; i < _candidates.size(); ++i) {
        const Light& light = *_candidates[i];
        if (settings.onlyLightKind.value_or(light.getType()) != light.getType()) continue;
        if (!light.isInLightRange(centre, radius)) continue;
        const bool directional = light.getType() == Light::LT_DIRECTIONAL;
        _ranked.emplace_back(directional ? -1 : centre.distanceSquared(light.getDerivedPosition()), i);
    }

    const size_t end = std::min<size_t>(settings.startLight + settings.maxLights, _ranked.size());
    std::ranges::partial_sort(_ranked, _ranked.begin() + static_cast<ptrdiff_t>(end));
    for (size_t i = settings.startLight; i < end; ++i) _chosen.push_back(_candidates[_ranked[i].second]);
    return _chosen;
}

}  // namespace dailies::world
