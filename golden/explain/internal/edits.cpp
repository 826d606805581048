// The causes that can be read off the two trees, and their effect on who is drawn by which camera.
#include <fmt/format.h>

#include <algorithm>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/geometry_hashes.h"

namespace dailies::golden {
namespace {

using Kind = Finding::Kind;

Kind kindOf(const Change& change) {
    switch (effectOf(change.property)) {
        case Effect::Visibility: return change.after == "false" ? Kind::Hidden : Kind::Shown;
        case Effect::Camera: return Kind::OtherCamera;
        case Effect::SiblingOrder:
        case Effect::DrawOrder: return Kind::Reordered;
        case Effect::Texture: return Kind::Retextured;
        case Effect::Placement: return Kind::Moved;
        case Effect::Colour: return Kind::Recoloured;
        default: return Kind::Changed;
    }
}

/// A key of order reaches no pixel by itself: that takes two draws that changed places.
Cause::Reach reachOf(const std::vector<Change>& changes) {
    Cause::Reach reach = Cause::Reach::Nothing;
    for (const Change& change : changes) {
        const Effect effect = effectOf(change.property);
        if (effect == Effect::Colour || effect == Effect::Texture)
            reach = std::max(reach, Cause::Reach::Visible);
        else if (effect != Effect::SiblingOrder && effect != Effect::DrawOrder && effect != Effect::None)
            reach = Cause::Reach::Boxes;
    }
    return reach;
}

bool subtreeHolds(const Outline& outline, const std::vector<NodeIndex>& roots, std::string_view typeEnding) {
    const auto isOfType = [&](const TraceNode& node) { return node.type.ends_with(typeEnding); };
    return std::ranges::any_of(roots, [&](NodeIndex root) {
        return std::any_of(&outline[root], &outline[root] + (outline.ends[root] - root), isOfType);
    });
}

std::vector<Change> changesTo(const TraceComparison& c, NodeIndex node) {
    const TraceNode& before = c.golden[c.toGolden[node]];
    const TraceNode& after = c.actual[node];
    std::vector<Change> changes = changesBetween(before.properties, after.properties);
    std::erase_if(changes, [](const Change& change) { return isFingerprint(change.property); });
    if (before.type != after.type) {
        // What one class has by default, the other may have been given.
        for (Change& change : changes)
            if (change.before.empty()) change.before = defaultOf(before.type, change.property);
        std::erase_if(changes, [&](const Change& change) {
            return change.before == (change.after.empty() ? defaultOf(after.type, change.property) : change.after);
        });
        changes.insert(changes.begin(), {"type", before.type, after.type});
    }

    // One call of setCameraMask changes a whole subtree.
    const auto followsParent = [&](const Change& change) {
        if (change.property != "cameraMask" || after.parent == kNoIndex || before.parent == kNoIndex) return false;
        const std::string_view parentMask = valueOf(c.actual[after.parent].properties, change.property);
        return parentMask == change.after && parentMask != valueOf(c.golden[before.parent].properties, change.property);
    };
    std::erase_if(changes, followsParent);
    return changes;
}

void findEditOf(TraceComparison& c, NodeIndex node) {
    const NodeIndex old = c.toGolden[node];
    const NodeIndex parent = c.actual[node].parent;
    if (old == kNoIndex) {
        if (c.toGolden[parent] == kNoIndex || c.actual.hidden[node]) return;
        Cause& cause = c.addCause(Kind::Added, node);
        cause.changesOrder = !c.isRegrouped;
        cause.circumstantial = c.isRegrouped;
        return;
    }
    if (c.golden.hidden[old] && c.actual.hidden[node]) return;

    if (parent != kNoIndex && !c.isRegrouped &&
        (c.toGolden[parent] != c.golden[old].parent ||
         lastSegment(c.golden[old].path) != lastSegment(c.actual[node].path))) {
        Cause& cause = c.addCause(Kind::Renamed, node);
        cause.finding.other = c.golden[old].path;
        cause.changesOrder = true;
    }
    std::vector<Change> changes = changesTo(c, node);
    if (changes.empty()) return;
    Cause& cause = c.addCause(kindOf(changes.front()), node);
    cause.reach = reachOf(changes);
    cause.finding.changes = std::move(changes);
    cause.changesOrder = cause.has(Effect::Visibility);
}

/// For each node, a bit for each camera that drew or culled it.
struct Presence {
    uint64_t drawnBy = 0, culledBy = 0;

