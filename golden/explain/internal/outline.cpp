#include "dailies/golden/explain/internal/outline.h"

#include <xxhash.h>

#include <algorithm>

#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

uint64_t hashOnto(uint64_t hash, std::string_view text) { return XXH3_64bits_withSeed(text.data(), text.size(), hash); }

}  // namespace

Outline::Outline(const Trace& source)
    : trace(source), ends(source.nodes.size()), likenesses(source.nodes.size()), hidden(hiddenNodes(source)) {
    // Children come after their parent, so by its turn they have added themselves to its entries.
    for (NodeIndex i = size(); i-- > 0;) {
        const TraceNode& node = trace.nodes[i];
        ends[i] = std::max(ends[i], i + 1);
        likenesses[i] = hashOnto(likenesses[i], node.type);
        for (const auto& [name, value] : node.properties)
            if (name != "localZOrder") likenesses[i] = hashOnto(hashOnto(likenesses[i], name), value);
        if (node.parent == kNoIndex) continue;
        ends[node.parent] = std::max(ends[node.parent], ends[i]);
        likenesses[node.parent] += hashOnto(likenesses[i], stemOf(node.path));
    }
}

std::vector<NodeIndex> Outline::childrenOf(NodeIndex node) const {
    std::vector<NodeIndex> children;
    for (NodeIndex child = node + 1; child < ends[node]; child = ends[child]) children.push_back(child);
    return children;
}

}  // namespace dailies::golden
