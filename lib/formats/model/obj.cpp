// Wavefront OBJ. Each object or group is a node, with one part for each material.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <unordered_map>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/model/internal/obj.h"
#include "dailies/formats/model/internal/obj_statements.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/math/shared/triangulate.h"

namespace dailies::formats {
namespace obj {
namespace {

class Reader {
public:
    Reader(const std::string& path, ModelReading reading)
        : _path(path), _isComplete(reading == ModelReading::Complete), _document(readDocument(path)) {}

    Model read() {
        if (_document.hasCurves) _model.leftOut.emplace_back("its free-form curves and surfaces are left out");
        addLibraries(_document.libraries);
        matchMaterials();
        if (!_isComplete) _document.colors.clear();
        _newest.assign(_document.positions.size(), kNone);
        for (Group& group : _document.groups) addGroup(std::move(group));
        if (_model.meshes.empty()) throw InputError({_path}, "the file has no faces, lines or points");
        return std::move(_model);
    }

private:
    static constexpr uint32_t kNone = UINT32_MAX;

    /// Where the normal of each smoothing group at each position is summed.
    using SmoothedNormals = std::unordered_map<uint64_t, int>;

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

    void matchMaterials() {
        std::map<std::string_view, int> idsByName;
        for (int id = 0; id < std::ssize(_materials); ++id) idsByName.try_emplace(_materials[id].name, id);
        for (const std::string_view name : _document.materials) {
            auto found = idsByName.find(name);
            // A number sign may be part of the name, or start a comment.
            if (found == idsByName.end()) found = idsByName.find(trim(name.substr(0, name.find('#'))));
            _materialIds.push_back(found != idsByName.end() ? found->second : kAbsent);
            if (found == idsByName.end() && !_libraries.empty() && !name.empty())
                _model.leftOut.push_back(
                    fmt::format("no library has the material {}, so it is drawn white", quote(name)));
        }
    }

    /// Adds it to the model, and returns its name. An absent one is the default material.
    const std::string& useMaterial(int id) {
        NamedMaterial used = id != kAbsent ? _materials[id] : NamedMaterial{};
        if (!_isComplete) used.material = {.texture = used.material.texture};
        if (_isComplete && used.alphaMap) {
            std::optional<ModelTexture>& texture = used.material.texture;
            if (!texture) texture.emplace(*used.alphaMap).path.clear();
            texture->alphaPath = used.alphaMap->path;
        }
        return _model.materials.try_emplace(used.name, used.material).first->first;
    }

    cocos2d::Vec3 positionOf(const Corner& corner) const { return {_document.positions[corner.position].data()}; }

