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

struct Crop {
    std::optional<raster::PixelRect> area;  ///< From the top left. None fits it to what is drawn.
};

/// The side from which a model is seen, in degrees. An azimuth of 0 is the front, +z, and 90 the right, +x.
struct Viewpoint {
    float azimuth = 0, elevation = 0;
};

enum class Axis { X, Y, Z, MinusX, MinusY, MinusZ };

/// Whatever is not set comes from the scene itself.
struct SceneOptions {
    enum class Transparency { Grouped, Sorted };

    std::optional<PixelSize> size;
    std::vector<std::string> assets;  ///< Further folders to search, or OGRE resources.cfg files.
    std::optional<raster::Rgba8> background;
    std::string camera;                     ///< The only one to draw with.
    std::vector<std::string> knownMissing;  ///< See `isKnown`.

    // For the picture of any scene. A FrameSource takes up all three, and a Playback only the first.
    std::optional<int> samples;  ///< In each pixel. More than 1 anti-aliases.
    std::string node;            ///< The path of the only subtree to draw.
    std::optional<Crop> crop;

    // For worlds.
    std::optional<Viewpoint> view;
    std::optional<Axis> up;
    std::optional<int> framesPerTurn;  ///< The camera circles the world. Only `render` sets it, so the table lacks it.
    std::optional<Transparency> transparency;
    std::optional<bool> radians;

    // For what runs on the Director path.
    std::string input;  ///< The file of a script; see InputScript::read.
    std::optional<uint32_t> seed;

    // For models and Cocos Studio files.
    std::string animation;  ///< The clip to play.
    std::string variant;    ///< Of a glTF file's materials.

    // For games.
    std::string network;                ///< A file of canned replies.
    std::optional<double> timeLimit;    ///< In real seconds, for starting and for each frame.
    std::vector<std::string> programs;  ///< Folders in which a game's program is looked for first.
    std::string save;                   ///< A folder whose files the writable folder starts with.
    std::string language;               ///< A code of ISO 639 in lower case, perhaps with a region, as in "pt-BR".

    bool choosesPart() const { return !node.empty() || crop; }
    /// Whether a camera is to be made that frames the world, in place of the world's own.
    bool choosesView() const { return view || up || framesPerTurn; }

    /// These options, with each value that `later` sets in place of their own, and its lists added to theirs.
    SceneOptions overlaidWith(const SceneOptions& later) const;

    /// Whether `knownMissing` has the name of this missing file, or a name or phrase that stands whole in this notice.
    /// Letter case and the kind of slash do not matter.
    bool isKnown(const Problem& problem) const;
};

}  // namespace dailies::app
