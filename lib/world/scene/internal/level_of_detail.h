// Chooses among the levels of detail of a mesh, as OGRE's strategies do.
#pragma once

#include "dailies/formats/ogre/detail_levels.h"

namespace dailies::world {

class Camera;
class SceneNode;
class Viewport;

/// For a mesh on `node`. Null for the full mesh.
const formats::DetailLevels::Level* chooseLevel(const formats::DetailLevels& detail, const SceneNode& node,
                                                const Camera& camera, const Viewport& viewport);

}  // namespace dailies::world
