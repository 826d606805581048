// The flat grid that OGRE makes for a plane.
#pragma once

#include "dailies/base/input_error.h"
#include "dailies/formats/model/mesh.h"

namespace dailies::formats {

/// It lies at `normal` times `distance`, with its width along `up` cross `normal` and v = 0 at its top edge.
struct PlaneShape {
    raster::Float3 normal{0, 0, 1}, up{0, 1, 0};
    float distance = 0;
    float width = 1, height = 1;
    int xSegments = 1, ySegments = 1;
    bool normals = true;
    int uvSets = 1;
    float uTile = 1, vTile = 1;

    int64_t vertexCount() const { return (int64_t{xSegments} + 1) * (int64_t{ySegments} + 1); }
};

/// Of one plane, and of all those in one DotScene.
inline constexpr int64_t kMaxPlaneVertices = 1 << 22;

/// Throws InputError at `where` if the shape is degenerate or beyond the limits.
Mesh makePlaneMesh(const PlaneShape& shape, const Location& where);

}  // namespace dailies::formats
