// Turns a Frame's passes into a trace's.
#pragma once

#include <unordered_map>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// Finds a snapshot's nodes by the ids that its Frame uses.
class NodeLookup {
public:
    explicit NodeLookup(const Snapshot& snapshot);

    /// kNoIndex if there is no such node.
    NodeIndex find(NodeId id) const;
    /// What no known node drew counts as the root's.
    NodeIndex findOrRoot(NodeId id) const;

private:
    std::unordered_map<NodeId, NodeIndex> _indices;
};

/// Fills in the trace's size, passes and materials, once the snapshot has its frame and nodes.
void tracePasses(Snapshot& snapshot);

}  // namespace dailies::golden
