#include "dailies/world/scene/manual_object.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "dailies/world/material/material.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"

namespace dailies::world {
namespace {

template <class Value>
void repeatLast(std::vector<Value>& values) {
    values.push_back(values.empty() ? Value{} : Value(values.back()));
}

/// Turns strips and fans into lists. Each primitive keeps its last vertex, whose colour flat shading takes.
std::vector<uint32_t> asList(const std::vector<uint32_t>& indices, ManualObject::OperationType type) {
    std::vector<uint32_t> list;
    switch (type) {
        case ManualObject::OT_LINE_STRIP:
            for (size_t i = 1; i < indices.size(); ++i) list.insert(list.end(), {indices[i - 1], indices[i]});
            return list;
        case ManualObject::OT_TRIANGLE_STRIP:
            for (size_t i = 2; i < indices.size(); ++i) {
                list.insert(list.end(), {indices[i - 2 + i % 2], indices[i - 1 - i % 2], indices[i]});
            }
            return list;
        case ManualObject::OT_TRIANGLE_FAN:
            for (size_t i = 2; i < indices.size(); ++i)
                list.insert(list.end(), {indices[0], indices[i - 1], indices[i]});
            return list;
        default: return indices;
    }
}

}  // namespace

struct ManualObject::Section {
    MaterialPtr material;
    OperationType type;
    SubMesh part;
    raster::Geometry geometry;
    size_t nextUvSet = 0;

    SubMesh finish() && {
        if (geometry.indices.empty()) {
            geometry.indices.resize(geometry.vertices.size());
            std::iota(geometry.indices.begin(), geometry.indices.end(), 0);
        }
        geometry.indices = asList(geometry.indices, type);
        const uint32_t corners = type == OT_POINT_LIST ? 1 : type < OT_TRIANGLE_LIST ? 2 : 3;
        constexpr std::array kTopologies{raster::Topology::Points, raster::Topology::Lines,
                                         raster::Topology::Triangles};
        part.material = material->getName();
        part.topology = kTopologies[corners - 1];
        part.primitiveCount = static_cast<uint32_t>(geometry.indices.size() / corners);
        part.geometry = std::make_shared<const raster::Geometry>(std::move(geometry));
        return std::move(part);
    }
};

ManualObject::ManualObject(std::string name) : ManualObject(std::move(name), std::make_shared<Mesh>()) {}

ManualObject::ManualObject(std::string name, const std::shared_ptr<Mesh>& mesh)
    : Entity(std::move(name), mesh, nullptr), _ownMesh(mesh.get()) {}

ManualObject::~ManualObject() = default;

void ManualObject::begin(const std::string& materialName, OperationType type) {
    begin(MaterialManager::getSingleton().getOrWhite(materialName), type);
}

void ManualObject::begin(MaterialPtr material, OperationType type) {
    if (_section)
        throw std::invalid_argument(fmt::format(R"(ManualObject "{}": begin() came before end())", getName()));
    _section = std::make_unique<Section>(Section{std::move(material), type});
}

ManualObject::Section& ManualObject::openSection() {
    if (!_section) throw std::invalid_argument(fmt::format(R"(ManualObject "{}": call begin() first)", getName()));
    return *_section;
}

ManualObject::Section& ManualObject::sectionWithVertex() {
    if (openSection().geometry.vertices.empty()) {
        throw std::invalid_argument(fmt::format(R"(ManualObject "{}": call position() first)", getName()));
    }
    return *_section;
}

void ManualObject::position(const Vector3& point) {
    raster::Geometry& geometry = openSection().geometry;
    repeatLast(geometry.vertices);
    geometry.vertices.back().position = toFloat3(point);
    if (!geometry.normals.empty()) repeatLast(geometry.normals);
    for (std::vector<raster::Float2>& set : geometry.furtherUvs) repeatLast(set);
    _section->nextUvSet = 0;
}

void ManualObject::normal(const Vector3& direction) {
    raster::Geometry& geometry = sectionWithVertex().geometry;
    geometry.normals.resize(geometry.vertices.size());
    geometry.normals.back() = toFloat3(direction);
}

void ManualObject::colour(const ColourValue& value) {
    sectionWithVertex().geometry.vertices.back().color = toRaster(value);
    _section->part.hasColors = true;
}

void ManualObject::textureCoord(float u, float v) {
    raster::Geometry& geometry = sectionWithVertex().geometry;
    const size_t set = _section->nextUvSet++;
    if (set > geometry.furtherUvs.size()) geometry.furtherUvs.emplace_back(geometry.vertices.size());
    (set == 0 ? geometry.vertices.back().uv : geometry.furtherUvs[set - 1].back()) = {u, v};
    _section->part.hasUvs = true;
}

void ManualObject::index(uint32_t vertex) { openSection().geometry.indices.push_back(vertex); }

void ManualObject::triangle(uint32_t a, uint32_t b, uint32_t c) {
    for (const uint32_t vertex : {a, b, c}) index(vertex);
}

void ManualObject::quad(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    triangle(a, b, c);
    triangle(c, d, a);
}

void ManualObject::end() {
    Section section = std::move(openSection());
    _section.reset();
    for (const uint32_t vertex : section.geometry.indices) {
        if (vertex < section.geometry.vertices.size()) continue;
        throw std::invalid_argument(fmt::format(R"(ManualObject "{}": index {} is beyond its {} vertices)", getName(),
                                                vertex, section.geometry.vertices.size()));
    }
    const MaterialPtr material = section.material;
    Mesh added{.parts = {std::move(section).finish()}};
    if (added.parts.front().primitiveCount == 0) return;
    added.measure();
    _ownMesh->bounds.include(added.bounds);
    _ownMesh->radius = std::max(_ownMesh->radius, added.radius);
    _ownMesh->parts.push_back(std::move(added.parts.front()));
    fitToMesh(material);
}

void ManualObject::clear() {
    _section.reset();
    *_ownMesh = {};
    fitToMesh(nullptr);
}

MeshPtr ManualObject::convertToMesh(const std::string& name) const {
    Mesh mesh = *_ownMesh;
    mesh.name = name;
    return MeshManager::getSingleton().add(std::move(mesh));
}

}  // namespace dailies::world
