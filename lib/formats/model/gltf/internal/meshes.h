// glTF's meshes, with what their skins and morph targets need.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <tuple>

#include "dailies/formats/model/gltf/internal/materials.h"

namespace dailies::formats::gltf {

/// Converts meshes as they are first used.
class Meshes {
public:
    Meshes(const Document& document, Buffers& buffers, Materials& materials, Model& model)
        : _document(document), _buffers(buffers), _materials(materials), _model(model) {}

    /// The index in the model of the mesh that `reference` names, which one more node shows that many times.
    size_t add(const Json& reference, size_t instances);

private:
    /// The vertices of any number of primitives. Exporters often give all of a mesh's primitives the same ones.
    struct Vertices {
        std::shared_ptr<raster::Geometry> geometry;
        std::optional<std::vector<uint32_t>> dracoIndices;
        std::map<Json, Mesh> ranges;  ///< Measured meshes of one part, by their indices and mode.
    };
    /// What showing a mesh costs.
    struct Converted {
        size_t index = 0;
        size_t primitives = 0, deformedVertices = 0;
    };

    Converted convert(const Json& source);
    Vertices readVertices(const Json& primitive);
    MorphTarget readTarget(const Json& accessors, const raster::Geometry& geometry);
    const Mesh& rangeOf(const Json& primitive);
    Attribute requireCount(const Json& accessor, Attribute values, size_t count) const;
    void count(size_t vertices, size_t primitives);

    const Document& _document;
    Buffers& _buffers;
    Materials& _materials;
    Model& _model;
    std::map<size_t, Converted> _converted;
    std::map<Json, Vertices> _vertices;  ///< By their attributes, targets and compression.
    size_t _vertexCount = 0, _primitiveCount = 0, _partsShown = 0, _primitivesShown = 0;
};

}  // namespace dailies::formats::gltf
