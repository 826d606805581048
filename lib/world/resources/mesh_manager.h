// Meshes by name, each loaded once.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "dailies/base/input_error.h"
#include "dailies/formats/ogre/plane_mesh.h"
#include "dailies/world/types.h"

namespace dailies::formats {
struct OgreMesh;
}

namespace dailies::world {

/// One to a context.
class MeshManager {
public:
    static MeshManager& getSingleton();

    /// Finds a .mesh or .mesh.xml file among the resource locations, or makes "Prefab_Plane", "Prefab_Cube" or
    /// "Prefab_Sphere". Throws InputError.
    MeshPtr load(const std::string& name, const Location& askedAt = {});
    /// Null if none has been loaded or added by that name.
    MeshPtr getByName(const std::string& name) const;
    /// Makes it known by its own name, in place of any mesh that has it.
    MeshPtr add(Mesh mesh);
    MeshPtr createPlane(const std::string& name, const formats::PlaneShape& shape);
    /// Entities that use the mesh keep it.
    void remove(const std::string& name) { _meshes.erase(name); }

    /// Shares a mesh that was read from a file, and remembers that it was.
    MeshPtr _adopt(formats::OgreMesh mesh);
    /// All that its file says. Null if it was made otherwise.
    std::shared_ptr<const formats::OgreMesh> _getSource(const MeshPtr& mesh) const;

private:
    std::unordered_map<std::string, MeshPtr> _meshes;
    std::unordered_map<const Mesh*, std::weak_ptr<const formats::OgreMesh>> _sources;
};

}  // namespace dailies::world
