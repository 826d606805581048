// What a model file holds, as plain data, and the readers that produce it.
//
// Units are the file's, y is up, and cameras and lights look down their node's -z.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/formats/model/mesh.h"
#include "dailies/formats/model/model_material.h"
#include "dailies/formats/model/skinning.h"

namespace dailies::formats {

struct Model;

struct ModelCamera {
    std::string name;
    bool orthographic = false;
    float fovY = 0;                       ///< In radians.
    float halfWidth = 0, halfHeight = 0;  ///< Of an orthographic view.
    std::optional<float> aspectRatio;
    float nearPlane = 0;
    std::optional<float> farPlane;  ///< None: infinitely far.
};

struct ModelLight {
    enum class Kind : uint8_t { Directional, Point, Spot };

    std::string name;
    Kind kind = Kind::Point;
    raster::Float3 color{1, 1, 1};  ///< Linear.
    float intensity = 1;            ///< Lux if directional, otherwise candela.
    std::optional<float> range;
    float innerAngle = 0, outerAngle = 0;  ///< In radians from a spot's axis.
};

/// Scale, then rotation, then translation. A node's transform is its parent's matrix times its own.
struct Pose {
    raster::Float3 translation{};
    raster::Float4 rotation{0, 0, 0, 1};  ///< A unit quaternion: x, y, z, w.
    raster::Float3 scale{1, 1, 1};        ///< May be negative, which turns the winding round.

    raster::Matrix matrix() const;

    /// Brings the quaternion to unit length; one of length zero is ignored.
    void setRotation(const raster::Float4& quaternion);

    /// Any shear in `matrix` is lost.
    static Pose fromMatrix(const raster::Matrix& matrix);
};

struct ModelNode {
    std::string name;              ///< May be empty or repeated.
    std::optional<size_t> parent;  ///< Always an earlier node.
    Pose pose;
    std::optional<size_t> mesh, camera, light;
    bool bone = false;            ///< Part of a c3b or c3t file's skeleton.
    bool visible = true;          ///< If not, neither its mesh and light nor those of its descendants show.
    std::optional<size_t> skin;   ///< Its joints alone then place the mesh, whatever this node's transform.
    std::vector<float> weights;   ///< Of the mesh's morph targets.
    std::vector<Pose> instances;  ///< If there are any, the mesh is drawn at each of them, within the node.
};

/// The keys of one property of one node.
struct AnimationChannel {
    enum class Property : uint8_t { Translation, Rotation, Scale };
    enum class Interpolation : uint8_t { Step, Linear, CubicSpline };

    size_t node = 0;
    Property property = Property::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times;            ///< In seconds, ascending, at least one.
    std::vector<raster::Float4> values;  ///< One for each time; for a spline three: tangent in, value, tangent out.

    /// The first and last keys hold outside their span. A rotation has the sign of the later key.
    raster::Float4 valueAt(float seconds) const;
    /// The value of the key that is nearest in time.
    raster::Float4 keyNearest(float seconds) const;
    /// Sets the property to `valueAt(seconds)`.
    void apply(float seconds, Pose& pose) const;
};

using PropertySetter = std::function<void(Model&, const raster::Float4& value)>;

/// The keys of something other than a pose: a morph weight, or a value of a material, a camera or a light.
struct PropertyChannel {
    AnimationChannel keys;  ///< Its node and property are not used.
    PropertySetter set;
};

struct ModelAnimation {
    std::string name;
    std::vector<AnimationChannel> channels;
    float duration = 0;  ///< As the file states it, or else the time of the last key.
    std::vector<PropertyChannel> properties;
};

/// What bends one geometry.
struct Deformer {
    SkinWeights skin;
    std::vector<MorphTarget> targets;
};

/// Every index in it is valid.
struct Model {
    std::vector<ModelNode> nodes;  ///< Those of the file's default scene, depth first.
    std::vector<std::shared_ptr<const Mesh>> meshes;
    std::map<std::string, ModelMaterial> materials;  ///< Has the material of every part.
    std::vector<ModelCamera> cameras;
    std::vector<ModelLight> lights;
    std::vector<ModelAnimation> animations;
    bool rootSetsUpAxis = false;       ///< The first node's rotation only turns the file's up axis to y.
    std::vector<std::string> leftOut;  ///< A sentence on each thing in the file that will not show.
    std::vector<std::vector<Joint>> skins;
    std::map<const raster::Geometry*, Deformer> deformers;  ///< For those geometries of the meshes that have one.

    /// Sets all that the animation moves to how it is at `seconds`.
    void animate(const ModelAnimation& animation, float seconds);
    /// From each node's space to the model's.
    std::vector<raster::Matrix> worldMatrices() const;
    /// The node's mesh, morphed by its weights and then skinned. `world` is what `worldMatrices` gives.
    std::shared_ptr<const Mesh> posedMesh(const ModelNode& node, const std::vector<raster::Matrix>& world) const;
};

/// Which of a file's animations the user means: the one called `wanted`, or else the one of that number, from 0. An
/// empty `wanted` means the first, if there is one, and "none" means none. Throws InputError, listing the names.
std::optional<size_t> chooseAnimation(const std::vector<std::string>& names, const std::string& wanted,
                                      const std::string& file);

/// Whether the name ends, in any letter case, in .gltf, .glb, .obj, .stl, .ply, .dae, .fbx, .c3b or .c3t.
bool isModelFile(const std::string& path);

enum class ModelReading : uint8_t {
    /// Images are decoded, concave polygons are cut properly, and triangles without normals get some
    /// unless their material is physically based.
    Complete,
    /// As Sprite3D wants it: image files are only named, no normals are added, and an OBJ file's polygons
    /// become fans without colour.
    AsStored,
    /// As Animation3D wants it: only the animations, and the names of the nodes that they move, are sure to be read.
    Animations,
};

/// Reads such a file and the files that it names. `variant` chooses among a glTF file's materials. Throws InputError.
Model readModel(const std::string& path, ModelReading reading = ModelReading::Complete,
                const std::string& variant = {});

/// `mesh`, or a copy in which the triangles that lack normals are flat.
std::shared_ptr<const Mesh> withNormals(std::shared_ptr<const Mesh> mesh);

}  // namespace dailies::formats
