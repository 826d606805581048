// A scene manager whose frame time follows what is in view, not the size of the world.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {

class Octree;

/// Keeps its place in the octree as its bounds change.
class OctreeNode final : public SceneNode {
public:
    OctreeNode(SceneManager& creator, std::string name, Octree& octree)
        : SceneNode(creator, std::move(name)), _octree(octree) {}

private:
    friend class Octree;
    static constexpr uint32_t kNoOctant = ~0U;

    void _updateBounds() override;

    Octree& _octree;
    uint32_t _octant = kNoOctant, _octantSlot = 0;
};

/// The octree divides itself where nodes are dense, so there is no size or depth to set.
class OctreeSceneManager : public SceneManager {
public:
    OctreeSceneManager();
    ~OctreeSceneManager() override;

protected:
    std::unique_ptr<SceneNode> createSceneNodeImpl(std::string name) override;
    void collectVisibleNodes(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const override;

private:
    std::unique_ptr<Octree> _octree;
};

}  // namespace dailies::world
