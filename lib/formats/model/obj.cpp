// Wavefront OBJ and MTL, parsed by tinyobjloader. Each object or group is a node, with one part for each material.
#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>
#include <unordered_map>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/internal/vertex_arrays.h"

namespace dailies::formats {
namespace obj {
namespace {

/// Loads every library that the model names. tinyobjloader alone would take only the first on a line,
/// and would split a name at its spaces and drop its backslashes.
class Libraries : public tinyobj::MaterialReader {
public:
    Libraries(std::string_view text, const std::string& model, std::vector<std::string>& leftOut) {
        constexpr std::string_view kKeyword = "mtllib";
        for (size_t at = text.find(kKeyword); at != std::string_view::npos; at = text.find(kKeyword, at + 1)) {
            const size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
            if (before != std::string_view::npos && text[before] != '\n' && text[before] != '\r') continue;
            const std::string_view rest = text.substr(at + kKeyword.size());
            const std::string_view names = trim(rest.substr(0, rest.find_first_of("\r\n")));
            if (add(model, names)) continue;
            const auto found =
                std::ranges::count_if(words(names), [&](std::string_view name) { return add(model, name); });
            if (found == 0) leftOut.push_back(fmt::format("the material library {} is missing", quote(names)));
        }
    }

    bool operator()(const std::string& /*name*/, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* indices, std::string* warnings, std::string* errors) override {
        for (const std::string& path : std::exchange(_pending, {})) {
            // A material without Kd would be black, or grey if it has a texture.
            std::stringstream stream;
            const std::string text = readTextFile(path);
            for (const std::string_view line : lines(text))
                stream << line << (trim(line).starts_with("newmtl") ? "\nKd 1 1 1\n" : "\n");
            tinyobj::LoadMtl(indices, materials, &stream, warnings, errors);
            _sources.resize(materials->size(), path);
        }
        return true;
    }

    const std::string& sourceOf(size_t material) const { return _sources[material]; }

private:
    bool add(const std::string& model, std::string_view name) {
        const std::string path = pathBesideModel(model, name);
        std::error_code error;
        if (!std::filesystem::is_regular_file(path, error)) return false;
        if (_known.insert(path).second) _pending.push_back(path);
        return true;
    }

    std::set<std::string> _known;
    std::vector<std::string> _pending, _sources;
};

ModelMaterial convert(const tinyobj::material_t& source, const std::string& library) {
    ModelMaterial material;
    material.baseColor = {source.diffuse[0], source.diffuse[1], source.diffuse[2], source.dissolve};
    if (source.emissive_texname.empty()) material.emissive = std::to_array(source.emission);
    if (source.illum >= 2) material.specular = std::to_array(source.specular);
    material.shininess = source.shininess;
    if (source.dissolve < 1 || !source.alpha_texname.empty()) material.alphaMode = ModelMaterial::AlphaMode::Blend;
    if (source.diffuse_texname.empty()) return material;

    // Maya writes a black Kd to mean that the texture replaces it.
    if (std::to_array(source.diffuse) == raster::Float3{}) material.baseColor = {1, 1, 1, source.dissolve};
    const tinyobj::texture_option_t& options = source.diffuse_texopt;
    const raster::Wrap wrap = options.clamp ? raster::Wrap::Clamp : raster::Wrap::Repeat;
    material.texture = {.path = pathBesideModel(library, trim(source.diffuse_texname)),
                        .sampler = {.mip = raster::MipFilter::Linear, .wrapU = wrap, .wrapV = wrap},
                        .transform = {options.scale[0], 0, options.origin_offset[0], 0, options.scale[1],
                                      1 - options.scale[1] - options.origin_offset[1]}};
    return material;
}

class Reader {
public:
    Reader(std::string path, ModelReading reading) : _path(std::move(path)), _reading(reading) {}

    Model read() {
        parse();
        _newest.assign(_attributes.vertices.size() / 3, kNone);
        for (tinyobj::shape_t& shape : _shapes) addShape(shape);
        if (_model.meshes.empty()) fail("the file has no faces, lines or points");
        return std::move(_model);
    }

private:
    using Corners = std::vector<tinyobj::index_t>;
    static constexpr uint32_t kNone = UINT32_MAX;

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({_path}, cause); }

