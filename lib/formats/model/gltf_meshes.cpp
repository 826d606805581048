#include "dailies/formats/model/internal/gltf.h"

namespace dailies::formats::gltf {
namespace {

void addScaled(Attribute& values, const Attribute& displacements, double weight) {
    for (size_t i = 0; i < std::min(values.size(), displacements.size()); ++i) {
        for (size_t axis = 0; axis < 3; ++axis) values[i][axis] += displacements[i][axis] * static_cast<float>(weight);
    }
}

}  // namespace

/// Empty if the primitive lacks it.
Attribute Meshes::attribute(const Accessors& accessors, const std::string& name, size_t count) const {
    const auto found = accessors.find(name);
    if (found == accessors.end()) return {};
    Attribute values = _document.attribute(found->second);
    if (values.size() != count)
        _document.fail(
            fmt::format("accessor {} has {} values of {} for {} vertices", found->second, values.size(), name, count));
    return values;
}

VertexArrays Meshes::arrays(const tinygltf::Primitive& primitive, const Deformation& deformation) const {
    const Accessors& accessors = primitive.attributes;
    VertexArrays arrays{.positions = _document.attribute(accessors.at("POSITION"))};
    const size_t count = arrays.positions.size();
    arrays.normals = attribute(accessors, "NORMAL", count);
    arrays.colors = attribute(accessors, "COLOR_0", count);
    for (raster::Float4& color : arrays.colors) color = toDisplayColor(color);
    while (arrays.uvSets.size() < kMaxUvSets) {
        Attribute uvs = attribute(accessors, fmt::format("TEXCOORD_{}", arrays.uvSets.size()), count);
        if (uvs.empty()) break;
        arrays.uvSets.push_back(std::move(uvs));
    }

    for (size_t i = 0; i < std::min(primitive.targets.size(), deformation.weights.size()); ++i) {
        if (deformation.weights[i] == 0) continue;
        addScaled(arrays.positions, attribute(primitive.targets[i], "POSITION", count), deformation.weights[i]);
        addScaled(arrays.normals, attribute(primitive.targets[i], "NORMAL", count), deformation.weights[i]);
    }
    if (!deformation.palette.empty()) {
        arrays.joints = attribute(accessors, "JOINTS_0", count);
        arrays.weights = attribute(accessors, "WEIGHTS_0", count);
        // A vertex may have more than four joints, and then the first four weigh less than 1 together.
        for (raster::Float4& weights : arrays.weights) {
            const float sum = weights[0] + weights[1] + weights[2] + weights[3];
            for (float& weight : weights) weight = sum > 0 ? weight / sum : 0;
        }
        arrays.skin(deformation.palette);
    }
    return arrays;
}

MeshPart Meshes::part(const tinygltf::Primitive& primitive, const Deformation& deformation) {
    // Exporters often give all of a mesh's primitives the same vertices.
    std::shared_ptr<raster::Geometry> own;
    auto& geometry = primitive.targets.empty() && deformation.palette.empty() ? _undeformed[primitive.attributes] : own;
    if (!geometry) {
        geometry = std::make_shared<raster::Geometry>(arrays(primitive, deformation).interleave(_document.path()));
        _vertexCount += geometry->vertices.size();
    }

    if (primitive.mode < TINYGLTF_MODE_POINTS || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        _document.fail(fmt::format("primitive mode {} is unknown", primitive.mode));
    std::optional<std::vector<uint32_t>> indices;
    if (primitive.indices >= 0) indices = _document.indices(primitive.indices);
    MeshPart part =
        appendPrimitives(*geometry, static_cast<PrimitiveMode>(primitive.mode), std::move(indices), _document.path());
    _primitiveCount += part.primitiveCount;
    if (_vertexCount > limits::kMeshVertices || _primitiveCount > 2 * limits::kMeshVertices)
        _document.fail(fmt::format("there are more than {} vertices or {} primitives", limits::kMeshVertices,
                                   2 * limits::kMeshVertices));

    part.material = _materials.nameOf(primitive.material);
    part.geometry = geometry;
    part.hasColors = primitive.attributes.contains("COLOR_0");
    part.hasUvs = primitive.attributes.contains("TEXCOORD_0");
    part.skinned = !deformation.palette.empty();
    const auto& texture = _model.materials[part.material].texture;
    if (texture && texture->uvSet > geometry->furtherUvs.size())
        _document.fail(
            fmt::format("material {} uses TEXCOORD_{}, which its mesh lacks", primitive.material, texture->uvSet));
    return part;
}

size_t Meshes::add(const tinygltf::Node& node, std::span<const cocos2d::Mat4> palette) {
    const tinygltf::Mesh& source = _document.at(_document->meshes, node.mesh, "mesh");
    const std::vector<double>& weights = node.weights.empty() ? source.weights : node.weights;
    _partCount += source.primitives.size();
    if (_partCount > limits::kNodes)
        _document.fail(fmt::format("the nodes show more than the limit of {} primitives of meshes", limits::kNodes));
    if (palette.empty()) {
        const auto [entry, isNew] = _unskinned.try_emplace({node.mesh, node.weights}, _model.meshes.size());
        if (!isNew) return entry->second;
    }

    Mesh mesh{.name = source.name};
    for (const tinygltf::Primitive& primitive : source.primitives) {
        if (primitive.attributes.contains("POSITION")) mesh.parts.push_back(part(primitive, {weights, palette}));
    }
    mesh.measure();
    _model.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
    return _model.meshes.size() - 1;
}

}  // namespace dailies::formats::gltf
