#include "dailies/golden/source/frame_source.h"

#include <utility>

#include "dailies/golden/source/internal/sources.h"

namespace dailies::golden {

std::unique_ptr<FrameSource> FrameSource::open(const std::string& scene, const app::SceneOptions& options,
                                               Tracing tracing) {
    return isGameFile(scene) ? openProgramSource(readGameFile(scene, options), false)
                             : openPlaybackSource(scene, options, tracing);
}

std::unique_ptr<FrameSource> FrameSource::openRecorded(const std::string& scene, const app::SceneOptions& options,
                                                       const RecordingOptions& recording) {
    if (!isGameFile(scene)) return openPlaybackSource(scene, options, Tracing::On, recording);
    GameSetup setup = readGameFile(scene, options);
    setup.recording = recording;
    return openProgramSource(setup, false);
}

app::InputScript FrameSource::scriptOf(const std::string& scene, const app::SceneOptions& options) {
    return app::InputScript::read(isGameFile(scene) ? readGameFile(scene, options).options.input : options.input);
}

std::unique_ptr<FrameSource> FrameSource::openProgram(std::vector<std::string> command,
                                                      const app::SceneOptions& options) {
    return openProgramSource(setUpProgram(std::move(command), options), true);
}

}  // namespace dailies::golden
