// Who changed places with whom, and which key did it.
#include <algorithm>
#include <map>
#include <tuple>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/explain/internal/sequences.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

/// Siblings, passes or draws that both traces have, in their new order.
struct Lineup {
    std::vector<uint32_t> oldPositions;
    std::vector<NodeIndex> nodes;
    std::vector<raster::PixelRect> boxes;

    void add(uint32_t oldPosition, NodeIndex node, raster::PixelRect box = {}) {
        oldPositions.push_back(oldPosition);
        nodes.push_back(node);
        boxes.push_back(box);
    }
};

class ReorderingSearch {
public:
    explicit ReorderingSearch(TraceComparison& comparison) : _c(comparison) {}

    void run() {
        for (NodeIndex parent = 0; parent < _c.actual.size(); ++parent) searchSiblings(parent);

        const std::vector<TracePass>& before = _c.golden.trace.passes;
        const std::vector<TracePass>& after = _c.actual.trace.passes;
        const Shared passes = sharedEntries(passKeys(before, false), passKeys(after, true));
        Lineup cameras;
        for (size_t i = 0; i < passes.after.size(); ++i) {
            const TracePass& pass = after[passes.after[i]];
            searchDraws(before[passes.before[i]], pass);
            if (pass.camera != kNoIndex && !pass.offscreen) cameras.add(passes.before[i], pass.camera);
        }
        searchCameras(cameras);
    }

private:
    NodeIndex inGolden(NodeIndex node, bool isActual) const {
        return isActual && node != kNoIndex ? _c.toGolden[node] : node;
    }

    std::vector<std::pair<NodeIndex, bool>> passKeys(const std::vector<TracePass>& passes, bool isActual) const {
        std::vector<std::pair<NodeIndex, bool>> keys;
        keys.reserve(passes.size());
        for (const TracePass& pass : passes) keys.emplace_back(inGolden(pass.camera, isActual), pass.offscreen);
        return keys;
    }

    std::vector<std::tuple<NodeIndex, uint32_t, uint32_t>> drawKeys(const TracePass& pass, bool isActual) const {
        std::vector<std::tuple<NodeIndex, uint32_t, uint32_t>> keys;
        keys.reserve(pass.draws.size());
        for (const TraceDraw& draw : pass.draws)
            keys.emplace_back(inGolden(draw.node, isActual), draw.place ? draw.place->part : 0,
                              draw.place ? draw.place->pass : 0);
        return keys;
    }

    /// Lays each move at the door of the cause that `blame` finds for it. Of the rest, as few as possible
    /// count as having moved, and `invent` makes a cause for each of those.
    void settle(const Lineup& lineup, std::string_view verb, auto blame, auto invent) {
        if (std::ranges::is_sorted(lineup.oldPositions)) return;
        const std::vector<bool> moved = overtakers(lineup.oldPositions);
        std::vector<size_t> rest;
        std::vector<uint32_t> restPositions;
        for (size_t i = 0; i < moved.size(); ++i) {
            if (Cause* cause = moved[i] ? blame(lineup.nodes[i]) : nullptr) {
                charge(*cause, lineup, i, verb);
            } else {
                rest.push_back(i);
                restPositions.push_back(lineup.oldPositions[i]);
            }
        }
        const std::vector<bool> stayed = longestRise(restPositions);
        for (size_t i = 0; i < rest.size(); ++i)
            if (Cause* cause = stayed[i] ? nullptr : invent(lineup.nodes[rest[i]]))
                charge(*cause, lineup, rest[i], verb);
    }

    /// Names, of those near `mover` that it changed places with, the one that it overlaps most.
    void charge(Cause& cause, const Lineup& lineup, size_t mover, std::string_view verb) {
        constexpr size_t kNear = 500;
        cause.changesOrder = true;
        if (cause.finding.kind == Finding::Kind::Renamed || cause.finding.kind == Finding::Kind::OtherCamera) return;
        if (verb == kDraws) cause.reach = std::max(cause.reach, Cause::Reach::Boxes);
        int64_t& bestScore = _bestScores[&cause];
        const size_t end = std::min(mover + kNear, lineup.nodes.size());
        for (size_t other = mover - std::min(mover, kNear); other < end; ++other) {
            if ((mover < other) == (lineup.oldPositions[mover] < lineup.oldPositions[other]) || other == mover)
                continue;
            const int64_t score =
                (verb == kDraws ? 2 : 1) + areaOf(overlapOf(lineup.boxes[mover], lineup.boxes[other]));
            if (score <= bestScore || lineup.nodes[other] == lineup.nodes[mover]) continue;
            bestScore = score;
            cause.finding.other = _c.actual[lineup.nodes[other]].path;
            cause.phrase = std::string(verb) + (mover < other ? " before " : " after ") + cause.finding.other;
        }
    }

