// The render system's part in a run under `dailies run` or a game file. Outside one it does nothing.
#pragma once

#include <OgreLog.h>

#include <memory>
#include <optional>

#include "dailies/golden/game/shared/program_host.h"
#include "issuers.h"
#include "scene_reader.h"

namespace dailies::ogre {

class Harness final : Ogre::LogListener {
public:
    Harness();
    ~Harness() override;

    Issuers& issuers() { return _issuers; }
    /// What the user asked for in place of the program's own window size.
    std::optional<app::PixelSize> windowSize() const { return _host ? _host->windowSize() : std::nullopt; }

    /// The window has been drawn, but not yet swapped.
    void noteDrawn();
    /// Returns when the next frame is wanted.
    void present(std::shared_ptr<const Frame> frame);

private:
    void messageLogged(const std::string& message, Ogre::LogMessageLevel level, bool maskDebug,
                       const std::string& logName, bool& skipsMessage) override;

    golden::ProgramHost* _host;
    Issuers _issuers;
    std::optional<SceneReader> _scenes;
};

}  // namespace dailies::ogre
