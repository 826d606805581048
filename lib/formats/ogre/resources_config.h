// OGRE's resources.cfg: lines such as `FileSystem=media/models`, under `[Group]` headings.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::formats {

struct ResourceLocation {
    std::string type;  ///< "FileSystem" or "Zip".
    std::string path;  ///< As written: absolute, or relative to the file.
    Location location;
};

/// In the file's order. Throws InputError.
std::vector<ResourceLocation> readResourcesConfig(const std::string& path);

}  // namespace dailies::formats
