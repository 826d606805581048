// Puts a loaded world on a target, supplying the camera and lights that it lacks.
#pragma once

#include <optional>
#include <string>

#include "dailies/world/loading/framing.h"
#include "dailies/world/loading/world_file.h"

namespace dailies::world {

class RenderTarget;
class SceneManager;

/// What the user says, in place of what the file does.
struct Presentation {
    std::string camera;  ///< The name of the one that is to fill the target.
    std::optional<ColourValue> background;
    /// For when neither says. With none, what is already on the target shows through.
    std::optional<ColourValue> defaultBackground = ColourValue(0.5F, 0.5F, 0.5F, 1);
    std::optional<Orbit> orbit;  ///< A camera frames the world from there, although the world may have its own.
    std::optional<Vector3> up;   ///< The axis of the file, positive or negative, that is to point up.
};

/// Replaces the target's viewports by those that the file asks for, or else by one for the world's first camera.
/// Throws InputError at `where` if there is no camera of the name given.
void present(SceneManager& world, const LoadedFile& file, const Presentation& choices, RenderTarget& target,
             const Location& where);

/// The camera of that name, or else the one on a node of that name. Null if there is none.
Camera* findCamera(const SceneManager& world, const std::string& name);

/// Adds a key light and a fill light that follow the camera.
void addStudioLights(Camera& camera);

}  // namespace dailies::world
