// The scenes and models that the arguments of `dailies render` name.
#pragma once

#include <string>
#include <vector>

namespace dailies::cli {

struct SceneFile {
    std::string path;
    std::string name;  ///< Its path from the deepest folder that holds all the arguments. No two files have the same.
};

/// Files stay in the order given, and folders are searched in the order of their names. A search leaves out games,
/// since they are programs, and what is hidden. Throws InputError if it finds nothing.
std::vector<SceneFile> findSceneFiles(const std::vector<std::string>& paths);

}  // namespace dailies::cli
