#include "dailies/world/resources/material_manager.h"

#include <fmt/format.h>

#include <filesystem>

#include "dailies/base/context.h"
#include "dailies/base/internal/text.h"
#include "dailies/base/problems.h"
#include "dailies/world/material/material.h"
#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::world {
namespace {

std::set<std::string> materialScriptsIn(const std::string& folder) {
    std::set<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string& path = entry->path().native();
        if (endsWithIgnoringCase(path, ".material") && entry->is_regular_file(error)) paths.insert(path);
    }
    return paths;
}

}  // namespace

MaterialManager::MaterialManager()
    : _white(create("BaseWhite")),
      _unlitWhite(create("BaseWhiteNoLighting")),
      _scripts([](const std::string& name) { return ResourceGroupManager::getSingleton().findResource(name); }) {
    _unlitWhite->getTechnique(0)->getPass(0)->setLightingEnabled(false);
}

MaterialManager& MaterialManager::getSingleton() { return service<MaterialManager>(); }

MaterialPtr MaterialManager::create(std::string name) {
    MaterialPtr& material = _materials[name];
    return material = std::make_shared<Material>(std::move(name));
}

void MaterialManager::readNewLocations() {
    const std::vector<std::string>& folders = ResourceGroupManager::getSingleton().getResourceLocations();
    while (_locationsRead < folders.size()) {
        for (const std::string& path : materialScriptsIn(folders[_locationsRead++])) {
            try {
                _scripts.addFile(path);
            } catch (const InputError& error) {
                service<Problems>().notice(error.location(), error.cause() + "; its materials are left out");
            }
        }
    }
}

MaterialPtr MaterialManager::getByName(const std::string& name) {
    if (const auto known = _materials.find(name); known != _materials.end()) return known->second;
    readNewLocations();
    const std::optional<formats::MaterialData> data = _scripts.find(name);
    if (!data) return nullptr;
    for (const std::string& sentence : data->leftOut) {
        service<Problems>().notice(data->location, fmt::format("material {}: {}", quote(name), sentence));
    }
    auto material = std::make_shared<Material>(name, *data);
    return _materials[name] = std::move(material);
}

MaterialPtr MaterialManager::getOrWhite(const std::string& name, const Location& askedAt) {
    if (name.empty()) return _white;
    if (MaterialPtr material = getByName(name)) return material;
    if (_reportedUnknown.insert(name).second) {
        service<Problems>().notice(askedAt,
                                   fmt::format("no script defines the material {}, so it is drawn white", quote(name)));
    }
    return _white;
}

}  // namespace dailies::world
