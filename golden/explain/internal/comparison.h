// Two traces side by side, and the causes found so far for the ways they differ.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "dailies/golden/explain/explain.h"
#include "dailies/golden/explain/internal/outline.h"
#include "dailies/golden/explain/shared/properties.h"

namespace dailies::golden {

/// A finding in the making. It is reported if it changes the order or accounts for a pixel.
struct Cause {
    /// Which changed pixels it can account for.
    enum class Reach : uint8_t {
        Nothing,
        Visible,  ///< Those where its nodes can be seen now.
        Boxes,    ///< Those in the boxes that its nodes had or have.
        Everything,
    };

    Finding finding;
    Reach reach = Reach::Boxes;
    std::vector<NodeIndex> before, after;  ///< The nodes that it acts on, in each trace.
    bool withDescendants = true;
    bool changesOrder = false;
    /// It may be a mere symptom, so it gets only the pixels that no other cause accounts for.
    bool circumstantial = false;
    std::string phrase;  ///< Where its kind says too little, such as "now draws before board".
    std::string escape;  ///< What its new global z did to a clip or a render target, such as "left its clip".

    bool has(Effect effect) const;
};

struct TraceComparison {
    /// Pairs the nodes by path, and then those that have only been renamed or given another parent.
    TraceComparison(const Trace& goldenTrace, const Trace& actualTrace);

    /// A cause that acts on a node of the actual trace, and on its partner.
    Cause& addCause(Finding::Kind kind, NodeIndex node);
    /// The nearest cause at or above a node of the actual trace that `explains(cause, isOwn)`. May be null.
    template <class Explains>
    Cause* blame(NodeIndex node, Explains explains) const {
        for (NodeIndex at = node; at != kNoIndex; at = actual[at].parent)
            if (causeAt[at] != nullptr && explains(*causeAt[at], at == node)) return causeAt[at];
        return nullptr;
    }

    Outline golden, actual;
    std::vector<NodeIndex> toGolden, toActual;  ///< kNoIndex for a node without a partner.
    bool isRegrouped = false;                   ///< Names or plain groups differ, and yet the order is the same.
    std::deque<Cause> causes;
    std::vector<Cause*> causeAt;  ///< For each actual node, the cause that names it.
    /// The first cause that acts on a camera, and so can change what is culled and how anything is sorted.
    Cause* viewpoint = nullptr;
};

// The steps of an explanation, in the order they run.

/// Nodes that were added, removed or renamed, or have other properties.
void findEdits(TraceComparison& comparison);
/// Another size of frame, and the default cameras that follow it.
void findResize(TraceComparison& comparison);
/// Nodes whose global z took them out of a clip or a render target, or back into one.
void findEscapes(TraceComparison& comparison, const Snapshot& actual);
/// Nodes that are now culled, or no longer, or that other cameras draw.
void findPresenceChanges(TraceComparison& comparison);
/// Siblings, passes and draws that changed places.
void findReorderings(TraceComparison& comparison);
/// Shaders that were edited or replaced, and uniforms with other values.
void findProgramChanges(TraceComparison& comparison);
/// Materials, texels, boxes, events and versions.
void findOtherChanges(TraceComparison& comparison);
/// Another version of the renderer of models, which takes the blame for what changed in worlds.
void findRendererChange(TraceComparison& comparison, const Snapshot& actual);
/// Makes one cause of many that are alike.
void mergeAlike(TraceComparison& comparison);
/// Gives each cause its pixels, and adds causes for those that are left over.
void accountForPixels(TraceComparison& comparison, const Snapshot& actual, const std::vector<uint8_t>& changed);

}  // namespace dailies::golden
