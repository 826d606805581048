// A camera that shows all of a world, from any side.
#pragma once

#include "dailies/world/types.h"

namespace dailies::world {

class Camera;
class SceneManager;

/// Where a framing camera stands. The default is in front, a little above and to the right.
struct Orbit {
    float azimuth = 25;         ///< In degrees about the y axis: 0 looks from +z, and 90 from +x.
    float elevation = 20;       ///< In degrees above the horizon.
    double secondsPerTurn = 0;  ///< Unless this is 0, the azimuth grows with the world's time.
};

/// Adds a camera that sees every visible vertex, wherever the first `duration` seconds of animation and the camera's
/// own turn put it. Stored bounds play no part.
Camera* addFramingCamera(SceneManager& world, float aspectRatio, double duration = 0, const Orbit& orbit = {});

}  // namespace dailies::world
