// What a user may ask of any scene. Every command, settings file and game file takes these same options.
//
// To add one, give it a member here and a row in the table in scene_options.cpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/problems.h"
#include "dailies/raster/bitmap.h"

namespace dailies::app {

struct PixelSize {
    int width = 0, height = 0;
};

/// Whatever is not set comes from the scene itself.
struct SceneOptions {
    enum class Transparency { Grouped, Sorted };

    std::optional<PixelSize> size;
    std::vector<std::string> assets;  ///< Further folders to search, or OGRE resources.cfg files.
    std::optional<raster::Rgba8> background;
    std::string camera;                     ///< The only one to draw with.
    std::vector<std::string> knownMissing;  ///< See `isKnown`.

    // For worlds.
    std::optional<Transparency> transparency;
    std::optional<bool> radians;

    // For what runs on the Director path.
    std::string input;  ///< A file of taps, drags and keys.
    std::optional<uint32_t> seed;

    // For models and Cocos Studio files.
    std::string animation;  ///< The clip to play.
    std::string variant;    ///< Of a glTF file's materials.

    // For games.
    std::string network;                ///< A file of canned replies.
    std::optional<double> timeLimit;    ///< In real seconds, for starting and for each frame.
    std::vector<std::string> programs;  ///< Folders in which a game's program is looked for first.

    /// These options, with each value that `later` sets in place of their own, and its lists added to theirs.
    SceneOptions overlaidWith(const SceneOptions& later) const;

    /// Whether `knownMissing` has the name of this missing file, or a name or phrase that stands whole in this notice.
    /// Letter case and the kind of slash do not matter.
    bool isKnown(const Problem& problem) const;
};

}  // namespace dailies::app
