// The folders and ZIP files in which meshes, materials, shaders and textures are found by name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::world {

class Archive;

/// One to a context. OGRE's groups are not kept apart: every location serves every name.
class ResourceGroupManager {
public:
    ResourceGroupManager();
    ~ResourceGroupManager();
    static ResourceGroupManager& getSingleton();

    /// `type` is "FileSystem" or "Zip". The folders inside a ZIP file are always searched, and those inside a folder
    /// if it is `recursive`. A location that is added again keeps its place. Throws InputError.
    void addResourceLocation(const std::string& path, const std::string& type = "FileSystem",
                             const std::string& group = "General", bool recursive = false);
    /// Adds what a resources.cfg lists, with subfolders, and with a notice of each entry that cannot be used.
    /// Throws InputError.
    void addResourcesConfig(const std::string& path);
    /// Adds a folder with its subfolders, a ZIP file, or what a resources.cfg lists. Throws InputError.
    void addResources(const std::string& path);
    /// Grows whenever there is more to find.
    size_t getRevision() const { return _revision; }

    /// The path of the file in the first location that has it, or else on FileUtils' search path. Another letter case
    /// will do, and so will the name without its folders, if nothing matches exactly. Subfolders come last.
    std::optional<std::string> findResource(const std::string& name) const;
    /// The same, or throws InputError at `askedAt`. `kind` is a word such as "mesh".
    std::string locate(const std::string& kind, const std::string& name, const Location& askedAt) const;
    /// The same for a mesh or a skeleton, in whose place the XML file that it is converted from will do.
    std::string locateConvertible(const std::string& kind, const std::string& name, const Location& askedAt) const;
    /// The paths of all files in the locations, with those in subfolders last.
    std::vector<std::string> listResources() const;
    /// The bytes at a path that one of those gave, which may lead into a ZIP file. Throws InputError.
    std::string read(const std::string& path) const;

private:
    std::vector<Archive> _archives;
    size_t _revision = 0;
    std::string _lastLeftOut;  // A likely reason for a missing file.
};

}  // namespace dailies::world
