// Turns a bundle into a model, with its skinned parts posed once and for all.
#include "dailies/formats/model/internal/bundle.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/internal/vertex_arrays.h"

namespace dailies::formats {
namespace {

class BundleConverter {
public:
    BundleConverter(Bundle bundle, std::string path) : _bundle(std::move(bundle)), _path(std::move(path)) {}

    Model convert() {
        _singleRoot = std::ranges::count_if(_bundle.nodes, [](const Bundle::Node& node) { return !node.parent; }) == 1;
        for (const auto& [name, textures] : _bundle.materials) {
            ModelMaterial& material = _model.materials[name];
            material.texture = diffuseTexture(textures);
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

    std::optional<ModelTexture> diffuseTexture(const std::vector<Bundle::Texture>& textures) const {
        const auto texture = std::ranges::find(textures, "DIFFUSE", &Bundle::Texture::usage);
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
        if (bone) _bones.try_emplace(node.name, _world.back());
        _model.nodes.push_back(
            {.name = node.name, .parent = node.parent, .pose = Pose::fromMatrix(transform), .bone = bone});
    }

    VertexArrays unpack(const Bundle::VertexSet& set) const {
        size_t width = 0;
        for (const Bundle::VertexAttribute& attribute : set.attributes) {
            if (attribute.size < 1 || attribute.size > 4)
                fail(fmt::format("{} has {} components", quote(attribute.name), attribute.size));
            width += attribute.size;
        }
        if (width == 0 || set.values.size() % width != 0)
            fail(fmt::format("{} numbers do not make vertices of {} each", set.values.size(), width));

        size_t first = 0;
        VertexArrays arrays;
        for (const Bundle::VertexAttribute& attribute : set.attributes) {
            Attribute values = unpackFloats(set.values, width, first, attribute.size);
            first += attribute.size;
            if (attribute.name == "VERTEX_ATTRIB_POSITION") arrays.positions.swap(values);
            if (attribute.name == "VERTEX_ATTRIB_NORMAL") arrays.normals.swap(values);
            if (attribute.name == "VERTEX_ATTRIB_BLEND_INDEX") arrays.joints.swap(values);
            if (attribute.name == "VERTEX_ATTRIB_BLEND_WEIGHT") arrays.weights.swap(values);
            if (attribute.name == "VERTEX_ATTRIB_TEX_COORD") {
                flipV(values);
                arrays.uvSets = {values};
            }
        }
        if (arrays.positions.size() != set.values.size() / width) fail("the vertices have no positions");
        return arrays;
    }

    std::shared_ptr<raster::Geometry> posedGeometry(const Bundle::VertexSet& set,
                                                    const std::vector<Bundle::Joint>& joints) {
        if (joints.empty() && _unskinned.contains(&set)) return _unskinned[&set];
        std::vector<cocos2d::Mat4> palette;
        for (const Bundle::Joint& joint : joints) {
            const auto bone = _bones.find(joint.bone);
            if (bone == _bones.end())
                fail(fmt::format("a mesh is bound to {}, which is not in the skeleton", quote(joint.bone)));
            palette.push_back(bone->second * cocos2d::Mat4(joint.inverseBind.data()));
        }
        VertexArrays arrays = unpack(set);
        _vertexCount += arrays.positions.size();
        if (_vertexCount > limits::kMeshVertices)
            fail(fmt::format("there are more than {} vertices", limits::kMeshVertices));
        if (!palette.empty()) arrays.skin(palette);
        auto geometry = std::make_shared<raster::Geometry>(arrays.interleave(_path));
        if (joints.empty()) _unskinned[&set] = geometry;
        return geometry;
    }

    MeshPart convertPart(const Bundle::Part& source) {
        const auto found = _sources.find(source.triangles);
        if (found == _sources.end()) fail(fmt::format("the mesh part {} is used but missing", quote(source.triangles)));
        const auto [set, triangles] = found->second;
        _indexCount += triangles->indices.size();
        if (_indexCount > kMaxMeshIndices) fail(fmt::format("the nodes show more than {} indices", kMaxMeshIndices));
        auto geometry = posedGeometry(*set, source.joints);
        MeshPart part = appendPrimitives(*geometry, PrimitiveMode::Triangles, triangles->indices, _path);
        part.material = source.material;
        part.geometry = std::move(geometry);
        part.hasUvs =
            std::ranges::count(set->attributes, "VERTEX_ATTRIB_TEX_COORD", &Bundle::VertexAttribute::name) > 0;
        part.skinned = !source.joints.empty();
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
    std::map<std::string, cocos2d::Mat4> _bones;
    std::map<const Bundle::VertexSet*, std::shared_ptr<raster::Geometry>> _unskinned;
    size_t _vertexCount = 0, _indexCount = 0;
    bool _singleRoot = false;
    Model _model;
};

}  // namespace

Model readBundle(const std::string& path) { return BundleConverter(parseBundle(readFile(path), path), path).convert(); }

}  // namespace dailies::formats
