#include "dailies/world/scene/manual_object.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/world/material/material.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"

namespace dailies::world {
namespace {

template <class Value>
void repeatLast(std::vector<Value>& values) {
    values.push_back(values.empty() ? Value{} : Value(values.back()));
}

formats::PrimitiveMode modeOf(ManualObject::OperationType type) {
    using Mode = formats::PrimitiveMode;
    constexpr std::array kModes{Mode::Points,    Mode::Lines,         Mode::LineStrip,
                                Mode::Triangles, Mode::TriangleStrip, Mode::TriangleFan};
    return kModes.at(type);
}

}  // namespace

struct ManualObject::Section {
    MaterialPtr material;
    OperationType type;
    raster::Geometry geometry;
    size_t nextUvSet = 0;
    bool hasColours = false, hasUvs = false;

    SubMesh finish(const std::string& objectName) && {
        std::optional<std::vector<uint32_t>> indices;
        if (!geometry.indices.empty()) indices = std::exchange(geometry.indices, {});
        SubMesh part = formats::appendPrimitives(geometry, modeOf(type), std::move(indices), objectName);
        part.material = material->getName();
        part.hasColors = hasColours;
        part.hasUvs = hasUvs;
        part.geometry = std::make_shared<const raster::Geometry>(std::move(geometry));
        return part;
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
    _section->hasColours = true;
}

void ManualObject::textureCoord(float u, float v) {
    raster::Geometry& geometry = sectionWithVertex().geometry;
    const size_t set = _section->nextUvSet++;
    if (set > geometry.furtherUvs.size()) geometry.furtherUvs.emplace_back(geometry.vertices.size());
    (set == 0 ? geometry.vertices.back().uv : geometry.furtherUvs[set - 1].back()) = {u, v};
    _section->hasUvs = true;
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
    Mesh added;
    added.parts.push_back(std::move(section).finish(getName()));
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
