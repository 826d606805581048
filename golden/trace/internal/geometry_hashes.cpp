#include "dailies/golden/trace/internal/geometry_hashes.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "dailies/formats/model/internal/vertex_arrays.h"
#include "dailies/golden/trace/internal/passes.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

bool isDescribedByProperties(std::string_view type) {
    constexpr std::array kTypes{"Sprite",        "SpriteBatchNode",     "Scale9Sprite", "Label",    "LayerColor",
                                "LayerGradient", "LayerRadialGradient", "Sprite3D",     "BillBoard"};
    return std::ranges::find(kTypes, type) != kTypes.end();
}

uint64_t hashOfVertices(const raster::Draw& draw, const Submission& submission, uint64_t hash) {
    const raster::Geometry& geometry = *draw.geometry;
    const size_t corners = formats::cornersOf(draw.topology);
    const size_t first = draw.first + submission.firstPrimitive * corners;
    for (size_t i = first; i < first + submission.primitiveCount * corners; ++i) {
        const raster::Vertex& vertex =
            geometry.vertices[draw.topology == raster::Topology::Quads ? i : geometry.indices[i]];
        // Processors disagree on the bits of a NaN.
        if (!std::isnan(vertex.position[0] + vertex.position[1] + vertex.position[2] + vertex.uv[0] + vertex.uv[1]))
            hash = XXH3_64bits_withSeed(&vertex, sizeof vertex, hash);
    }
    return hash;
}

}  // namespace

void traceGeometry(Snapshot& snapshot) {
    const NodeLookup nodes(snapshot);
    std::map<NodeIndex, uint64_t> hashes;
    for (const Pass& pass : snapshot.frame.passes) {
        if (!pass.worldPlaces.empty()) continue;
        for (const Submission& submission : pass.submissions) {
            const auto* draw = std::get_if<raster::Draw>(&pass.target->steps[submission.step]);
            const NodeIndex node = nodes.find(submission.node);
            if (draw != nullptr && node != kNoIndex && !isDescribedByProperties(snapshot.trace.nodes[node].type))
                hashes[node] = hashOfVertices(*draw, submission, hashes[node]);
        }
    }
    for (const auto& [node, hash] : hashes)
        snapshot.trace.nodes[node].properties.push_back({std::string(kGeometry), hashText(hash)});
}

}  // namespace dailies::golden