    friend bool operator==(const Presence&, const Presence&) = default;
};

std::vector<Presence> presenceIn(const Trace& trace, std::vector<std::string>& cameras) {
    std::vector<Presence> presence(trace.nodes.size());
    for (const TracePass& pass : trace.passes) {
        std::string camera = pass.camera == kNoIndex ? "no camera" : trace.nodes[pass.camera].path;
        if (pass.offscreen) camera += " (offscreen)";
        const size_t slot = std::ranges::find(cameras, camera) - cameras.begin();
        if (slot == cameras.size()) cameras.push_back(std::move(camera));
        const uint64_t bit = uint64_t{1} << slot % 64;
        for (const TraceDraw& draw : pass.draws) presence[draw.node].drawnBy |= bit;
        for (const NodeIndex node : pass.culled) presence[node].culledBy |= bit;
    }
    return presence;
}

std::string camerasText(uint64_t bits, const std::vector<std::string>& cameras) {
    std::vector<std::string_view> names;
    for (size_t i = 0; i < cameras.size(); ++i)
        if ((bits >> i % 64 & 1) != 0) names.emplace_back(cameras[i]);
    return names.empty() ? "no camera" : fmt::format("{}", fmt::join(names, " and "));
}

/// Words a change of presence, on the node's own cause or on one that switched cameras.
void describePresence(Cause& cause, Presence before, Presence after, const std::vector<std::string>& cameras) {
    Finding& finding = cause.finding;
    const bool otherCameras = (before.drawnBy | before.culledBy) != (after.drawnBy | after.culledBy);
    if (finding.kind == Kind::OtherCamera || (otherCameras && before.drawnBy != 0 && after.drawnBy != 0)) {
        finding.kind = Kind::OtherCamera;
        cause.phrase = fmt::format("is now drawn by {} instead of {}", camerasText(after.drawnBy, cameras),
                                   camerasText(before.drawnBy | before.culledBy, cameras));
    } else if (!otherCameras) {
        finding.kind = (after.culledBy & ~before.culledBy) != 0 ? Kind::Culled : Kind::Unculled;
    } else if (finding.changes.empty()) {
        cause.phrase = after.drawnBy != 0 ? "now draws something" : "no longer draws anything";
    }
}

}  // namespace

void findEdits(TraceComparison& c) {
    for (NodeIndex node = 0; node < c.actual.size(); ++node) findEditOf(c, node);
    for (NodeIndex old = 1; old < c.golden.size(); ++old) {
        if (c.toActual[old] == kNoIndex && c.toActual[c.golden[old].parent] != kNoIndex && !c.golden.hidden[old])
            c.causes.push_back({.finding = {Kind::Removed, c.golden[old].path},
                                .before = {old},
                                .changesOrder = !c.isRegrouped,
                                .circumstantial = c.isRegrouped});
    }

    for (Cause& cause : c.causes) {
        const auto holds = [&](std::string_view type) {
            return subtreeHolds(c.golden, cause.before, type) || subtreeHolds(c.actual, cause.after, type);
        };
        if (cause.reach == Cause::Reach::Nothing || cause.circumstantial) continue;
        const bool holdsCamera = holds("Camera");
        if (holdsCamera || holds("Light") || cause.finding.node == "/") cause.reach = Cause::Reach::Everything;
        if (holdsCamera && c.viewpoint == nullptr && cause.finding.kind != Kind::Recoloured) c.viewpoint = &cause;
    }
}

void findResize(TraceComparison& c) {
    const auto sizeOf = [](const Trace& trace) { return fmt::format("{}x{}", trace.width, trace.height); };
    const Change size{"size", sizeOf(c.golden.trace), sizeOf(c.actual.trace)};
    if (size.before == size.after) return;

    const auto followsTheSize = [](const Change& change) {
        return change.property == "farPlane" || change.property == "position" || change.property == "positionZ";
    };
    for (Cause& cause : c.causes) {
        std::vector<Change>& changes = cause.finding.changes;
        if (stemOf(cause.finding.node) != "Camera" || changes.empty() || !std::ranges::all_of(changes, followsTheSize))
            continue;
        changes.clear();
        cause.reach = Cause::Reach::Nothing;
    }
    c.viewpoint = &c.causes.emplace_back(Cause{.finding = {.kind = Kind::Resized, .node = "/", .changes = {size}},
                                               .reach = Cause::Reach::Everything,
                                               .circumstantial = true});
}

void findPresenceChanges(TraceComparison& c) {
    std::vector<std::string> cameras;
    const std::vector<Presence> before = presenceIn(c.golden.trace, cameras);
    const std::vector<Presence> after = presenceIn(c.actual.trace, cameras);
    const auto explains = [](const Cause& cause, bool isOwn) {
        return cause.finding.kind == Kind::Renamed || cause.has(Effect::Camera) || cause.has(Effect::Placement) ||
               (isOwn && cause.reach != Cause::Reach::Nothing) || cause.reach == Cause::Reach::Boxes ||
               !cause.escape.empty();
    };
    for (NodeIndex node = 0; node < c.actual.size(); ++node) {
        const NodeIndex old = c.toGolden[node];
        if (old == kNoIndex || c.golden.hidden[old] || c.actual.hidden[node] || before[old] == after[node]) continue;
        Cause* cause = c.blame(node, explains);
        if (cause == nullptr) cause = c.viewpoint;
        if (cause == nullptr) {
            cause = &c.addCause(Kind::Changed, node);
            cause->withDescendants = false;
        }
        cause->changesOrder = true;
        cause->reach = std::max(cause->reach, Cause::Reach::Boxes);
        const bool isOwn = cause->finding.node == c.actual[node].path && cause->finding.kind != Kind::Renamed &&
                           cause->finding.kind != Kind::Resized;
        if (cause->phrase.empty() && cause->escape.empty() && (isOwn || cause->finding.kind == Kind::OtherCamera))
            describePresence(*cause, before[old], after[node], cameras);
    }
}

}  // namespace dailies::golden
