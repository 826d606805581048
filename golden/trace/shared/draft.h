// The nodes of a frame while they are being gathered, before they have paths and an order.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::app {
struct NodeDescription;
}

namespace dailies::golden {

struct Draft {
    std::string name, type;  ///< As the engine has them.
    Properties properties;
    NodeFacts facts;
    NodeId stencil = kNoNode, captor = kNoNode;
    std::vector<const Draft*> children;  ///< In visit order.

    /// All but its name.
    void addProperties(const app::NodeDescription& description);
};

/// Fills in the snapshot's nodes and facts. Namesakes are numbered by age, which no reordering changes.
void flatten(const Draft& root, Snapshot& snapshot);

}  // namespace dailies::golden
