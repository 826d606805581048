// Wavefront OBJ, parsed by tinyobjloader. Each object or group is a node, with one part for each material.
#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/obj.h"
#include "dailies/formats/model/internal/obj_statements.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/internal/vertex_arrays.h"

namespace dailies::formats {
namespace obj {
namespace {

/// Tells tinyobjloader the ids of the materials that a PlainObj has numbered.
struct NumberedMaterials : tinyobj::MaterialReader {
    std::map<std::string, int> ids;

    bool operator()(const std::string& /*name*/, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* known, std::string* /*warnings*/, std::string* /*errors*/) override {
        *known = ids;
        return true;
    }
};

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

    /// False if there is no such file.
    bool addLibrary(std::string_view name) {
        const std::string path = pathBesideModel(_path, unquoted(name));
        if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
        if (_libraries.insert(path).second)
            std::ranges::move(readMaterialLibrary(path), std::back_inserter(_materials));
        return true;
    }

    /// Each line names one library, with any spaces, or else several.
    void addLibraries(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            if (addLibrary(line)) continue;
            if (std::ranges::count_if(words(line), [&](std::string_view name) { return addLibrary(name); }) == 0)
                _model.leftOut.push_back(fmt::format("the material library {} is missing", quote(line)));
        }
    }

    NumberedMaterials numberMaterials(const std::vector<std::string>& used) {
        std::map<std::string_view, int> idsByName;
        for (int id = 0; id < std::ssize(_materials); ++id) idsByName.try_emplace(_materials[id].name, id);
        NumberedMaterials numbered;
        for (size_t i = 0; i < used.size(); ++i) {
            const std::string_view name = used[i];
            auto found = idsByName.find(name);
            // A number sign may be part of the name, or start a comment.
            if (found == idsByName.end()) found = idsByName.find(trim(name.substr(0, name.find('#'))));
            if (found != idsByName.end())
                numbered.ids[std::to_string(i)] = found->second;
            else if (!_libraries.empty() && !name.empty())
                _model.leftOut.push_back(
                    fmt::format("no library has the material {}, so it is drawn white", quote(name)));
        }
        return numbered;
    }

    void parse() {
        // tinyobjloader counts the corners of an uncut face in a byte, and the time to cut one is quadratic.
        constexpr size_t kMostUncutCorners = 255, kMostCorners = 4096;
        const bool complete = _reading == ModelReading::Complete;
        PlainObj plain = readPlainObj(_path, complete ? kMostCorners : kMostUncutCorners);
        if (plain.hasCurves) _model.leftOut.emplace_back("its free-form curves and surfaces are left out");
        addLibraries(plain.libraries);
        NumberedMaterials numbered = numberMaterials(plain.materials);

        std::istringstream stream(std::move(plain.text));
        std::vector<tinyobj::material_t> unused;
        std::string errors;
        if (!tinyobj::LoadObj(&_attributes, &_shapes, &unused, nullptr, &errors, &stream, &numbered,
                              /*triangulate=*/complete))
            fail(printable(trim(errors)));
        _hasColors = complete && std::ranges::any_of(_attributes.colors, [](float value) { return value != 1; });
    }

    /// Adds it to the model, and returns its name. A negative id is the default material.
    const std::string& useMaterial(int id) {
        NamedMaterial used = id >= 0 ? _materials[id] : NamedMaterial{};
        if (_reading == ModelReading::AsStored) used.material = {.texture = used.material.texture};
        return _model.materials.try_emplace(used.name, used.material).first->first;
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
    static std::map<int, Corners> fanOut(const tinyobj::mesh_t& faces) {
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
        part.material = useMaterial(material);
        part.geometry = std::move(geometry);
        part.hasColors = _hasColors;
        part.hasUvs = !arrays.uvSets.empty();
    }

    void addShape(tinyobj::shape_t& shape) {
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
    std::set<std::string> _libraries;
    std::vector<NamedMaterial> _materials;
    std::vector<uint32_t> _newest;  ///< For each position, its latest distinct corner in the part being welded.
    bool _hasColors = false;
    Model _model;
};

}  // namespace
}  // namespace obj

Model readObj(const std::string& path, ModelReading reading) { return obj::Reader(path, reading).read(); }

}  // namespace dailies::formats
