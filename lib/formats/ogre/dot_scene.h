// OGRE's DotScene (.scene) files as plain data. Angles are in radians, and the defaults are OGRE's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/formats/model/model.h"
#include "dailies/formats/ogre/plane_mesh.h"
#include "dailies/raster/lighting.h"
#include "dailies/raster/material.h"

namespace dailies::formats {

/// The unit of a file's axis, Euler and spotlight angles.
enum class DotSceneAngles : uint8_t {
    Degrees,  ///< As OGRE 1.12 reads them.
    Radians,  ///< As later versions do; their Euler angles are still degrees.
};

/// Nodes and what is attached to them, each list in the file's order.
struct DotSceneBranch {
    /// An index into `nodes`; none for the node that the scene is loaded under.
    using Parent = std::optional<uint32_t>;

    struct Node {
        std::string name;
        Parent parent;  ///< An earlier node.
        Pose pose;      ///< Its rotation may have any length.
        bool showBoundingBox = false;
    };

    /// A `lookTarget` or a `trackTarget`.
    struct Aim {
        enum class Kind : uint8_t { LookInLocal, LookInParent, LookInWorld, Track };

        uint32_t node = 0;
        Kind kind = Kind::LookInParent;
        std::string targetName;
        raster::Float3 point{};  ///< The target if none is named; when tracking, an offset from it.
        raster::Float3 localDirection{0, 0, -1};
        int line = 0;
    };

    struct Entity {
        std::string name, meshFile;
        std::string material;           ///< If empty, the mesh's own.
        std::optional<uint32_t> plane;  ///< An index into `planes`, in place of a mesh file.
        Parent node;
        int line = 0;
        uint16_t priority = 100;
        uint8_t group = 50;
        bool visible = true;
    };

    struct Light {
        std::string name;
        Parent node;
        raster::Light::Kind kind = raster::Light::Kind::Point;
        bool visible = true, castsShadows = true;
        raster::Float4 diffuse{1, 1, 1, 1}, specular{0, 0, 0, 1};
        float powerScale = 1;
        std::optional<raster::Float4> attenuation;  ///< Range, constant, linear and quadratic.
        std::optional<raster::Float3> cone;         ///< Inner angle, outer angle and falloff.
    };

    struct Camera {
        std::string name;
        Parent node;
        int line = 0;
        bool orthographic = false;
        std::optional<float> nearPlane, farPlane, fovY, orthoHeight;
        std::optional<raster::Float4> viewport;  ///< Left, top, width and height, as fractions from the top left.
        int zOrder = 0;
        std::optional<raster::Float3> background;
    };

    /// Something in the file that will not show.
    struct Omission {
        std::string what;
        int line = 0;
    };

    std::vector<Node> nodes;
    std::vector<Aim> aims;
    std::vector<Entity> entities;
    std::vector<PlaneShape> planes;
    std::vector<Light> lights;
    std::vector<Camera> cameras;
    std::vector<Omission> leftOut;  ///< The first of each kind.

    /// The transform that the `nodes` element gives to the whole scene.
    std::optional<raster::Float3> rootPosition, rootScale;
    std::optional<raster::Float4> rootRotation;
};

struct DotScene {
    struct Fog {
        std::optional<raster::Fog::Mode> mode;  ///< Without one, only programs see the fog.
        raster::Float4 colour{1, 1, 1, 1};
        float density = 0, start = 0, end = 0;
    };

    std::vector<DotSceneBranch> branches;  ///< In the file's order. A large file has many, read side by side.
    std::optional<raster::Float4> ambient;
    std::optional<raster::Float3> background;
    std::optional<Fog> fog;
};

/// Throws InputError.
DotScene readDotScene(const std::string& path, DotSceneAngles angles = DotSceneAngles::Degrees);

}  // namespace dailies::formats
