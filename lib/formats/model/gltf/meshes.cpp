#include "dailies/formats/model/gltf/internal/meshes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::formats::gltf {
namespace {

constexpr std::string_view kDraco = "KHR_draco_mesh_compression";
constexpr size_t kMaxPrimitivesShown = size_t{1} << 28;
constexpr size_t kMaxJointSets = 8;

/// A vertex has a byte for each channel, which is too coarse for dark colours unless they are encoded.
void encodeColors(Attribute& colors) {
    if (colors.empty()) return;
    static const auto thresholds = [] {
        std::array<float, 255> halfways;
        for (size_t i = 0; i < halfways.size(); ++i) halfways[i] = decodeSrgb((static_cast<float>(i) + 0.5F) / 255);
        return halfways;
    }();
    for (raster::Float4& color : colors) {
        for (float& channel : std::span(color).first<3>())
            channel = static_cast<float>(std::ranges::lower_bound(thresholds, channel) - thresholds.begin()) / 255;
    }
}

}  // namespace

Attribute Meshes::requireCount(const Json& accessor, Attribute values, size_t count) const {
    if (values.size() != count)
        _document.fail(accessor,
                       fmt::format("accessor {} has {} values for {} vertices", accessor.dump(), values.size(), count));
    return values;
}

void Meshes::count(size_t vertices, size_t primitives) {
    _vertexCount += vertices;
    _primitiveCount += primitives;
    if (_vertexCount > limits::kMeshVertices || _primitiveCount > 2 * limits::kMeshVertices)
        _document.fail(fmt::format("there are more than {} vertices or {} primitives", limits::kMeshVertices,
                                   2 * limits::kMeshVertices));
}

MorphTarget Meshes::readTarget(const Json& accessors, const raster::Geometry& geometry) {
    const auto displacements = [&](const std::string& name) {
        std::vector<MorphTarget::Displacement> changed;
        if (!accessors.contains(name)) return changed;
        const Json& accessor = accessors[name];
        uint32_t vertex = 0;
        for (const raster::Float4& value :
             requireCount(accessor, _buffers.attribute(accessor), geometry.vertexCount())) {
            if (const raster::Float3 offset{value[0], value[1], value[2]}; offset != raster::Float3{})
                changed.push_back({vertex, offset});
            ++vertex;
        }
        return changed;
    };
    MorphTarget target{.positions = displacements("POSITION")};
    if (!geometry.normals.empty()) target.normals = displacements("NORMAL");
    if (!geometry.attributes.empty()) target.tangents = displacements("TANGENT");
    for (size_t set = 0; set <= geometry.furtherUvs.size(); ++set)
        target.uvSets.push_back(displacements(fmt::format("TEXCOORD_{}", set)));
    if (accessors.contains("COLOR_0")) _model.leftOut.emplace_back("the colours of its morph targets are left out");
    return target;
}

Meshes::Vertices Meshes::readVertices(const Json& primitive) {
    const Json &accessors = primitive["attributes"], &compression = extension(primitive, kDraco);
    DracoJob draco;
    if (!compression.is_null()) draco = _buffers.decodeDraco(compression);
    const auto valuesOf = [&](const std::string& name) {
        const Json& id = member(member(compression, "attributes"), name);
        return id.is_null() ? _buffers.attribute(accessors[name]) : _buffers.attribute(accessors[name], draco, id);
    };
    VertexArrays arrays{.positions = valuesOf("POSITION")};
    const size_t vertexCount = arrays.positions.size();
    count(vertexCount, 0);
    const auto attribute = [&](const std::string& name) {
        return accessors.contains(name) ? requireCount(accessors[name], valuesOf(name), vertexCount) : Attribute();
    };

    arrays.normals = attribute("NORMAL");
    arrays.colors = attribute("COLOR_0");
    encodeColors(arrays.colors);
    while (arrays.uvSets.size() < kMaxUvSets && accessors.contains(fmt::format("TEXCOORD_{}", arrays.uvSets.size())))
        arrays.uvSets.push_back(attribute(fmt::format("TEXCOORD_{}", arrays.uvSets.size())));
    Vertices vertices{std::make_shared<raster::Geometry>(arrays.interleave(_document.path()))};
    raster::Geometry& geometry = *vertices.geometry;
    if (accessors.contains("TANGENT") && !geometry.normals.empty())
        geometry.attributes.push_back(std::make_shared<const Attribute>(attribute("TANGENT")));

    Deformer deformer;
    for (size_t set = 0; set < kMaxJointSets && accessors.contains(fmt::format("JOINTS_{}", set)); ++set)
        deformer.skin.addFour(attribute(fmt::format("JOINTS_{}", set)), attribute(fmt::format("WEIGHTS_{}", set)));
    deformer.skin.normalize();
    for (const Json& target : member(primitive, "targets")) deformer.targets.push_back(readTarget(target, geometry));
    if (deformer.skin.perVertex > 0 || !deformer.targets.empty()) _model.deformers[&geometry] = std::move(deformer);
    if (!compression.is_null()) vertices.dracoIndices = std::move(draco.indices);
    return vertices;
}

