// Playback of what runs on the Director path.
#pragma once

#include <memory>
#include <string>

#include "dailies/app/playback.h"

namespace dailies::app {

inline constexpr PixelSize kDefaultViewSize{480, 320};

class DirectorPlayback : public Playback {
public:
    /// Gives the Director a view of `options.size`, or else of `ownSize`, and takes up the other options.
    DirectorPlayback(const SceneOptions& options, PixelSize ownSize);

    std::shared_ptr<const Frame> lastFrame() const override;

protected:
    void step(bool unseen) override;

private:
    std::optional<raster::Rgba8> _background;
    std::string _camera;
};

/// Puts a file's folder first on the search path, and gives the name that finds it there on any machine.
std::string nameOnSearchPath(const std::string& path);

std::unique_ptr<Playback> openSceneFile(const std::string& path, const SceneOptions& options);
std::unique_ptr<Playback> openTileMap(const std::string& path, const SceneOptions& options);
std::unique_ptr<Playback> openStudioFile(const std::string& path, const SceneOptions& options);
std::unique_ptr<Playback> openParticles(const std::string& path, const SceneOptions& options);

}  // namespace dailies::app
