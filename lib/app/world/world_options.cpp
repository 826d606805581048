#include "dailies/app/world/shared/world_options.h"

#include <array>
#include <filesystem>

#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::app {
namespace {

world::Orbit orbitOf(const SceneOptions& options) {
    if (!options.camera.empty()) throw InputError({}, "a camera cannot be named along with a view, up or turntable");
    world::Orbit orbit;
    if (options.view) orbit = {options.view->azimuth, options.view->elevation};
    orbit.secondsPerTurn = static_cast<double>(options.framesPerTurn.value_or(0)) / kFramesPerSecond;
    return orbit;
}

world::Vector3 directionOf(Axis axis) {
    using world::Vector3;
    constexpr std::array kDirections{Vector3::UNIT_X,          Vector3::UNIT_Y,          Vector3::UNIT_Z,
                                     Vector3::NEGATIVE_UNIT_X, Vector3::NEGATIVE_UNIT_Y, Vector3::NEGATIVE_UNIT_Z};
    return kDirections.at(static_cast<size_t>(axis));
}

}  // namespace

void WorldOptions::set(const SceneOptions& options) {
    *this = {.choices = {options.animation, options.variant}, .presentation = {.camera = options.camera}};
    if (options.choosesView()) presentation.orbit = orbitOf(options);
    if (options.up) presentation.up = directionOf(*options.up);
    choices.ignoresUpAxis = options.up.has_value();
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

void addWorldResources(const std::string& path) { world::ResourceGroupManager::getSingleton().addResources(path); }

}  // namespace dailies::app
