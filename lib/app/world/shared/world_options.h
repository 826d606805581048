// What the user's options mean for every world of a context, whichever kind of file it comes from.
#pragma once

#include <optional>
#include <string>

#include "dailies/app/playback.h"
#include "dailies/world/loading/presentation.h"

namespace dailies::app {

/// One to a context: `service<WorldOptions>()`.
struct WorldOptions {
    /// Also makes the asset folders and resources.cfg files resource locations. Throws InputError.
    void set(const SceneOptions& options);

    std::optional<world::Transparency> transparency;
    formats::DotSceneAngles angles = formats::DotSceneAngles::Degrees;
    world::ModelChoices choices;
    world::Presentation presentation;
    bool worldFound = false;   ///< A scene file holds a world.
    bool cameraFound = false;  ///< A world inside a scene file has the camera that the user named.
};

/// Takes a folder, a ZIP file or a resources.cfg. Throws InputError.
void addWorldResources(const std::string& path);

}  // namespace dailies::app
