// Meshes by name, each loaded once.
#pragma once

#include <string>
#include <unordered_map>

#include "dailies/base/input_error.h"
#include "dailies/formats/ogre/plane_mesh.h"
#include "dailies/world/types.h"

namespace dailies::world {

/// One to a context.
class MeshManager {
public:
    static MeshManager& getSingleton();

    /// Finds a .mesh file among the resource locations, or makes "Prefab_Plane", "Prefab_Cube" or
    /// "Prefab_Sphere". Throws InputError.
    MeshPtr load(const std::string& name, const Location& askedAt = {});
    /// Null if none has been loaded or added by that name.
    MeshPtr getByName(const std::string& name) const;
    /// Makes it known by its own name, in place of any mesh that has it.
    MeshPtr add(Mesh mesh);
    MeshPtr createPlane(const std::string& name, const formats::PlaneShape& shape);
    /// Entities that use the mesh keep it.
    void remove(const std::string& name) { _meshes.erase(name); }

private:
    std::unordered_map<std::string, MeshPtr> _meshes;
};

}  // namespace dailies::world
