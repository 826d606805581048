#include "dailies/golden/explain/internal/outline.h"

#include <xxhash.h>

#include <algorithm>

#include "dailies/golden/explain/shared/properties.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/programs.h"

namespace dailies::golden {

uint64_t hashOnto(uint64_t hash, std::string_view text) { return XXH3_64bits_withSeed(text.data(), text.size(), hash); }

uint64_t contentHashOf(const TraceDraw& draw) {
    uint64_t hash = hashOnto(0, draw.texels);
    for (const TraceProgram& program : draw.programs) {
        hash = hashOnto(hashOnto(hash, program.vertex.hash), program.fragment.hash);
        for (const auto& [name, value] : program.inputs)
            if (!isBuiltInInput(name)) hash = hashOnto(hash, value);
    }
    return hash;
}

Outline::Outline(const Trace& source)
    : trace(source), ends(size()), draws(size()), likenesses(size()), hidden(hiddenNodes(source)) {
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws) draws[draw.node].push_back(&draw);

    // Children come after their parent, so by its turn they have added themselves to its entries.
    for (NodeIndex i = size(); i-- > 0;) {
        const TraceNode& node = trace.nodes[i];
        ends[i] = std::max(ends[i], i + 1);
        likenesses[i] = hashOnto(likenesses[i], node.type);
        for (const auto& [name, value] : node.properties)
            if (describesContent(name)) likenesses[i] = hashOnto(hashOnto(likenesses[i], name), value);
        if (!draws[i].empty()) likenesses[i] ^= contentHashOf(*draws[i].front());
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
