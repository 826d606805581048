// The folders in which meshes, materials and textures are found by name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::world {

/// One to a context. OGRE's groups are not kept apart: every location serves every name.
class ResourceGroupManager {
public:
    static ResourceGroupManager& getSingleton();

    /// Its subfolders are not searched. Adding a folder again does nothing.
    void addResourceLocation(const std::string& folder);
    /// Adds the folders that a resources.cfg lists, with a notice of each archive or missing folder. Throws InputError.
    void addResourcesConfig(const std::string& path);
    const std::vector<std::string>& getResourceLocations() const { return _folders; }

    /// The path of the file in the first location that has it, or else on FileUtils' search path.
    /// Another letter case will do, and so will the name without its folders, if nothing matches exactly.
    std::optional<std::string> findResource(const std::string& name) const;
    /// The same, or throws InputError at `askedAt`. `kind` is a word such as "mesh".
    std::string locate(const std::string& kind, const std::string& name, const Location& askedAt) const;

private:
    std::vector<std::string> _folders;
    std::string _lastLeftOut;  // A likely reason for a missing file.
};

}  // namespace dailies::world
