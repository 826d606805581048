#include "dailies/formats/model/mesh.h"

#include <algorithm>
#include <cmath>

#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats {
namespace {

template <class Visit>
void forEachPosition(const MeshPart& part, Visit visit) {
    const raster::Geometry& geometry = *part.geometry;
    const size_t end = part.first + part.primitiveCount * cornersOf(part.topology);
    const bool indexed = part.topology != raster::Topology::Quads;
    for (size_t i = part.first; i < end; ++i) visit(geometry.vertices[indexed ? geometry.indices[i] : i].position);
}

}  // namespace

void Bounds::include(const raster::Float3& point) { include(Bounds{point, point}); }

void Bounds::include(const Bounds& other) {
    for (size_t axis = 0; axis < 3; ++axis) {
        min[axis] = std::min(min[axis], other.min[axis]);
        max[axis] = std::max(max[axis], other.max[axis]);
    }
}

Bounds MeshPart::measure() const {
    Bounds bounds;
    forEachPosition(*this, [&](const raster::Float3& position) { bounds.include(position); });
    return bounds;
}

void Mesh::measure() {
    bounds = {};
    float squaredRadius = 0;
    for (const MeshPart& part : parts) {
        forEachPosition(part, [&](const raster::Float3& p) {
            bounds.include(p);
            squaredRadius = std::max(squaredRadius, p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
        });
    }
    radius = std::sqrt(squaredRadius);
}

}  // namespace dailies::formats
