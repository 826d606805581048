// Playback of the world path's own files: DotScene, .mesh, glTF and OBJ.
#pragma once

#include <memory>
#include <string>

#include "dailies/app/playback.h"

namespace dailies::app {

std::unique_ptr<Playback> openWorldFile(const std::string& path, const SceneOptions& options);

}  // namespace dailies::app
