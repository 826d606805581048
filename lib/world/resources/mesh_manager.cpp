#include "dailies/world/resources/mesh_manager.h"

#include "dailies/base/context.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/world/resources/internal/prefabs.h"
#include "dailies/world/resources/resource_group_manager.h"

namespace dailies::world {

MeshManager& MeshManager::getSingleton() { return service<MeshManager>(); }

MeshPtr MeshManager::load(const std::string& name, const Location& askedAt) {
    if (MeshPtr known = getByName(name)) return known;
    if (std::optional<Mesh> prefab = makePrefab(name)) {
        prefab->name = name;
        return add(*std::move(prefab));
    }
    const ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    const std::string path = resources.locateConvertible("mesh", name, askedAt);
    formats::OgreMesh mesh = formats::parseOgreMesh(resources.read(path), path);
    mesh.name = name;
    return _meshes[name] = _adopt(std::move(mesh));
}

MeshPtr MeshManager::_adopt(formats::OgreMesh mesh) {
    const auto shared = std::make_shared<const formats::OgreMesh>(std::move(mesh));
    _sources[shared.get()] = shared;
    return shared;
}

std::shared_ptr<const formats::OgreMesh> MeshManager::_getSource(const MeshPtr& mesh) const {
    const auto found = _sources.find(mesh.get());
    return found != _sources.end() ? found->second.lock() : nullptr;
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