    Cause& byArrival(NodeIndex node) {
        Cause& cause = _c.addCause(Finding::Kind::Reordered, node);
        cause.finding.changes = {{.property = std::string(kArrival)}};
        cause.reach = Cause::Reach::Nothing;
        _arrivals[node] = &cause;
        return cause;
    }

    void searchSiblings(NodeIndex parent) {
        Lineup siblings;
        for (const NodeIndex child : _c.actual.childrenOf(parent)) {
            const NodeIndex old = _c.toGolden[child];
            if (old != kNoIndex && _c.golden[old].parent == _c.toGolden[parent] && !_c.golden.hidden[old] &&
                !_c.actual.hidden[child])
                siblings.add(old, child);
        }
        const auto blame = [&](NodeIndex node) {
            Cause* own = _c.causeAt[node];
            return own != nullptr && own->has(Effect::SiblingOrder) ? own : nullptr;
        };
        settle(siblings, "is now visited", blame, [&](NodeIndex node) { return &byArrival(node); });
    }

    void searchCameras(const Lineup& cameras) {
        const auto blame = [&](NodeIndex camera) { return _c.causeAt[camera]; };
        settle(cameras, kDraws, blame, [&](NodeIndex camera) { return &byArrival(camera); });
        if (std::ranges::is_sorted(cameras.oldPositions)) return;
        for (const NodeIndex camera : cameras.nodes)
            if (Cause* cause = blame(camera); cause && cause->changesOrder) cause->reach = Cause::Reach::Everything;
    }

    Cause* blameDraw(NodeIndex node, bool sortedByDepth) const {
        const auto explains = [&](const Cause& cause, bool isOwn) {
            if (cause.has(Effect::SiblingOrder) || cause.finding.kind == Finding::Kind::Renamed) return true;
            if (isOwn && cause.has(Effect::DrawOrder)) return true;
            return sortedByDepth && (cause.has(Effect::Placement) || (isOwn && cause.reach != Cause::Reach::Nothing));
        };
        if (Cause* cause = _c.blame(node, explains)) return cause;
        for (NodeIndex at = node; at != kNoIndex; at = _c.actual[at].parent)
            if (const auto found = _arrivals.find(at); found != _arrivals.end()) return found->second;
        return nullptr;
    }

    void searchDraws(const TracePass& before, const TracePass& after) {
        const Shared shared = sharedEntries(drawKeys(before, false), drawKeys(after, true));
        const auto isSolid = [](const TraceDraw& d) {
            return d.place || d.queue == Queue::Opaque3D || d.queue == Queue::Transparent3D;
        };
        Lineup draws;
        std::vector<bool> solid(_c.actual.size());
        for (size_t i = 0; i < shared.after.size(); ++i) {
            const TraceDraw& draw = after.draws[shared.after[i]];
            draws.add(shared.before[i], draw.node, draw.box);
            solid[draw.node] = isSolid(draw) || isSolid(before.draws[shared.before[i]]);
        }
        const auto invent = [&](NodeIndex node) -> Cause* {
            if (_c.viewpoint != nullptr) {
                _c.viewpoint->changesOrder = true;
                return nullptr;
            }
            Cause& cause = _c.addCause(Finding::Kind::Reordered, node);
            cause.withDescendants = false;
            cause.circumstantial = true;
            return &cause;
        };
        settle(
            draws, kDraws, [&](NodeIndex node) { return blameDraw(node, solid[node]); }, invent);
    }

    static constexpr std::string_view kDraws = "now draws";

    TraceComparison& _c;
    std::map<NodeIndex, Cause*> _arrivals;
    std::map<const Cause*, int64_t> _bestScores;
};

}  // namespace

void findReorderings(TraceComparison& comparison) { ReorderingSearch(comparison).run(); }

}  // namespace dailies::golden
