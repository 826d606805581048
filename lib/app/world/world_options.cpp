#include "dailies/app/world/internal/world_options.h"

#include <filesystem>

#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::app {

void WorldOptions::set(const SceneOptions& options) {
    *this = {.choices = {options.animation, options.variant}, .presentation = {.camera = options.camera}};
    if (options.transparency) {
        const bool sorted = options.transparency == SceneOptions::Transparency::Sorted;
        transparency = sorted ? world::Transparency::Sorted : world::Transparency::Grouped;
    }
    if (options.radians.value_or(false)) angles = formats::DotSceneAngles::Radians;
    if (const auto& colour = options.background) {
        presentation.background = cocos2d::Color4F(cocos2d::Color4B(colour->r, colour->g, colour->b, colour->a));
    }
    for (const std::string& path : options.assets) addWorldResources(path);
}

void addWorldResources(const std::string& path) {
    auto& resources = world::ResourceGroupManager::getSingleton();
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        resources.addResourceLocation(path);
    } else {
        resources.addResourcesConfig(path);
    }
}

}  // namespace dailies::app
