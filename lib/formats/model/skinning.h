// Moves vertices by bones and morph targets, on the processor, so that bounds and framing see the posed mesh.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dailies/raster/geometry.h"

namespace dailies::formats {

/// Which joints move each vertex of a geometry, and how much.
struct SkinWeights {
    struct Influence {
        uint32_t joint = 0;
        float weight = 0;
    };

    size_t perVertex = 0;
    std::vector<Influence> influences;  ///< `perVertex` for each vertex in turn, padded with weights of zero.

    /// Gives each vertex four more influences, from two arrays with an entry for each vertex. Does nothing if one is
    /// empty.
    void addFour(const std::vector<raster::Float4>& joints, const std::vector<raster::Float4>& weights);
    /// Makes the weights of each vertex add up to 1, unless it has none.
    void normalize();
};

/// One shape that a geometry can be blended towards. Each list holds only the vertices that change.
struct MorphTarget {
    struct Displacement {
        uint32_t vertex = 0;
        raster::Float3 offset{};
    };

    std::vector<Displacement> positions, normals, tangents;
    std::vector<std::vector<Displacement>> uvSets;
};

/// Moves each vertex by the weighted sum of its joints' matrices, and likewise its normal and its tangent, which is the
/// first generic attribute. A joint beyond the palette has no effect. Directions do not keep their length.
void applySkin(const SkinWeights& skin, const std::vector<raster::Matrix>& palette, raster::Geometry& geometry);

/// Adds `weight` times the target's displacements. The geometry must have each array that the target displaces.
void applyMorph(const MorphTarget& target, float weight, raster::Geometry& geometry);

}  // namespace dailies::formats
