#include "dailies/world/scene/octree_scene_manager.h"

#include "dailies/world/scene/internal/octree.h"

namespace dailies::world {

void OctreeNode::_updateBounds() {
    SceneNode::_updateBounds();
    _octree.update(*this);
}

OctreeSceneManager::OctreeSceneManager() : _octree(std::make_unique<Octree>()) {}

OctreeSceneManager::~OctreeSceneManager() = default;

std::unique_ptr<SceneNode> OctreeSceneManager::createSceneNodeImpl(std::string name) {
    return std::make_unique<OctreeNode>(*this, std::move(name), *_octree);
}

void OctreeSceneManager::collectVisibleNodes(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const {
    _octree->collectVisible(frustum, nodes);
}

}  // namespace dailies::world
