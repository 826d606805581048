// Which node is seen at each pixel.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

struct NodeMap {
    int width = 0, height = 0;
    /// The last node to put colour into each pixel, top row first; kNoIndex for the background.
    std::vector<NodeIndex> nodes;
};

NodeMap mapNodes(const Snapshot& snapshot);

/// That map for the HTML report: the paths of the nodes that are seen, and runs of pixels as pairs of a path's index
/// (-1 for none) and a length.
std::string nodeMapJson(const Snapshot& snapshot);

}  // namespace dailies::golden
