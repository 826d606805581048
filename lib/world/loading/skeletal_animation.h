// Plays the animations of OGRE's .skeleton files.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::world {

class Entity;

struct AnimationRequest {
    std::string animation;  ///< Its name, or its number from 0. Empty or "none" for the bind pose.
    double startTime = 0;   ///< How many seconds into it the world's time 0 is.
    /// Whether an entity's bounds follow its pose. In OGRE they stay those of the mesh.
    bool fitsBounds = false;
};

/// Has those of the entities whose skeleton has the animation repeat it as the world's time runs, and returns its
/// greatest length. They must be attached, and last as long as their scene. Throws InputError at `where` if none has
/// it.
double playSkeletalAnimation(const std::vector<Entity*>& entities, const AnimationRequest& request,
                             const Location& where);

}  // namespace dailies::world