    void parse() {
        std::istringstream stream(readTextFile(_path));
        Libraries libraries(stream.view(), _path, _model.leftOut);
        std::vector<tinyobj::material_t> materials;
        std::string warnings, errors;
        const bool complete = _reading == ModelReading::Complete;
        if (!tinyobj::LoadObj(&_attributes, &_shapes, &materials, &warnings, &errors, &stream, &libraries,
                              /*triangulate=*/complete))
            fail(printable(trim(errors)));
        // Such faces are dropped with no more than a warning.
        if (warnings.find("invalid vertex index") != std::string::npos ||
            warnings.find("Vertex indices out of") != std::string::npos)
            fail(fmt::format("a face uses a vertex beyond the {} that there are", _attributes.vertices.size() / 3));
        if (_attributes.vertices.size() / 3 > limits::kMeshVertices)
            fail(fmt::format("there are more than {} vertices", limits::kMeshVertices));

        _hasColors = complete && std::ranges::any_of(_attributes.colors, [](float value) { return value != 1; });
        for (size_t i = 0; i < materials.size(); ++i) {
            _materialNames.push_back(materials[i].name);
            ModelMaterial material = convert(materials[i], libraries.sourceOf(i));
            _model.materials.try_emplace(materials[i].name,
                                         complete ? material : ModelMaterial{.texture = material.texture});
        }
    }

    void check(const Corners& corners) const {
        const auto checkIndex = [&](int index, int lowest, size_t count, std::string_view what) {
            if (index < lowest || index >= static_cast<int64_t>(count))
                fail(fmt::format("{} {} is used, but there are only {}", what, index + 1, count));
        };
        for (const tinyobj::index_t& corner : corners) {
            checkIndex(corner.vertex_index, 0, _attributes.vertices.size() / 3, "vertex");
            checkIndex(corner.normal_index, -1, _attributes.normals.size() / 3, "normal");
            checkIndex(corner.texcoord_index, -1, _attributes.texcoords.size() / 2, "texture coordinate");
        }
    }

    /// Flat outside any smoothing group; otherwise the mean, by area, of the group's faces at the vertex.
    void addMissingNormals(tinyobj::mesh_t& triangles) {
        const size_t first = _attributes.normals.size() / 3;
        std::vector<cocos2d::Vec3> sums;
        std::unordered_map<uint64_t, size_t> smoothed;
        for (size_t face = 0; face < triangles.indices.size() / 3; ++face) {
            const auto corners = std::span(triangles.indices).subspan(3 * face, 3);
            const auto at = [&](size_t k) {
                return cocos2d::Vec3(&_attributes.vertices[3 * size_t(corners[k].vertex_index)]);
            };
            const uint64_t group = triangles.smoothing_group_ids[face];
            const size_t flat = sums.size();
            for (tinyobj::index_t& corner : corners) {
                if (corner.normal_index >= 0) continue;
                const size_t slot =
                    group == 0 ? flat
                               : smoothed.try_emplace(group << 32 | corner.vertex_index, sums.size()).first->second;
                if (slot == sums.size()) sums.emplace_back();
                sums[slot] += areaNormal(at(0), at(1), at(2));
                corner.normal_index = static_cast<int>(first + slot);
            }
        }
        for (const cocos2d::Vec3& sum : sums)
            std::ranges::copy(unitNormal(sum), std::back_inserter(_attributes.normals));
    }

    /// The corners of each material's triangles.
    std::map<int, Corners> fanOut(const tinyobj::mesh_t& faces) const {
        if (std::accumulate(faces.num_face_vertices.begin(), faces.num_face_vertices.end(), size_t{0}) !=
            faces.indices.size())
            fail("a face has more than 255 corners");
        std::map<int, Corners> byMaterial;
        const tinyobj::index_t* face = faces.indices.data();
        for (size_t i = 0; i < faces.num_face_vertices.size(); face += faces.num_face_vertices[i++]) {
            Corners& corners = byMaterial[faces.material_ids[i]];
            for (size_t k = 2; k < faces.num_face_vertices[i]; ++k)
                corners.insert(corners.end(), {face[0], face[k - 1], face[k]});
        }
        return byMaterial;
    }

    static Corners segmentsOf(const tinyobj::lines_t& lines) {
        Corners corners;
        const tinyobj::index_t* line = lines.indices.data();
        for (const int length : lines.num_line_vertices) {
            for (int k = 1; k < length; ++k) corners.insert(corners.end(), {line[k - 1], line[k]});
            line += length;
        }
        return corners;
    }

