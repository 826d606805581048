// glTF 2.0: the default scene's nodes, and the cameras, lights and skins that go with them.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/model/gltf/internal/animations.h"
#include "dailies/formats/model/gltf/internal/meshes.h"
#include "dailies/math/functions.h"

namespace dailies::formats {
namespace gltf {
namespace {

Pose poseOf(const Json& node) {
    if (node.contains("matrix")) return Pose::fromMatrix(node["matrix"]);
    Pose pose;
    pose.translation = valueOr(node, "translation", pose.translation);
    pose.scale = valueOr(node, "scale", pose.scale);
    pose.setRotation(valueOr(node, "rotation", pose.rotation));
    return pose;
}

std::optional<float> ifPositive(const Json& object, std::string_view key) {
    const float value = valueOr(object, key, 0.0F);
    return value > 0 ? std::optional(value) : std::nullopt;
}

ModelLight lightOf(const Json& source) {
    using Kind = ModelLight::Kind;
    const Json &type = source["type"], &spot = member(source, "spot");
    return {.name = nameOf(source),
            .kind = type == "directional" ? Kind::Directional
                    : type == "spot"      ? Kind::Spot
                                          : Kind::Point,
            .color = valueOr(source, "color", raster::Float3{1, 1, 1}),
            .intensity = valueOr(source, "intensity", 1.0F),
            .range = ifPositive(source, "range"),
            .innerAngle = valueOr(spot, "innerConeAngle", 0.0F),
            .outerAngle = valueOr(spot, "outerConeAngle", static_cast<float>(math::kPi / 4))};
}

class SceneReader {
public:
    SceneReader(const std::string& path, std::string bytes, const std::string& variant)
        : _document(path, std::move(bytes)),
          _buffers(_document),
          _materials(_document, _buffers, _model, variant),
          _meshes(_document, _buffers, _materials, _model),
          _places(_document["nodes"].size()) {}

    Model read() && {
        for (const std::string& name : _document.unreadExtensions())
            _model.leftOut.push_back(fmt::format("the extension {} is left out", quote(name)));
        for (const Json& camera : _document["cameras"]) _model.cameras.push_back(cameraOf(camera));
        for (const Json& light : memberAt(_document["extensions"], "KHR_lights_punctual/lights"))
            _model.lights.push_back(lightOf(light));
        for (const size_t root : roots()) addNode(root, std::nullopt, 0);
        _model.skins.resize(_document["skins"].size());
        for (const size_t skin : _usedSkins) _model.skins[skin] = jointsOf(_document["skins"][skin]);
        readAnimations(_document, _buffers, _materials, _places, _model);
        _materials.decodeImages();
        return std::move(_model);
    }

private:
    ModelCamera cameraOf(const Json& source) const {
        const Json& view = member(source, source["type"].get<std::string>());
        const bool orthographic = source["type"] == "orthographic";
        ModelCamera camera{.name = nameOf(source),
                           .orthographic = orthographic,
                           .nearPlane = valueOr(view, "znear", 0.0F),
                           .farPlane = ifPositive(view, "zfar")};
        bool sees = camera.farPlane ? *camera.farPlane > camera.nearPlane : !orthographic;
        if (orthographic) {
            camera.halfWidth = valueOr(view, "xmag", 0.0F);
            camera.halfHeight = valueOr(view, "ymag", 0.0F);
            sees = sees && camera.halfWidth != 0 && camera.halfHeight != 0;
        } else {
            camera.fovY = valueOr(view, "yfov", 0.0F);
            camera.aspectRatio = ifPositive(view, "aspectRatio");
            sees = sees && camera.fovY > 0 && camera.fovY < math::kPi && camera.nearPlane > 0;
        }
        if (!sees) _document.fail(source, fmt::format("the view of camera {} is empty", _model.cameras.size()));
        return camera;
    }

    size_t nodeIndex(const Json& reference) const { return _document.index(reference, _places.size(), "node"); }

    /// A file without scenes shows every node that has no parent.
    std::vector<size_t> roots() const {
        std::vector<size_t> roots;
        if (const Json& scenes = _document["scenes"]; !scenes.empty()) {
            const size_t scene = optionalIndex(_document["scene"], scenes.size(), "scene").value_or(0);
            for (const Json& root : member(scenes[scene], "nodes")) roots.push_back(nodeIndex(root));
            return roots;
        }
        std::vector<bool> isChild(_places.size());
        for (const Json& node : _document["nodes"])
            for (const Json& child : member(node, "children")) isChild[nodeIndex(child)] = true;
        for (size_t node = 0; node < isChild.size(); ++node)
            if (!isChild[node]) roots.push_back(node);
        return roots;
    }

