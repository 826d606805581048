// Decides which lights an object gets.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "dailies/world/scene/frustum.h"
#include "dailies/world/scene/light.h"

namespace dailies::world {

class Pass;

class LightChooser {
public:
    /// Keeps the lights that are switched on and whose range reaches into the frustum.
    void findInFrustum(const std::vector<Light*>& lights, const Frustum& frustum, uint32_t visibilityMask);

    /// Of those that reach the sphere about the object's node, the ones that the pass takes: directional
    /// ones first, then from near to far, with ties by name. Valid until the next call.
    const LightList& choose(const MovableObject* object, const Pass& pass);

private:
    LightList _candidates, _chosen;
    std::vector<std::pair<float, uint32_t>> _ranked;  // Squared distance, and index of the candidate.
};

}  // namespace dailies::world
