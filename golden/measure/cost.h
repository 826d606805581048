// What a frame costs, in counts that are the same on every run and machine.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

struct NodeCost {
    std::string path;
    int64_t triangles = 0, fragments = 0;
};

/// Render targets that are drawn into during the frame count too.
struct FrameCost {
    int64_t nodes = 0, culled = 0;
    int64_t draws = 0;                ///< What nodes submitted.
    int64_t batches = 0;              ///< What that came to once neighbours were joined.
    int64_t triangles = 0;            ///< Before clipping and face culling.
    int64_t fragments = 0;            ///< Pixels covered, whether or not they then passed the depth and stencil tests.
    double overdraw = 0;              ///< Fragments for each pixel of the picture.
    std::vector<NodeCost> nodeCosts;  ///< Of the nodes that drew: most fragments first, then most triangles.
};

FrameCost costOf(const Snapshot& snapshot);

}  // namespace dailies::golden
