// Turns a bundle into a model.
#include "dailies/formats/model/internal/bundle.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats {
namespace {

/// In the order of StoredAttribute::Usage.
constexpr std::array<std::string_view, 11> kBundleAttributes{
    "VERTEX_ATTRIB_POSITION",    "VERTEX_ATTRIB_COLOR",      "VERTEX_ATTRIB_TEX_COORD", "VERTEX_ATTRIB_TEX_COORD1",
    "VERTEX_ATTRIB_TEX_COORD2",  "VERTEX_ATTRIB_TEX_COORD3", "VERTEX_ATTRIB_NORMAL",    "VERTEX_ATTRIB_BLEND_WEIGHT",
    "VERTEX_ATTRIB_BLEND_INDEX", "VERTEX_ATTRIB_TANGENT",    "VERTEX_ATTRIB_BINORMAL"};

class BundleConverter {
public:
    BundleConverter(Bundle bundle, std::string path) : _bundle(std::move(bundle)), _path(std::move(path)) {}

    Model convert() {
        _singleRoot = std::ranges::count_if(_bundle.nodes, [](const Bundle::Node& node) { return !node.parent; }) == 1;
        for (const auto& [name, textures] : _bundle.materials) {
            ModelMaterial& material = _model.materials[name];
            material.texture = textureFor("DIFFUSE", textures);
            material.normalMap = textureFor("NORMAL", textures);
            if (std::ranges::count(textures, "TRANSPARENCY", &Bundle::Texture::usage) > 0)
                material.alphaMode = ModelMaterial::AlphaMode::Blend;
        }
        for (const Bundle::VertexSet& set : _bundle.vertexSets) {
            for (const Bundle::Triangles& triangles : set.parts)
                _sources.try_emplace(triangles.id, Source{&set, &triangles});
        }
        for (const Bundle::Node& node : _bundle.nodes) addNode(node);
        for (size_t i = 0; i < _bundle.nodes.size(); ++i) addMesh(_bundle.nodes[i], _model.nodes[i]);
        if (_model.meshes.empty()) fail("no node has a mesh");
        if (_bundle.animated) _model.leftOut.emplace_back("its animation is left out");
        return std::move(_model);
    }

private:
    struct Source {
        const Bundle::VertexSet* set;
        const Bundle::Triangles* triangles;
    };

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({_path}, cause); }

    std::optional<ModelTexture> textureFor(std::string_view usage, const std::vector<Bundle::Texture>& textures) const {
        const auto texture = std::ranges::find(textures, usage, &Bundle::Texture::usage);
        if (texture == textures.end() || texture->file.empty()) return std::nullopt;
        const auto wrap = [](const std::string& mode) {
            return mode == "CLAMP" ? raster::Wrap::Clamp : raster::Wrap::Repeat;
        };
        return ModelTexture{.path = pathBesideModel(_path, texture->file),
                            .sampler = {.wrapU = wrap(texture->wrapU), .wrapV = wrap(texture->wrapV)}};
    }

    /// Up to version 0.6 the engine ignores the transform of a skinned node, and of all nodes if there is one root.
    bool keepsTransform(const Bundle::Node& node, bool bone) const {
        constexpr int kLastVersionThatIgnores = 6;
        const bool skinned =
            std::ranges::any_of(node.parts, [](const Bundle::Part& part) { return !part.joints.empty(); });
        return bone || _bundle.version > kLastVersionThatIgnores || !(skinned || _singleRoot);
    }

    void addNode(const Bundle::Node& node) {
        const bool bone = node.parent ? _model.nodes[*node.parent].bone : node.bone;
        const raster::Matrix& transform = keepsTransform(node, bone) ? node.transform : raster::kIdentity;
        _world.push_back((node.parent ? _world[*node.parent] : cocos2d::Mat4::IDENTITY) *
                         cocos2d::Mat4(transform.data()));
        if (bone) _bones.try_emplace(node.name, _model.nodes.size());
        _model.nodes.push_back(
            {.name = node.name, .parent = node.parent, .pose = Pose::fromMatrix(transform), .bone = bone});
    }

