#include "dailies/golden/inspect/node_map.h"

#include <algorithm>
#include <map>

#include "dailies/formats/internal/json.h"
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

std::string nodeMapJson(const Snapshot& snapshot) {
    const NodeMap map = mapNodes(snapshot);
    std::vector<std::string_view> paths;
    std::map<NodeIndex, int64_t> indices{{kNoIndex, -1}};
    std::vector<int64_t> runs;
    for (auto first = map.nodes.begin(); first != map.nodes.end();) {
        const auto last = std::find_if(first, map.nodes.end(), [&](NodeIndex node) { return node != *first; });
        const auto [index, isNew] = indices.try_emplace(*first, std::ssize(paths));
        if (isNew) paths.push_back(snapshot.trace.nodes[*first].path);
        runs.insert(runs.end(), {index->second, last - first});
        first = last;
    }
    return formats::Json{{"version", 1}, {"width", map.width}, {"height", map.height}, {"paths", paths}, {"runs", runs}}
        .dump();
}

}  // namespace dailies::golden
