// The audit's checks, and what they share.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/audit/audit.h"
#include "dailies/golden/inspect/shared/pixel_set.h"
#include "dailies/golden/inspect/shared/replay.h"

namespace dailies::golden {

/// A hazard as a check reports it, before its pixels are counted.
struct Charge {
    Hazard::Kind kind = Hazard::Kind::BlendOrder;
    std::vector<NodeIndex> nodes;
    NodeIndex camera = kNoIndex;
    std::string cause;
    std::string reason;  ///< Equal for those hazards of this kind that a single change would mend.
};

struct Found {
    Hazard hazard;
    std::string reason;
};

/// The state of an audit of one target: the screen or a render target.
struct Auditor {
    Auditor(const Snapshot& source, const raster::DrawList& target)
        : snapshot(source), replay(source, target), offscreen(&target != source.frame.screen.get()) {}

    const std::string& path(NodeIndex node) const { return snapshot.trace.nodes[node].path; }
    NodeIndex parent(NodeIndex node) const { return snapshot.trace.nodes[node].parent; }
    const NodeFacts& facts(NodeIndex node) const { return snapshot.facts[node]; }

    void report(Charge charge, PixelSet pixels);

    const Snapshot& snapshot;
    Replay replay;
    bool offscreen;
    std::vector<Found> found;
};

/// Blend order, depth writes, ties and overruled z order: what is wrong between two draws at one pixel.
void checkOverlaps(Auditor& auditor);
/// Draws that escape a clip or a render target.
void checkEscapes(Auditor& auditor);
/// Nodes that are missing from the picture or misplaced in it: unseen, wrongly culled or stale. Screen only.
void checkAbsences(Auditor& auditor);
/// Children that an ancestor's global z buries under that ancestor.
void checkBurials(Auditor& auditor);
/// Nodes that two cameras blend into the same pixels.
void checkRepeats(Auditor& auditor);
/// Sprites and tiles that show texels from beyond their rectangles.
void checkBleeding(Auditor& auditor);
/// Sprites whose texels are multiplied by their alpha twice.
void checkPremultiplication(Auditor& auditor);

}  // namespace dailies::golden