const Mesh& Meshes::rangeOf(const Json& primitive) {
    Vertices& vertices =
        _vertices[Json::array({primitive["attributes"], member(primitive, "targets"), extension(primitive, kDraco)})];
    if (!vertices.geometry) vertices = readVertices(primitive);
    const Json& accessor = member(primitive, "indices");
    Mesh& range = vertices.ranges[Json::array({accessor, member(primitive, "mode")})];
    if (!range.parts.empty()) return range;

    auto mode = valueOr(primitive, "mode", PrimitiveMode::Triangles);
    std::optional<std::vector<uint32_t>> indices = vertices.dracoIndices;
    if (indices) {
        mode = PrimitiveMode::Triangles;
    } else if (!accessor.is_null()) {
        indices = _buffers.indices(accessor);
    }
    MeshPart& part =
        range.parts.emplace_back(appendPrimitives(*vertices.geometry, mode, std::move(indices), _document.path()));
    count(0, part.primitiveCount);
    part.geometry = vertices.geometry;
    part.hasColors = primitive["attributes"].contains("COLOR_0");
    part.hasUvs = primitive["attributes"].contains("TEXCOORD_0");
    range.measure();
    return range;
}

Meshes::Converted Meshes::convert(const Json& source) {
    Converted converted{.index = _model.meshes.size()};
    Mesh mesh{.name = nameOf(source)};
    std::set<const raster::Geometry*> deformed;
    for (const Json& primitive : source["primitives"]) {
        if (!primitive["attributes"].contains("POSITION")) continue;
        const Mesh& range = rangeOf(primitive);
        mesh.bounds.include(range.bounds);
        mesh.radius = std::max(mesh.radius, range.radius);
        MeshPart& part = mesh.parts.emplace_back(range.parts.front());
        part.material = _materials.keyOf(primitive);
        for (const size_t set : _materials.uvSetsOf(primitive)) {
            if (set > part.geometry->furtherUvs.size())
                _document.fail(primitive, fmt::format("the material {} uses TEXCOORD_{}, which this primitive lacks",
                                                      quote(part.material), set));
        }
        converted.primitives += part.primitiveCount;
        if (_model.deformers.contains(part.geometry.get()) && deformed.insert(part.geometry.get()).second)
            converted.deformedVertices += part.geometry->vertexCount();
    }
    _model.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
    return converted;
}

size_t Meshes::add(const Json& reference, size_t instances) {
    const Json& source = _document.item(_document["meshes"], reference, "mesh");
    _partsShown += instances * std::max<size_t>(source["primitives"].size(), 1);
    if (_partsShown > limits::kNodes)
        _document.fail(fmt::format("the nodes show more than the limit of {} primitives of meshes", limits::kNodes));

    const auto [entry, isNew] = _converted.try_emplace(reference.get<size_t>());
    Converted& converted = entry->second;
    if (isNew) converted = convert(source);
    // Each node has its own posed copy of a mesh that bends.
    count(converted.deformedVertices, converted.deformedVertices > 0 ? converted.primitives : 0);
    _primitivesShown += instances * converted.primitives;
    if (_primitivesShown > kMaxPrimitivesShown)
        _document.fail(fmt::format("the nodes show more than the limit of {} triangles", kMaxPrimitivesShown));
    return converted.index;
}

}  // namespace dailies::formats::gltf
