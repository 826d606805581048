#include "dailies/world/resources/mesh_manager.h"

#include "dailies/base/context.h"
#include "dailies/formats/model/model.h"
#include "dailies/world/resources/internal/prefabs.h"
#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::world {

MeshManager& MeshManager::getSingleton() { return service<MeshManager>(); }

MeshPtr MeshManager::load(const std::string& name, const Location& askedAt) {
    if (MeshPtr known = getByName(name)) return known;
    std::optional<Mesh> mesh = makePrefab(name);
    if (!mesh) mesh = formats::readOgreMesh(ResourceGroupManager::getSingleton().locate("mesh", name, askedAt));
    mesh->name = name;
    return add(*std::move(mesh));
}

MeshPtr MeshManager::getByName(const std::string& name) const {
    const auto known = _meshes.find(name);
    return known != _meshes.end() ? known->second : nullptr;
}

MeshPtr MeshManager::add(Mesh mesh) {
    MeshPtr& known = _meshes[mesh.name];
    return known = std::make_shared<const Mesh>(std::move(mesh));
}

MeshPtr MeshManager::createPlane(const std::string& name, const formats::PlaneShape& shape) {
    Mesh mesh = formats::makePlaneMesh(shape, {name});
    mesh.name = name;
    return add(std::move(mesh));
}

}  // namespace dailies::world
