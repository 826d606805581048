// A trace's tree, laid out for comparing.
#pragma once

#include <cstdint>
#include <vector>

#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// Each vector has an entry for each node.
struct Outline {
    explicit Outline(const Trace& source);

    const TraceNode& operator[](NodeIndex node) const { return trace.nodes[node]; }
    NodeIndex size() const { return static_cast<NodeIndex>(trace.nodes.size()); }
    std::vector<NodeIndex> childrenOf(NodeIndex node) const;

    const Trace& trace;
    std::vector<NodeIndex> ends;  ///< One past the last node of its subtree.
    /// Equal for subtrees that differ only in order and in the name of their root.
    std::vector<uint64_t> likenesses;
    std::vector<bool> hidden;
};

}  // namespace dailies::golden
