// Lets a game stand wherever a scene file can.
#pragma once

#include <memory>
#include <string>

#include "dailies/app/playback.h"

namespace dailies::golden {

/// `app::Playback::open`, which also takes a NAME.game.json. A game's frames come from another process.
std::unique_ptr<app::Playback> openPlayback(const std::string& path, const app::SceneOptions& options);

}  // namespace dailies::golden