    /// Replaces `corners` with the distinct ones, and returns the index among those of each that it held.
    std::vector<uint32_t> weld(Corners& corners) {
        // The apex of a cone has as many normals as faces, and searching them all would be quadratic.
        constexpr int kLongestSearch = 16;
        Corners distinct;
        std::vector<uint32_t> older, indices;  // `older` chains the distinct corners at one position.
        indices.reserve(corners.size());
        for (const tinyobj::index_t& corner : corners) {
            uint32_t& newest = _newest[corner.vertex_index];
            uint32_t match = newest;
            for (int step = 1; match != kNone; ++step) {
                if (distinct[match].normal_index == corner.normal_index &&
                    distinct[match].texcoord_index == corner.texcoord_index)
                    break;
                match = step < kLongestSearch ? older[match] : kNone;
            }
            if (match == kNone) {
                match = distinct.size();
                distinct.push_back(corner);
                older.push_back(std::exchange(newest, match));
            }
            indices.push_back(match);
        }
        for (const tinyobj::index_t& corner : distinct) _newest[corner.vertex_index] = kNone;
        corners = std::move(distinct);
        return indices;
    }

    /// Empty if no corner has this attribute.
    static Attribute gather(const Corners& corners, int tinyobj::index_t::*index, const std::vector<float>& values,
                            size_t width) {
        if (std::ranges::all_of(corners, [&](const tinyobj::index_t& corner) { return corner.*index < 0; })) return {};
        Attribute attribute(corners.size(), {0, 0, 0, 1});
        for (size_t i = 0; i < corners.size(); ++i) {
            if (corners[i].*index >= 0) std::copy_n(&values[width * (corners[i].*index)], width, attribute[i].begin());
        }
        return attribute;
    }

    void addPart(Mesh& mesh, PrimitiveMode mode, Corners corners, int material) {
        if (corners.empty()) return;
        std::vector<uint32_t> indices = weld(corners);
        VertexArrays arrays;
        arrays.positions = gather(corners, &tinyobj::index_t::vertex_index, _attributes.vertices, 3);
        arrays.normals = gather(corners, &tinyobj::index_t::normal_index, _attributes.normals, 3);
        if (_hasColors) arrays.colors = gather(corners, &tinyobj::index_t::vertex_index, _attributes.colors, 3);
        Attribute uvs = gather(corners, &tinyobj::index_t::texcoord_index, _attributes.texcoords, 2);
        flipV(uvs);
        if (!uvs.empty()) arrays.uvSets.push_back(std::move(uvs));

        auto geometry = std::make_shared<raster::Geometry>(arrays.interleave(_path));
        MeshPart& part = mesh.parts.emplace_back(appendPrimitives(*geometry, mode, std::move(indices), _path));
        part.name = mesh.name;
        part.material = material >= 0 ? _materialNames[material] : "";
        part.geometry = std::move(geometry);
        part.hasColors = _hasColors;
        part.hasUvs = !arrays.uvSets.empty();
        _model.materials.try_emplace(part.material);
    }

    void addShape(tinyobj::shape_t& shape) {
        for (const Corners* corners : {&shape.mesh.indices, &shape.lines.indices, &shape.points.indices})
            check(*corners);
        if (_reading == ModelReading::Complete) addMissingNormals(shape.mesh);

        Mesh mesh{.name = shape.name};
        for (auto& [material, corners] : fanOut(shape.mesh))
            addPart(mesh, PrimitiveMode::Triangles, std::move(corners), material);
        addPart(mesh, PrimitiveMode::Lines, segmentsOf(shape.lines), -1);
        addPart(mesh, PrimitiveMode::Points, shape.points.indices, -1);
        if (mesh.parts.empty()) return;
        mesh.measure();
        _model.nodes.push_back({.name = shape.name, .mesh = _model.meshes.size()});
        _model.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
    }

    std::string _path;
    ModelReading _reading;
    tinyobj::attrib_t _attributes;
    std::vector<tinyobj::shape_t> _shapes;
    std::vector<std::string> _materialNames;
    std::vector<uint32_t> _newest;  ///< For each position, its latest distinct corner in the part being welded.
    bool _hasColors = false;
    Model _model;
};

}  // namespace
}  // namespace obj

Model readObj(const std::string& path, ModelReading reading) { return obj::Reader(path, reading).read(); }

}  // namespace dailies::formats