    /// Its outline as seen along the axis that it faces most.
    std::vector<cocos2d::Vec2> outlineOf(std::span<const Corner> face) const {
        cocos2d::Vec3 normal;
        for (size_t i = 2; i < face.size(); ++i)
            normal += areaNormal(positionOf(face[0]), positionOf(face[i - 1]), positionOf(face[i]));
        const std::array facing{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
        const auto axis = std::ranges::max_element(facing) - facing.begin();

        std::vector<cocos2d::Vec2> outline;
        outline.reserve(face.size());
        for (const Corner& corner : face) {
            const raster::Float4& position = _document.positions[corner.position];
            outline.emplace_back(position[(axis + 1) % 3], position[(axis + 2) % 3]);
        }
        return outline;
    }

    /// The engine makes a fan of any face, even a concave one.
    void cutIntoTriangles(std::span<const Corner> face, Corners& triangles) const {
        if (_isComplete && face.size() > 3) {
            for (const uint32_t index : triangulate(outlineOf(face))) triangles.push_back(face[index]);
        } else {
            for (size_t i = 2; i < face.size(); ++i) triangles.insert(triangles.end(), {face[0], face[i - 1], face[i]});
        }
    }

    /// Flat outside any smoothing group; otherwise the sum, by area, of the group's triangles at the position.
    void addMissingNormals(std::span<Corner, 3> triangle, uint32_t smoothing, SmoothedNormals& smoothed) {
        Attribute& normals = _document.normals;
        const auto flat = static_cast<int>(normals.size());
        for (Corner& corner : triangle) {
            if (corner.normal != kAbsent) continue;
            const uint64_t key = uint64_t{smoothing} << 32 | corner.position;
            corner.normal = smoothing == 0 ? flat : smoothed.try_emplace(key, normals.size()).first->second;
            if (corner.normal == std::ssize(normals)) normals.emplace_back();
            const cocos2d::Vec3 sum =
                cocos2d::Vec3(normals[corner.normal].data()) +
                areaNormal(positionOf(triangle[0]), positionOf(triangle[1]), positionOf(triangle[2]));
            normals[corner.normal] = {sum.x, sum.y, sum.z, 1};
        }
    }

    /// The corners of each material's triangles.
    std::map<int, Corners> trianglesOf(const Group& group) {
        const size_t givenNormals = _document.normals.size();
        SmoothedNormals smoothed;
        std::map<int, Corners> byMaterial;
        std::span<const Corner> rest = group.faceCorners;
        for (const Face& face : group.faces) {
            Corners& triangles = byMaterial[face.material == kAbsent ? kAbsent : _materialIds[face.material]];
            const size_t before = triangles.size();
            cutIntoTriangles(rest.first(face.cornerCount), triangles);
            rest = rest.subspan(face.cornerCount);
            for (size_t i = before; _isComplete && i < triangles.size(); i += 3)
                addMissingNormals(std::span(triangles).subspan(i).first<3>(), face.smoothing, smoothed);
        }
        for (raster::Float4& sum : std::span(_document.normals).subspan(givenNormals))
            std::ranges::copy(unitNormal({sum.data()}), sum.begin());
        return byMaterial;
    }

    /// Replaces `corners` with the distinct ones, and returns the index among those of each that it held.
    std::vector<uint32_t> weld(Corners& corners) {
        // The apex of a cone has as many normals as faces, and searching them all would be quadratic.
        constexpr int kLongestSearch = 16;
        Corners distinct;
        std::vector<uint32_t> older, indices;  // `older` chains the distinct corners at one position.
        indices.reserve(corners.size());
        for (const Corner& corner : corners) {
            uint32_t& newest = _newest[corner.position];
            uint32_t match = newest;
            for (int step = 1; match != kNone && distinct[match] != corner; ++step)
                match = step < kLongestSearch ? older[match] : kNone;
            if (match == kNone) {
                match = distinct.size();
                distinct.push_back(corner);
                older.push_back(std::exchange(newest, match));
            }
            indices.push_back(match);
        }
        for (const Corner& corner : distinct) _newest[corner.position] = kNone;
        corners = std::move(distinct);
        return indices;
    }

    /// Empty if no corner has this attribute.
    static Attribute gather(const Corners& corners, int Corner::*index, const Attribute& values) {
        const auto lacksIt = [&](const Corner& corner) { return corner.*index == kAbsent; };
        if (values.empty() || std::ranges::all_of(corners, lacksIt)) return {};
        Attribute attribute;
        attribute.reserve(corners.size());
        for (const Corner& corner : corners)
            attribute.push_back(lacksIt(corner) ? raster::Float4{0, 0, 0, 1} : values[corner.*index]);
        return attribute;
    }

    void addPart(Mesh& mesh, PrimitiveMode mode, Corners corners, int material) {
        if (corners.empty()) return;
        std::vector<uint32_t> indices = weld(corners);
        VertexArrays arrays{.positions = gather(corners, &Corner::position, _document.positions),
                            .normals = gather(corners, &Corner::normal, _document.normals),
                            .colors = gather(corners, &Corner::position, _document.colors)};
        Attribute uvs = gather(corners, &Corner::coordinate, _document.coordinates);
        flipV(uvs);
        if (!uvs.empty()) arrays.uvSets.push_back(std::move(uvs));

        auto geometry = std::make_shared<raster::Geometry>(arrays.interleave(_path));
        MeshPart& part = mesh.parts.emplace_back(appendPrimitives(*geometry, mode, std::move(indices), _path));
        part.name = mesh.name;
        part.material = useMaterial(material);
        part.geometry = std::move(geometry);
        part.hasColors = !arrays.colors.empty();
        part.hasUvs = !arrays.uvSets.empty();
    }

    void addGroup(Group group) {
        Mesh mesh{.name = group.name};
        for (auto& [material, corners] : trianglesOf(group))
            addPart(mesh, PrimitiveMode::Triangles, std::move(corners), material);
        addPart(mesh, PrimitiveMode::Lines, std::move(group.segments), kAbsent);
        addPart(mesh, PrimitiveMode::Points, std::move(group.points), kAbsent);
        if (mesh.parts.empty()) return;
        mesh.measure();
        _model.nodes.push_back({.name = group.name, .mesh = _model.meshes.size()});
        _model.meshes.push_back(std::make_shared<Mesh>(std::move(mesh)));
    }

    std::string _path;
    bool _isComplete;
    Document _document;
    std::set<std::string> _libraries;
    std::vector<NamedMaterial> _materials;
    std::vector<int> _materialIds;  ///< Among those, of each name that the document uses.
    std::vector<uint32_t> _newest;  ///< For each position, its latest distinct corner in the part being welded.
    Model _model;
};

}  // namespace
}  // namespace obj

Model readObj(const std::string& path, ModelReading reading) { return obj::Reader(path, reading).read(); }

}  // namespace dailies::formats
