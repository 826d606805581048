#include "dailies/golden/suite/internal/group_blame.h"

#include <algorithm>
#include <set>

#include "dailies/golden/explain/shared/properties.h"
#include "dailies/golden/trace/shared/passes.h"

namespace dailies::golden {
namespace {

class FramePair {
public:
    FramePair(const Snapshot& before, const Snapshot& after)
        : _before(before), _after(after), _old(before), _present(after) {}

    void blameGroups(std::vector<Divergence::Culprit>& culprits) const {
        std::vector<bool> holdsInnocent(_after.trace.nodes.size());
        std::set<NodeIndex> guilty;
        for (const Divergence::Culprit& culprit : culprits) guilty.insert(_present.find(culprit.id));
        for (const TracePass& pass : _after.trace.passes)
            for (const TraceDraw& draw : pass.draws)
                for (NodeIndex at = draw.node; at != kNoIndex && !guilty.contains(draw.node); at = parentOf(at))
                    holdsInnocent[at] = true;

        std::set<NodeIndex> blamed;
        std::vector<Divergence::Culprit> kept;
        for (Divergence::Culprit& culprit : culprits) {
            const NodeIndex group = groupBehind(culprit, holdsInnocent);
            if (group == kNoIndex)
                kept.push_back(std::move(culprit));
            else if (blamed.insert(group).second)
                kept.push_back({_after.trace.nodes[group].path, _after.facts[group].id, culprit.kind, culprit.phrase});
        }
        culprits = std::move(kept);
    }

private:
    NodeIndex parentOf(NodeIndex node) const { return _after.trace.nodes[node].parent; }

    std::vector<Change> changesOf(NodeIndex node) const {
        const NodeIndex old = _old.find(_after.facts[node].id);
        if (old == kNoIndex) return {};
        return changesBetween(_before.trace.nodes[old].properties, _after.trace.nodes[node].properties);
    }

    NodeIndex groupBehind(const Divergence::Culprit& culprit, const std::vector<bool>& holdsInnocent) const {
        const NodeIndex node = culprit.id == kNoNode ? kNoIndex : _present.find(culprit.id);
        if (node == kNoIndex || node == 0) return kNoIndex;
        // A group may well be moving anyway, so that only tells against it if its part has not changed.
        const bool isStill = changesOf(node).empty();
        const std::vector<std::string> properties = propertiesBehind(culprit.kind);
        const auto explains = [&](const Change& change) {
            return std::ranges::count(properties, change.property) > 0 && (isStill || change.property == "visible");
        };
        for (NodeIndex above = parentOf(node); above != 0 && !holdsInnocent[above]; above = parentOf(above))
            if (std::ranges::any_of(changesOf(above), explains)) return above;
        return kNoIndex;
    }

    const Snapshot &_before, &_after;
    NodeLookup _old, _present;
};

}  // namespace

std::vector<std::string> propertiesBehind(std::string_view kind) {
    if (kind == "hidden" || kind == "shown") return {"visible", "opacity", "position"};
    if (kind == "moved") return {"position", "rotation", "scale"};
    if (kind == "recoloured") return {"color", "opacity"};
    if (kind == "retextured") return {"texture", "string"};
    if (kind == "changed") return {"position", "texture", "string"};
    if (kind == "reordered") return {"localZOrder", "globalZOrder"};
    return {};
}

void blameGroups(const Snapshot& before, const Snapshot& firstToDiffer, std::vector<Divergence::Culprit>& culprits) {
    FramePair(before, firstToDiffer).blameGroups(culprits);
}

}  // namespace dailies::golden
