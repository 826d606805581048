// A golden whose models an earlier dailies drew. All that its worlds show may differ for that reason alone.
#include <algorithm>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/world/loading/model_renderer.h"

namespace dailies::golden {
namespace {

bool isShadedPhysically(const Outline& outline, NodeIndex node) {
    return std::ranges::any_of(outline.draws[node], [](const TraceDraw* draw) {
        return !draw->programs.empty() && draw->programs.front().fragment.name == "pbr.frag";
    });
}

/// A golden without a version may also be of a scene that has only now gained its first glTF model.
bool gainedFirstModel(const TraceComparison& c) {
    bool hasModel = false;
    for (NodeIndex node = 0; node < c.actual.size(); ++node) hasModel = hasModel || isShadedPhysically(c.actual, node);
    for (NodeIndex old = 0; old < c.golden.size(); ++old) {
        const NodeIndex node = c.toActual[old];
        if (c.golden[old].type == "Entity" && (node == kNoIndex || isShadedPhysically(c.actual, node))) return false;
    }
    return hasModel;
}

}  // namespace

void findRendererChange(TraceComparison& c, const Snapshot& actual) {
    const std::string_view before = valueOf(c.golden.trace.uses, world::kModelRenderer),
                           after = valueOf(c.actual.trace.uses, world::kModelRenderer);
    if (before == after || after.empty() || (before.empty() && gainedFirstModel(c))) return;

    for (Cause& cause : c.causes) {
        const bool isInWorld = cause.after.empty()
                                   ? !cause.before.empty() && c.golden[cause.before.front()].type == "Entity"
                                   : actual.facts[cause.after.front()].inWorld;
        if (!isInWorld) continue;
        cause.reach = Cause::Reach::Nothing;
        cause.changesOrder = false;
    }
    c.causes.push_back(
        {.finding = {.kind = Finding::Kind::Environment,
                     .node = "dailies' renderer of models",
                     .changes = {{"version", std::string(before.empty() ? "1" : before), std::string(after)}}},
         .reach = Cause::Reach::Everything,
         .changesOrder = true,
         .circumstantial = true});
}

}  // namespace dailies::golden
