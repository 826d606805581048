#include "dailies/world/material/material.h"

#include <algorithm>

#include "dailies/world/resources/material_manager.h"

namespace dailies::world {

Queue Technique::getQueue() const {
    if (_passes.empty()) return Queue::Solid;
    const formats::PassData& first = _passes.front().settings();
    if (first.sorting == formats::TransparentSorting::Force) return Queue::Transparent;
    const raster::ColorMask& mask = first.colourWrite;
    const bool hidesWhatIsBehind = first.depthWrite && first.depthCheck && (mask.r || mask.g || mask.b || mask.a);
    if (hidesWhatIsBehind || !_passes.front().isTransparent()) return Queue::Solid;
    return first.sorting == formats::TransparentSorting::On ? Queue::Transparent : Queue::Unsorted;
}

Material::Material(std::string name) : _name(std::move(name)) { createTechnique()->createPass(); }

Material::Material(std::string name, const formats::MaterialData& data) : _name(std::move(name)) {
    Technique& technique = _techniques.emplace_back(data.technique);
    for (const formats::MaterialData::Pass& described : data.passes) {
        Pass* pass = technique.createPass(described.settings);
        for (const formats::TextureUnitData& unit : described.units) pass->createTextureUnitState(unit);
    }
}

const Technique& Material::getBestTechnique(const std::string& scheme) const {
    if (_techniques.size() == 1) return _techniques.front();
    auto found = std::ranges::find(_techniques, scheme, &Technique::getSchemeName);
    if (found == _techniques.end()) found = std::ranges::find(_techniques, kDefaultScheme, &Technique::getSchemeName);
    return found != _techniques.end() ? *found : _techniques.front();
}

MaterialPtr Material::clone(std::string name) const {
    MaterialPtr copy = MaterialManager::getSingleton().create(std::move(name));
    copy->_techniques = _techniques;
    return copy;
}

}  // namespace dailies::world
