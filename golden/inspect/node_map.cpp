#include "dailies/golden/inspect/node_map.h"

#include <algorithm>

#include "dailies/formats/shared/json.h"
#include "dailies/golden/inspect/shared/replay.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

NodeMap cropped(NodeMap whole, const raster::PixelRect& area) {
    if (area.width == whole.width && area.height == whole.height) return whole;
    NodeMap part{area.width, area.height};
    for (ptrdiff_t y = area.y; y < area.y + area.height; ++y) {
        const auto first = whole.nodes.begin() + y * whole.width + area.x;
        part.nodes.insert(part.nodes.end(), first, first + area.width);
    }
    return part;
}

}  // namespace

NodeMap mapNodes(const Snapshot& snapshot) {
    Replay replay(snapshot);
    const raster::PixelRect screen = replay.bounds();
    NodeMap map{screen.width, screen.height, std::vector<NodeIndex>(areaOf(screen), kNoIndex)};
    replay.forEachSegment(screen, [&](const History& history) {
        NodeIndex* nodes = &map.nodes[static_cast<size_t>(history.segment().y) * map.width + history.segment().x];
        history.forEachTopmost([&](const Touch& touch, PixelMask pixels) {
            raster::forEachRunOf(pixels, [&, node = touch.author->node](int first, int end) {
                std::fill(nodes + first, nodes + end, node);
            });
        });
    });
    return map;
}

std::string nodeMapJson(const Snapshot& snapshot) {
    const NodeMap map = cropped(mapNodes(snapshot), cropOf(snapshot.trace));
    std::vector<std::string_view> paths;
    std::vector<int64_t> indices(snapshot.trace.nodes.size(), -1);
    std::vector<int64_t> runs;
    for (auto first = map.nodes.begin(); first != map.nodes.end();) {
        const auto last = std::find_if(first, map.nodes.end(), [&](NodeIndex node) { return node != *first; });
        if (*first != kNoIndex && indices[*first] < 0) {
            indices[*first] = std::ssize(paths);
            paths.push_back(snapshot.trace.nodes[*first].path);
        }
        runs.insert(runs.end(), {*first == kNoIndex ? -1 : indices[*first], last - first});
        first = last;
    }
    return formats::Json{{"version", 1}, {"width", map.width}, {"height", map.height}, {"paths", paths}, {"runs", runs}}
        .dump();
}

}  // namespace dailies::golden
