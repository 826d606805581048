// The kinds of frame source.
#pragma once

#include "dailies/golden/game/game_setup.h"
#include "dailies/golden/source/frame_source.h"

namespace dailies::golden {

/// A file that this process plays, in a context of its own.
std::unique_ptr<FrameSource> openPlaybackSource(const std::string& path, const app::SceneOptions& options,
                                                FrameSource::Tracing tracing,
                                                const std::optional<RecordingOptions>& recording = {});

/// If `watched`, the program's output is passed on, and an asset that it cannot load is no error.
std::unique_ptr<FrameSource> openProgramSource(const GameSetup& setup, bool watched);

}  // namespace dailies::golden
