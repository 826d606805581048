#include "dailies/world/loading/world_file.h"

#include <filesystem>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

void addResourcesBeside(const std::filesystem::path& file) {
    ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    resources.addResourceLocation(file.parent_path());
    if (const auto config = findBeside(file, "resources.cfg")) resources.addResourcesConfig(*config);
}

void loadLoneMesh(const std::filesystem::path& path, SceneNode& parent) {
    const auto mesh = std::make_shared<Mesh>(formats::readOgreMesh(path));
    // The camera is to frame what shows, and stored bounds may be far larger.
    mesh->measure();
    // So that the notice of an unknown material names the file.
    for (const SubMesh& part : mesh->parts) MaterialManager::getSingleton().getOrWhite(part.material, {path});
    parent.createChildSceneNode(path.stem().string())
        ->attachObject(parent.getCreator()->createEntity(path.stem(), mesh));
}

}  // namespace

bool isOgreFile(const std::string& path) {
    return endsWithIgnoringCase(path, ".scene") || endsWithIgnoringCase(path, ".mesh");
}

bool isWorldFile(const std::string& path) { return isOgreFile(path) || formats::isModelFile(path); }

LoadedFile loadWorldFile(const std::string& path, SceneNode& parent, formats::DotSceneAngles angles,
                         const ModelChoices& choices) {
    if (!isOgreFile(path)) return loadModel(path, parent, choices);
    addResourcesBeside(path);
    if (endsWithIgnoringCase(path, ".scene")) return loadDotScene(path, parent, angles);
    loadLoneMesh(path, parent);
    return {};
}

}  // namespace dailies::world