    std::optional<size_t> optionalIndex(const Json& reference, size_t count, std::string_view what) const {
        return reference.is_null() ? std::nullopt : std::optional(_document.index(reference, count, what));
    }

    void addNode(size_t index, std::optional<size_t> parent, int depth) {
        const Json& source = _document["nodes"][index];
        if (_places[index])
            _document.fail(source, fmt::format("node {} has two parents, or is its own ancestor", index));
        if (depth > limits::kNesting)
            _document.fail(source, fmt::format("nodes nest more than {} deep", limits::kNesting));

        const Json& light = member(extension(source, "KHR_lights_punctual"), "light");
        ModelNode node{.name = nameOf(source),
                       .parent = parent,
                       .pose = poseOf(source),
                       .camera = optionalIndex(member(source, "camera"), _model.cameras.size(), "camera"),
                       .light = optionalIndex(light, _model.lights.size(), "light"),
                       .visible = valueOr(extension(source, "KHR_node_visibility"), "visible", true)};
        if (source.contains("mesh")) addMesh(source, node);
        _places[index] = _model.nodes.size();
        _model.nodes.push_back(std::move(node));
        for (const Json& child : member(source, "children")) addNode(nodeIndex(child), _places[index], depth + 1);
    }

    void addMesh(const Json& source, ModelNode& node) {
        node.instances = instancesOf(member(extension(source, "EXT_mesh_gpu_instancing"), "attributes"));
        node.mesh = _meshes.add(source["mesh"], std::max<size_t>(node.instances.size(), 1));
        node.skin = optionalIndex(member(source, "skin"), _document["skins"].size(), "skin");
        if (node.skin) {
            _usedSkins.insert(*node.skin);
            _buffers.countCopy(_document["skins"][*node.skin]["joints"].size() * sizeof(raster::Matrix));
        }

        const Json& mesh = _document["meshes"][source["mesh"].get<size_t>()];
        size_t targets = 0;
        for (const Json& primitive : mesh["primitives"])
            targets = std::max(targets, member(primitive, "targets").size());
        _buffers.countCopy(targets * sizeof(float));
        const Json& weights = member(source.contains("weights") ? source : mesh, "weights");
        for (size_t i = 0; i < targets; ++i) node.weights.push_back(i < weights.size() ? weights[i].get<float>() : 0);
    }

    std::vector<Pose> instancesOf(const Json& accessors) {
        std::vector<Pose> instances;
        for (const auto& item : accessors.items()) {
            const std::string& name = item.key();
            if (name != "TRANSLATION" && name != "ROTATION" && name != "SCALE") continue;
            const Attribute values = _buffers.attribute(item.value());
            if (values.empty() || values.size() > limits::kNodes ||
                (!instances.empty() && values.size() != instances.size()))
                _document.fail(
                    item.value(),
                    fmt::format("the attributes of instances must have one count, from 1 to {}", limits::kNodes));
            instances.resize(values.size());
            for (size_t i = 0; i < values.size(); ++i) {
                const raster::Float4& value = values[i];
                if (name == "ROTATION") instances[i].setRotation(value);
                if (name == "SCALE") instances[i].scale = {value[0], value[1], value[2]};
                if (name == "TRANSLATION") instances[i].translation = {value[0], value[1], value[2]};
            }
        }
        return instances;
    }

    std::vector<Joint> jointsOf(const Json& skin) {
        std::vector<raster::Matrix> inverseBinds;
        if (skin.contains("inverseBindMatrices")) inverseBinds = _buffers.matrices(skin["inverseBindMatrices"]);
        inverseBinds.resize(skin["joints"].size(), raster::kIdentity);
        std::vector<Joint> joints;
        for (const Json& reference : skin["joints"]) {
            const std::optional<size_t>& place = _places[nodeIndex(reference)];
            joints.push_back(place ? Joint{*place, inverseBinds[joints.size()]} : stillJoint());
        }
        return joints;
    }

    /// Stands in for a joint that is not in the scene.
    Joint stillJoint() {
        if (!_stillNode) {
            _model.leftOut.emplace_back("the joints that are not in its scene are left out");
            _stillNode = _model.nodes.size();
            _model.nodes.emplace_back();
        }
        return {*_stillNode, raster::kIdentity};
    }

    Model _model;
    Document _document;
    Buffers _buffers;
    Materials _materials;
    Meshes _meshes;
    std::vector<std::optional<size_t>> _places;  ///< Where each of the file's nodes is in the model.
    std::set<size_t> _usedSkins;
    std::optional<size_t> _stillNode;
};

}  // namespace
}  // namespace gltf

Model readGltf(const std::string& path, std::string bytes, const std::string& variant) {
    return gltf::SceneReader(path, std::move(bytes), variant).read();
}

}  // namespace dailies::formats
