#include "dailies/formats/ogre/ogre_mesh.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "dailies/formats/ogre/internal/binary_header.h"
#include "dailies/formats/ogre/internal/mesh_source.h"

namespace dailies::formats {
namespace {

/// OGRE keeps the four heaviest bones of a vertex, and gives a vertex without any to the first bone that is used.
SkinWeights skinOf(std::vector<MeshSource::BoneAssignment> assignments, size_t vertexCount, const std::string& path) {
    using Assignment = MeshSource::BoneAssignment;
    constexpr size_t kPerVertex = 4;
    for (const auto& [vertex, bone, weight] : assignments) {
        if (vertex >= vertexCount)
            throw InputError({path}, fmt::format("a bone is assigned to vertex {} of {}", vertex, vertexCount));
        if (!std::isfinite(weight)) throw InputError({path}, "the weight of a bone is not finite");
    }
    std::ranges::stable_sort(assignments, std::greater(), &Assignment::weight);

    SkinWeights skin{kPerVertex, std::vector<SkinWeights::Influence>(kPerVertex * vertexCount)};
    std::vector<uint8_t> counts(vertexCount);
    for (const auto& [vertex, bone, weight] : assignments)
        if (counts[vertex] < kPerVertex) skin.influences[vertex * kPerVertex + counts[vertex]++] = {bone, weight};
    const uint16_t firstBone = std::ranges::min(assignments, {}, &Assignment::bone).bone;
    for (size_t vertex = 0; vertex < vertexCount; ++vertex)
        if (counts[vertex] == 0) skin.influences[vertex * kPerVertex] = {firstBone, 1};
    skin.normalize();
    return skin;
}

/// What only programs read, since a geometry has no place for it.
std::vector<StoredAttribute> storedAttributesOf(const MeshSource::Vertices& vertices) {
    using Usage = StoredAttribute::Usage;
    constexpr std::array kUvUsages{Usage::Uv0, Usage::Uv1, Usage::Uv2, Usage::Uv3};
    std::vector<StoredAttribute> stored;
    const auto store = [&](Usage usage, size_t components, const Attribute& values) {
        if (!values.empty())
            stored.push_back({usage, static_cast<uint8_t>(components), std::make_shared<const Attribute>(values)});
    };
    store(Usage::Tangent, 4, vertices.tangents);
    store(Usage::Binormal, 3, vertices.binormals);
    for (size_t set = 0; set < std::min(vertices.uvComponents.size(), kUvUsages.size()); ++set)
        if (vertices.uvComponents[set] > 2)
            store(kUvUsages[set], vertices.uvComponents[set], vertices.arrays.uvSets[set]);
    return stored;
}

/// The vertices of one submesh, or those that several share.
struct BuiltVertices {
    std::shared_ptr<raster::Geometry> geometry;
    std::vector<StoredAttribute> stored;
};

/// Returns the geometry of each part, to which more primitives can still be added.
std::vector<raster::Geometry*> addParts(MeshSource& source, const std::string& path, OgreMesh& mesh) {
    std::vector<raster::Geometry*> geometries;
    BuiltVertices shared;
    for (MeshSource::SubMesh& subMesh : source.subMeshes) {
        MeshSource::Vertices& vertices = subMesh.usesSharedVertices ? source.shared : subMesh.own;
        if (!vertices.exist) throw InputError({path}, fmt::format("submesh {} has no vertices", mesh.parts.size()));
        BuiltVertices own;
        BuiltVertices& built = subMesh.usesSharedVertices ? shared : own;
        if (!built.geometry) {
            built = {std::make_shared<raster::Geometry>(vertices.arrays.interleave(path)),
                     storedAttributesOf(vertices)};
            if (!vertices.assignments.empty() && !source.skeleton.empty())
                mesh.skins[built.geometry.get()] =
                    skinOf(std::move(vertices.assignments), vertices.arrays.positions.size(), path);
        }
        MeshPart part = appendPrimitives(*built.geometry, subMesh.mode, std::move(subMesh.indices), path);
        part.name = subMesh.name;
        part.material = subMesh.material;
        part.geometry = built.geometry;
        part.stored = built.stored;
        part.hasColors = !vertices.arrays.colors.empty();
        part.hasUvs = !vertices.arrays.uvSets.empty();
        mesh.parts.push_back(std::move(part));
        geometries.push_back(built.geometry.get());
    }
    return geometries;
}

std::optional<DetailLevels::Strategy> levelStrategyNamed(const std::string& name) {
    using enum DetailLevels::Strategy;
    if (name == "distance_box" || name == "distance") return DistanceToBox;
    if (name == "distance_sphere") return DistanceToSphere;
    if (name == "pixel_count" || name == "pixelcount") return PixelCount;
    if (name == "screen_ratio_pixel_count") return ScreenRatio;
    return std::nullopt;
}

/// Adds the primitives of each level to the geometries, after those of the full mesh.
DetailLevels addLevels(MeshSource& source, const std::vector<raster::Geometry*>& geometries, const Mesh& mesh,
                       const std::string& path) {
    DetailLevels detail{.file = path, .bounds = mesh.bounds, .radius = mesh.radius};
    const std::optional<DetailLevels::Strategy> strategy = levelStrategyNamed(lowerCase(source.levelStrategy));
    if (!strategy) {
        // A program's own strategy may choose a coarser level at any distance.
        detail.levels.emplace_back();
        return detail;
    }
    detail.strategy = *strategy;
    for (MeshSource::Level& stated : source.levels) {
        DetailLevels::Level& level = detail.levels.emplace_back(DetailLevels::Level{stated.value});
        if (stated.indices.size() != geometries.size()) continue;
        for (auto& [number, indices] : stated.indices) {
            // As in the full mesh, a submesh without indices is drawn from its vertices in order.
            const MeshPart part =
                appendPrimitives(*geometries[number], source.subMeshes[number].mode,
                                 indices.empty() ? std::nullopt : std::optional(std::move(indices)), path);
            level.ranges.push_back({part.first, part.primitiveCount});
        }
    }
    return detail;
}

}  // namespace

void MeshSource::Vertices::setUvs(size_t set, Attribute values, size_t components) {
    arrays.uvSets.resize(std::max(arrays.uvSets.size(), set + 1));
    uvComponents.resize(arrays.uvSets.size());
    arrays.uvSets[set] = std::move(values);
    uvComponents[set] = components;
}

MeshSource::Level& MeshSource::addLevel(float value, const std::string& path) {
    if (levels.size() == kMaxLevels)
        throw InputError({path}, fmt::format("has more than the limit of {} levels of detail", kMaxLevels));
    return levels.emplace_back(Level{value});
}

Mesh OgreMesh::posed(const std::vector<raster::Matrix>& palette) const {
    Mesh mesh = static_cast<const Mesh&>(*this);
    std::map<const raster::Geometry*, std::shared_ptr<raster::Geometry>> moved;
    for (MeshPart& part : mesh.parts) {
        const auto skin = skins.find(part.geometry.get());
        if (skin == skins.end()) continue;
        std::shared_ptr<raster::Geometry>& geometry = moved[skin->first];
        if (!geometry) {
            geometry = std::make_shared<raster::Geometry>(*part.geometry);
            applySkin(skin->second, palette, *geometry);
            for (raster::Float3& normal : geometry->normals) normal = unitNormal(normal.data());
        }
        part.geometry = geometry;
        part.skinned = true;
    }
    return mesh;
}

OgreMesh parseOgreMesh(std::string bytes, const std::string& path) {
    const bool isXml = !hasOgreHeader(bytes);
    if (isXml && !endsWithIgnoringCase(path, ".xml")) throw InputError({path}, "not an OGRE binary mesh");
    MeshSource source = isXml ? readXmlMesh(std::move(bytes), path) : readBinaryMesh(bytes, path);

    OgreMesh mesh;
    mesh.name = std::filesystem::path(path).filename().string();
    mesh.bounds = source.bounds;
    mesh.radius = source.radius;
    mesh.skeleton = source.skeleton;
    mesh.hasVertexAnimations = source.hasVertexAnimations;
    const std::vector<raster::Geometry*> geometries = addParts(source, path, mesh);
    if (mesh.bounds.empty()) mesh.measure();
    if (!source.levels.empty())
        mesh.detail = std::make_shared<const DetailLevels>(addLevels(source, geometries, mesh, path));
    return mesh;
}

}  // namespace dailies::formats
