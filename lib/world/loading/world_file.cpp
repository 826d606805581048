#include "dailies/world/loading/world_file.h"

#include <filesystem>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/world/loading/skeletal_animation.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

void addResourcesBeside(const std::filesystem::path& file) {
    ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    resources.addResourceLocation(file.parent_path());
    if (const auto config = findBeside(file, "resources.cfg")) resources.addResourcesConfig(*config);
}

LoadedFile loadLoneMesh(const std::filesystem::path& path, SceneNode& parent, const ModelChoices& choices) {
    formats::OgreMesh mesh = formats::parseOgreMesh(readFile(path), path);
    // The camera is to frame what shows, and stored bounds may be far larger.
    mesh.measure();
    // So that the notice of an unknown material names the file.
    for (const SubMesh& part : mesh.parts) MaterialManager::getSingleton().getOrWhite(part.material, {path});

    const std::string name = endsWithIgnoringCase(path.native(), ".xml") ? path.stem().stem() : path.stem();
    Entity* entity = parent.getCreator()->createEntity(name, MeshManager::getSingleton()._adopt(std::move(mesh)));
    parent.createChildSceneNode(name)->attachObject(entity);
    return {.duration = playSkeletalAnimation({entity}, {.animation = choices.animation, .fitsBounds = true}, {path})};
}

}  // namespace

bool isOgreFile(const std::string& path) {
    return endsWithIgnoringCase(path, ".scene") || endsWithIgnoringCase(path, ".mesh") ||
           endsWithIgnoringCase(path, ".mesh.xml");
}

bool isWorldFile(const std::string& path) { return isOgreFile(path) || formats::isModelFile(path); }

LoadedFile loadWorldFile(const std::string& path, SceneNode& parent, formats::DotSceneAngles angles,
                         const ModelChoices& choices) {
    if (!isOgreFile(path)) return loadModel(path, parent, choices);
    addResourcesBeside(path);
    if (endsWithIgnoringCase(path, ".scene")) return loadDotScene(path, parent, angles, choices);
    return loadLoneMesh(path, parent, choices);
}

}  // namespace dailies::world
