#include "dailies/raster/internal/setup/batch.h"

#include <fmt/core.h>

#include <stdexcept>

namespace dailies::raster {
namespace {

/// Planning a draw takes about as long as setting up this many triangles.
constexpr uint32_t kCostOfPiece = 16;

void validate(const Draw& draw, size_t step) {
    const auto require = [&](bool condition, const char* otherwise) {
        if (!condition) throw std::invalid_argument(fmt::format("step {} of the draw list {}", step, otherwise));
    };
    require(draw.geometry != nullptr, "has no geometry");
    const Geometry& geometry = *draw.geometry;
    const size_t available = draw.topology == Topology::Quads ? geometry.vertexCount() : geometry.indices.size();
    require(draw.first + uint64_t{draw.primitiveCount} * cornerCount(draw.topology) <= available,
            "reaches past the end of its geometry");
    require(geometry.vertexCount() <= INT32_MAX / sizeof(Vertex) * sizeof(float), "has too many vertices");
    require(geometry.normals.empty() || geometry.normals.size() >= geometry.vertexCount(), "has too few normals");
    for (const std::vector<Float2>& set : geometry.furtherUvs)
        require(set.empty() || set.size() >= geometry.vertexCount(), "has too few texture coordinates");
    for (const AttributeArray& array : geometry.attributes)
        require(array && array->size() >= geometry.vertexCount(), "has an attribute that is too short");
    require(!geometry.vertices.empty() || materialOf(draw).program, "has no vertices for the built-in program");
    validateMaterial(materialOf(draw));
}

}  // namespace

void validateMaterial(const Material& material) {
    const auto require = [](bool condition, const char* otherwise) {
        if (!condition) throw std::invalid_argument(fmt::format("a material {}", otherwise));
    };
    if (const Program* program = material.program.get()) {
        require(material.uniforms.size() == program->initialUniforms.size(), "has other uniforms than its program");
        require(material.units.size() >= program->samplerCount, "has fewer texture units than its program samples");
    } else {
        require(material.units.size() <= kMaxTextureUnits, "has too many texture units");
        require(!material.units.empty() || !isDistanceField(material.effect), "has no texture for its distance field");
    }
}

void Jobs::cut(const DrawList& list) {
    if (std::ssize(list.samples) > kMaxSamples)
        throw std::invalid_argument(fmt::format("a draw list has more than {} samples", kMaxSamples));
    _pieces.clear();
    _starts.assign(1, 0);
    _load = 0;
    uint32_t load = 0;
    const auto add = [&](const Piece& piece, uint32_t cost) {
        if (load > 0 && load + cost > kMaxPrimitives) {
            _starts.push_back(_pieces.size());
            load = 0;
        }
        _pieces.push_back(piece);
        load += cost + kCostOfPiece;
        _load += cost + kCostOfPiece;
    };
    for (uint32_t step = 0; step < list.steps.size(); ++step) {
        const Draw* draw = std::get_if<Draw>(&list.steps[step]);
        if (!draw) {
            add({.step = step}, 0);
        } else if (draw->primitiveCount > 0) {
            validate(*draw, step);
            // Pieces are of even length, so that no pair of triangles is parted.
            const uint32_t weight = draw->topology == Topology::Quads ? 2 : 1, most = kMaxPrimitives / weight;
            for (uint32_t first = 0; first < draw->primitiveCount; first += most) {
                const uint32_t count = std::min(most, draw->primitiveCount - first);
                add({step, first, count}, count * weight);
            }
        }
    }
    if (!_pieces.empty()) _starts.push_back(_pieces.size());
}

void requireVertex(const Geometry& geometry, uint32_t index) {
    if (index >= geometry.vertexCount())
        throw std::invalid_argument(
            fmt::format("an index names vertex {} of a geometry that has {}", index, geometry.vertexCount()));
}

}  // namespace dailies::raster