    const std::vector<StoredAttribute>& storedAttributes(const Bundle::VertexSet& set) {
        std::vector<StoredAttribute>& stored = _stored[&set];
        if (!stored.empty()) return stored;
        size_t width = 0;
        for (const Bundle::VertexAttribute& attribute : set.attributes) {
            if (attribute.size < 1 || attribute.size > 4)
                fail(fmt::format("{} has {} components", quote(attribute.name), attribute.size));
            width += attribute.size;
        }
        if (width == 0 || set.values.size() % width != 0)
            fail(fmt::format("{} numbers do not make vertices of {} each", set.values.size(), width));

        size_t first = 0;
        for (const Bundle::VertexAttribute& attribute : set.attributes) {
            const auto usage = std::ranges::find(kBundleAttributes, attribute.name) - kBundleAttributes.begin();
            if (usage < std::ssize(kBundleAttributes)) {
                stored.push_back({static_cast<StoredAttribute::Usage>(usage), static_cast<uint8_t>(attribute.size),
                                  std::make_shared<Attribute>(unpackFloats(set.values, width, first, attribute.size))});
            }
            first += attribute.size;
        }
        if (std::ranges::count(stored, StoredAttribute::Usage::Position, &StoredAttribute::usage) == 0)
            fail("the vertices have no positions");
        if (stored.size() > kBundleAttributes.size()) fail("the vertices have an attribute twice");
        return stored;
    }

    VertexArrays unpack(const Bundle::VertexSet& set) {
        using enum StoredAttribute::Usage;
        VertexArrays arrays;
        for (const auto& [usage, components, values] : storedAttributes(set)) {
            if (usage == Position) arrays.positions = *values;
            if (usage == Normal) arrays.normals = *values;
            if (usage == Joints) arrays.joints = *values;
            if (usage == Weights) arrays.weights = *values;
            if (usage == Uv0) arrays.uvSets = {*values};
        }
        for (Attribute& uvs : arrays.uvSets) flipV(uvs);
        return arrays;
    }

    std::vector<Joint> jointsOf(const Bundle::Part& part) const {
        std::vector<Joint> joints;
        for (const Bundle::Joint& joint : part.joints) {
            const auto bone = _bones.find(joint.bone);
            if (bone == _bones.end())
                fail(fmt::format("a mesh is bound to {}, which is not in the skeleton", quote(joint.bone)));
            joints.push_back({bone->second, joint.inverseBind});
        }
        return joints;
    }

    std::shared_ptr<raster::Geometry> posedGeometry(const Bundle::VertexSet& set, const std::vector<Joint>& joints) {
        if (joints.empty() && _unskinned.contains(&set)) return _unskinned[&set];
        std::vector<raster::Matrix> palette;
        palette.reserve(joints.size());
        for (const Joint& joint : joints)
            palette.push_back(std::to_array((_world[joint.node] * cocos2d::Mat4(joint.inverseBind.data())).m));
        const VertexArrays arrays = unpack(set);
        _vertexCount += arrays.positions.size();
        if (_vertexCount > limits::kMeshVertices)
            fail(fmt::format("there are more than {} vertices", limits::kMeshVertices));
        auto geometry = std::make_shared<raster::Geometry>(arrays.interleave(_path));
        if (joints.empty()) return _unskinned[&set] = geometry;
        SkinWeights skin;
        skin.addFour(arrays.joints, arrays.weights);
        applySkin(skin, palette, *geometry);
        return geometry;
    }

