#include "dailies/golden/inspect/node_map.h"

#include "dailies/golden/inspect/internal/history.h"
#include "dailies/golden/trace/internal/boxes.h"

namespace dailies::golden {

NodeMap mapNodes(const Snapshot& snapshot) {
    const Replay replay(snapshot);
    const raster::PixelRect screen = replay.bounds();
    NodeMap map{screen.width, screen.height, std::vector<NodeIndex>(areaOf(screen), kNoIndex)};
    replay.forEachPixel(screen, [&](History history) {
        if (const Touch* top = topmost(history)) map.nodes[replay.indexOf(history)] = top->author->node;
    });
    return map;
}

}  // namespace dailies::golden
