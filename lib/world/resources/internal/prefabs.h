// The meshes that OGRE has without any file.
#pragma once

#include <optional>
#include <string_view>

#include "dailies/world/types.h"

namespace dailies::world {

/// "Prefab_Plane" is 200 units square and faces +z; "Prefab_Cube" and "Prefab_Sphere" are 100 across.
/// Nothing for any other name.
std::optional<Mesh> makePrefab(std::string_view name);

}  // namespace dailies::world