    MeshPart convertPart(const Bundle::Part& source) {
        const auto found = _sources.find(source.triangles);
        if (found == _sources.end()) fail(fmt::format("the mesh part {} is used but missing", quote(source.triangles)));
        const auto [set, triangles] = found->second;
        _indexCount += triangles->indices.size();
        if (_indexCount > kMaxMeshIndices) fail(fmt::format("the nodes show more than {} indices", kMaxMeshIndices));
        std::vector<Joint> joints = jointsOf(source);
        auto geometry = posedGeometry(*set, joints);
        MeshPart part = appendPrimitives(*geometry, PrimitiveMode::Triangles, triangles->indices, _path);
        part.material = source.material;
        part.geometry = std::move(geometry);
        part.hasUvs =
            std::ranges::count(set->attributes, "VERTEX_ATTRIB_TEX_COORD", &Bundle::VertexAttribute::name) > 0;
        part.skinned = !joints.empty();
        part.stored = storedAttributes(*set);
        part.joints = std::move(joints);
        _model.materials.try_emplace(part.material);
        return part;
    }

    void addMesh(const Bundle::Node& source, ModelNode& node) {
        if (source.parts.empty()) return;
        Mesh mesh{.name = source.name};
        for (const Bundle::Part& part : source.parts) mesh.parts.emplace_back(convertPart(part)).name = source.name;
        mesh.measure();
        node.mesh = _model.meshes.size();
        _model.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
    }

    Bundle _bundle;
    std::string _path;
    std::map<std::string, Source> _sources;
    std::vector<cocos2d::Mat4> _world;
    std::map<std::string, size_t> _bones;
    std::map<const Bundle::VertexSet*, std::vector<StoredAttribute>> _stored;
    std::map<const Bundle::VertexSet*, std::shared_ptr<raster::Geometry>> _unskinned;
    size_t _vertexCount = 0, _indexCount = 0;
    bool _singleRoot = false;
    Model _model;
};

/// Adds a channel for each property of which the curve has keys.
void addChannels(Bundle::Curve& curve, size_t node, ModelAnimation& animation) {
    using enum AnimationChannel::Property;
    std::ranges::stable_sort(curve.keys, {}, &Bundle::Key::time);
    const auto add = [&](AnimationChannel::Property property, auto member) {
        AnimationChannel channel{.node = node, .property = property};
        for (const Bundle::Key& key : curve.keys) {
            if (!(key.*member)) continue;
            channel.times.push_back(key.time * animation.duration);
            std::ranges::copy(*(key.*member), channel.values.emplace_back().begin());
        }
        if (!channel.times.empty()) animation.channels.push_back(std::move(channel));
    };
    add(Translation, &Bundle::Key::translation);
    add(Rotation, &Bundle::Key::rotation);
    add(Scale, &Bundle::Key::scale);
}

/// Has one node for each name that the clips move.
Model modelOfClips(std::vector<Bundle::Clip> clips, const std::string& path) {
    Model model;
    std::map<std::string, size_t> nodes;
    for (Bundle::Clip& clip : clips) {
        if (!std::isfinite(clip.seconds) || clip.seconds < 0)
            throw InputError({path}, fmt::format("the clip {} lasts {} seconds", quote(clip.name), clip.seconds));
        ModelAnimation animation{.name = clip.name, .duration = clip.seconds};
        for (Bundle::Curve& curve : clip.curves) {
            const auto isTimed = [&](const Bundle::Key& key) { return std::isfinite(key.time * clip.seconds); };
            if (!std::ranges::all_of(curve.keys, isTimed)) {
                throw InputError({path}, fmt::format("in the clip {}, the time of a key of {} is not finite",
                                                     quote(clip.name), quote(curve.target)));
            }
            const auto [node, isNew] = nodes.try_emplace(curve.target, model.nodes.size());
            if (isNew) model.nodes.push_back({.name = curve.target});
            addChannels(curve, node->second, animation);
        }
        model.animations.push_back(std::move(animation));
    }
    return model;
}

}  // namespace

Model readBundle(const std::string& path, ModelReading reading) {
    if (reading == ModelReading::Animations) return modelOfClips(parseBundleClips(readFile(path), path), path);
    return BundleConverter(parseBundle(readFile(path), path), path).convert();
}

}  // namespace dailies::formats
