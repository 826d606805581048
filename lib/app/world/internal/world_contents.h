// What a "World" in a scene file holds: scene nodes, entities, models, lights and cameras.
#pragma once

#include <string>

#include "dailies/app/shared/field.h"
#include "dailies/world/loading/world_file.h"

namespace dailies::app {

/// Builds each object of `list` under `parent`, and adds to `loaded` what they say beyond that. Throws InputError.
void addWorldContents(const Field& list, world::SceneNode& parent, world::LoadedFile& loaded);

/// The path of the file or folder that `name` names: beside the scene file, or among the assets.
std::string worldAssetPath(const Field& name);

}  // namespace dailies::app
