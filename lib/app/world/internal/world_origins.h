// Tells a replay which lines of a scene file made the nodes of a world.
#pragma once

#include "dailies/app/shared/field.h"

namespace dailies::world {
class SceneNode;
}

namespace dailies::app {

/// `node` and all that is below it so far were made from `object`. Does nothing unless an OriginListener hears it.
void noteWorldOrigins(const world::SceneNode& node, const Field& object);

}  // namespace dailies::app
