// OGRE's .mesh.xml files, which exporters write for OgreXMLConverter.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dailies/formats/ogre/internal/mesh_source.h"
#include "dailies/formats/ogre/internal/xml_vectors.h"

namespace dailies::formats {
namespace {

raster::Float4 readXyzw(const XmlElement& element) {
    const auto [x, y, z] = readXyz(element);
    return {x, y, z, element.get("w", 1.0F)};
}

raster::Float4 readVertexColour(const XmlElement& element) {
    const auto text = element.get<std::string>("value");
    const std::vector<std::string_view> fields = words(text);
    raster::Float4 colour{0, 0, 0, 1};
    for (size_t i = 0; i < std::clamp<size_t>(fields.size(), 3, 4); ++i) {
        const std::optional<float> number = i < fields.size() ? parseNumber<float>(fields[i]) : std::nullopt;
        if (!number) element.fail("a colour needs three or four numbers, but has " + quote(text));
        colour[i] = *number;
    }
    return colour;
}

void readUvSets(const std::vector<XmlElement>& vertices, size_t count, MeshSource::Vertices& decoded) {
    std::vector<Attribute> sets(count);
    std::vector<size_t> components(count, 2);
    for (const XmlElement& vertex : vertices) {
        const std::vector<XmlElement> uvs = vertex.children("texcoord");
        if (uvs.size() < count) vertex.fail(fmt::format("a vertex has {} of its {} <texcoord>", uvs.size(), count));
        for (size_t set = 0; set < count; ++set) {
            const XmlElement& uv = uvs[set];
            sets[set].push_back({uv.get<float>("u"), uv.get("v", 0.0F), uv.get("w", 0.0F), uv.get("x", 1.0F)});
            if (uv.has("w")) components[set] = uv.has("x") ? 4 : 3;
        }
    }
    for (size_t set = 0; set < count; ++set)
        decoded.setUvs(decoded.arrays.uvSets.size(), std::move(sets[set]), components[set]);
}

void readXmlGeometry(const XmlElement& geometry, MeshSource::Vertices& decoded) {
    std::optional<size_t> count;
    for (const XmlElement& buffer : geometry.children("vertexbuffer")) {
        const std::vector<XmlElement> vertices = buffer.children("vertex");
        if (count.value_or(vertices.size()) != vertices.size())
            buffer.fail(fmt::format("this buffer has {} vertices, and the one before has {}", vertices.size(), *count));
        count = vertices.size();

        const auto readAll = [&](const char* flag, const char* tag, Attribute& values, auto read) {
            if (!buffer.get(flag, false)) return;
            values.clear();
            for (const XmlElement& vertex : vertices) values.push_back(read(vertex.requiredChild(tag)));
        };
        readAll("positions", "position", decoded.arrays.positions, readXyzw);
        readAll("normals", "normal", decoded.arrays.normals, readXyzw);
        readAll("tangents", "tangent", decoded.tangents, readXyzw);
        readAll("binormals", "binormal", decoded.binormals, readXyzw);
        readAll("colours_diffuse", "colour_diffuse", decoded.arrays.colors, readVertexColour);
        readUvSets(vertices,
                   std::min(buffer.get<size_t>("texture_coords", 0), kMaxUvSets - decoded.arrays.uvSets.size()),
                   decoded);
    }
    if (decoded.arrays.positions.size() != count.value_or(0)) geometry.fail("the vertices have no positions");
    decoded.exist = count.has_value();
}

void readXmlBoneAssignments(const XmlElement& owner, MeshSource::Vertices& vertices) {
    for (const XmlElement& element : owner.child("boneassignments").children("vertexboneassignment")) {
        vertices.assignments.push_back(
            {element.get<uint32_t>("vertexindex"), element.get<uint16_t>("boneindex"), element.get("weight", 1.0F)});
    }
}

PrimitiveMode readOperationType(const XmlElement& subMesh) {
    constexpr std::pair<std::string_view, PrimitiveMode> kTypes[]{{"point_list", PrimitiveMode::Points},
                                                                  {"line_list", PrimitiveMode::Lines},
                                                                  {"line_strip", PrimitiveMode::LineStrip},
                                                                  {"triangle_list", PrimitiveMode::Triangles},
                                                                  {"triangle_strip", PrimitiveMode::TriangleStrip},
                                                                  {"triangle_fan", PrimitiveMode::TriangleFan}};
    const std::string type = subMesh.get("operationtype", "triangle_list");
    for (const auto& [name, mode] : kTypes)
        if (name == type) return mode;
    subMesh.fail(fmt::format("the operation type {} cannot be drawn", quote(type)));
}

/// After its first face, a strip or a fan has one corner for each.
std::vector<uint32_t> readFaces(const std::vector<XmlElement>& faces, PrimitiveMode mode) {
    const bool isList = mode == PrimitiveMode::Triangles || mode == PrimitiveMode::Lines;
    const size_t corners = mode >= PrimitiveMode::Triangles ? 3 : mode == PrimitiveMode::Points ? 1 : 2;
    std::vector<uint32_t> indices;
    for (const XmlElement& face : faces) {
        const size_t count = isList || indices.empty() ? corners : 1;
        for (size_t i = 0; i < count; ++i) indices.push_back(face.get<uint32_t>(std::array{"v1", "v2", "v3"}[i]));
    }
    return indices;
}

MeshSource::SubMesh readXmlSubMesh(const XmlElement& element) {
    const XmlElement geometry = element.child("geometry");
    MeshSource::SubMesh subMesh{.material = element.get("material", ""),
                                .usesSharedVertices = element.get("usesharedvertices", !geometry),
                                .mode = readOperationType(element)};
    if (const auto faces = element.child("faces").children("face"); !faces.empty())
        subMesh.indices = readFaces(faces, subMesh.mode);
    if (subMesh.usesSharedVertices) return subMesh;
    readXmlGeometry(geometry, subMesh.own);
    readXmlBoneAssignments(element, subMesh.own);
    return subMesh;
}

void readXmlLevels(const XmlElement& levels, const std::string& path, MeshSource& source) {
    source.levelStrategy = levels.get("strategy", source.levelStrategy);
    for (const XmlElement& element : levels.children()) {
        const float value = element.get("value", std::sqrt(element.get("fromdepthsquared", 0.0F)));
        MeshSource::Level& level = source.addLevel(value, path);
        for (const XmlElement& list : element.children("lodfacelist")) {
            const auto number = list.get<size_t>("submeshindex");
            if (number >= source.subMeshes.size()) list.fail(fmt::format("there is no submesh {}", number));
            level.indices[number] = readFaces(list.children("face"), source.subMeshes[number].mode);
        }
    }
}

}  // namespace

MeshSource readXmlMesh(std::string bytes, const std::string& path) {
    const XmlDocument document(std::move(bytes), path);
    const XmlElement root = document.root("mesh");
    MeshSource source{.skeleton = root.child("skeletonlink").get("name", ""),
                      .hasVertexAnimations = static_cast<bool>(root.child("animations").child("animation"))};
    readXmlGeometry(root.child("sharedgeometry"), source.shared);
    readXmlBoneAssignments(root, source.shared);

    for (const XmlElement& element : root.child("submeshes").children("submesh"))
        source.subMeshes.push_back(readXmlSubMesh(element));
    if (source.subMeshes.empty()) root.fail("the mesh has no submesh");
    for (const XmlElement& element : root.child("submeshnames").children("submeshname")) {
        if (const auto index = element.get<size_t>("index"); index < source.subMeshes.size())
            source.subMeshes[index].name = element.get("name", "");
    }

    readXmlLevels(root.child("levelofdetail"), path, source);
    return source;
}

}  // namespace dailies::formats
