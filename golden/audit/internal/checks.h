// The audit's checks, and what they share.
#pragma once

#include <initializer_list>
#include <span>

#include "dailies/golden/audit/audit.h"
#include "dailies/golden/inspect/internal/history.h"

namespace dailies::golden {

/// Looks at the screen, or at one render target.
struct Auditor {
    Auditor(const Snapshot& source, const raster::DrawList& target)
        : snapshot(source), replay(source, target), offscreen(&target != source.frame.screen.get()) {}

    const std::string& path(NodeIndex node) const { return snapshot.trace.nodes[node].path; }
    NodeIndex parent(NodeIndex node) const { return snapshot.trace.nodes[node].parent; }
    const NodeFacts& facts(NodeIndex node) const { return snapshot.facts[node]; }

    /// `pixels` are ascending indices.
    void report(Hazard::Kind kind, std::initializer_list<NodeIndex> nodes, NodeIndex camera, std::string cause,
                std::span<const uint32_t> pixels);

    const Snapshot& snapshot;
    Replay replay;
    bool offscreen;
    std::vector<Hazard> hazards;
};

/// Blend order, depth writes, ties and overruled z order: what is wrong between two draws at one pixel.
void checkOverlaps(Auditor& auditor);
/// Draws that escape a clip or a render target.
void checkEscapes(Auditor& auditor);
/// Nodes that are missing from the picture or misplaced in it: unseen, wrongly culled or stale. Screen only.
void checkAbsences(Auditor& auditor);

}  // namespace dailies::golden
