// Loads DotScene, .mesh, glTF and OBJ files under a scene node. Everything here throws InputError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/formats/ogre/dot_scene.h"
#include "dailies/world/types.h"

namespace dailies::world {

class Camera;
class SceneNode;

struct ViewportRequest {
    Camera* camera = nullptr;
    raster::Float4 dimensions{0, 0, 1, 1};
    int zOrder = 0;
    std::optional<ColourValue> background;  ///< If none, the file's.
};

/// What a file says beyond its nodes and objects.
struct LoadedFile {
    std::vector<ViewportRequest> viewports;
    std::optional<ColourValue> background;
    double duration = 0;          ///< Of its longest animation, in seconds.
    bool statesLighting = false;  ///< It is to be lit as it says, even if that leaves it dark.
};

/// Which of the things that a file offers are shown.
struct ModelChoices {
    std::string animation;  ///< As `formats::chooseAnimation` takes it, but OGRE's meshes play none unless asked.
    std::string variant;    ///< Of a glTF file's materials. Empty for its default ones.
    /// The caller will put its own materials on the entities, so all triangles need normals.
    bool replacesMaterials = false;
    bool ignoresUpAxis = false;  ///< The caller knows better than the file which way is up.
};

/// Whether the name ends, in any letter case, in .scene, .mesh or .mesh.xml.
bool isOgreFile(const std::string& path);
/// Whether it is that or a model.
bool isWorldFile(const std::string& path);

/// Chooses the loader by the name's ending. The folder of an OGRE file becomes a resource location, as do
/// those of a resources.cfg beside it.
LoadedFile loadWorldFile(const std::string& path, SceneNode& parent,
                         formats::DotSceneAngles angles = formats::DotSceneAngles::Degrees,
                         const ModelChoices& choices = {});

/// Also sets the world's ambient light and fog, if the file has them.
LoadedFile loadDotScene(const std::string& path, SceneNode& parent,
                        formats::DotSceneAngles angles = formats::DotSceneAngles::Degrees,
                        const ModelChoices& choices = {});

/// For glTF, OBJ and c3b. Its animations follow the world's time, so its nodes must last as long as the scene.
LoadedFile loadModel(const std::string& path, SceneNode& parent, const ModelChoices& choices = {});

}  // namespace dailies::world
