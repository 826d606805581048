#include "dailies/golden/explain/internal/regrouping.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>

#include "dailies/base/shared/text.h"
#include "dailies/golden/explain/internal/outline.h"
#include "dailies/golden/explain/shared/properties.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// One of the two trees.
struct Side : Outline {
    explicit Side(const Trace& source) : Outline(source), inWorld(size()) {
        for (NodeIndex node = 1; node < size(); ++node) {
            const std::string& type = trace.nodes[node].type;
            inWorld[node] = inWorld[trace.nodes[node].parent] || type == "SceneNode" || type == "Entity" ||
                            type == "ManualObject" || type == "Light";
            if (hidden[node]) continue;
            ++stems[stem(node)];
            if (!inWorld[node])
                visited.push_back(node);
            else if (type != "SceneNode")
                worldObjects.insert(type);
        }
    }

    std::string_view stem(NodeIndex node) const { return stemOf(trace.nodes[node].path); }

    /// It may be empty for now, as a group for bullets often is.
    bool isPlainGroup(NodeIndex node) const {
        const std::string& type = trace.nodes[node].type;
        return (type == "Node" || type == "Layer") && draws[node].empty();
    }

    bool isUnnamedGroup(NodeIndex node) const { return isPlainGroup(node) && stem(node) == trace.nodes[node].type; }

    /// Where the node is in its nearest ancestor that has a partner, if the groups between only shift it.
    std::array<double, 3> positionAmong(const std::vector<NodeIndex>& partners, NodeIndex node) const {
        std::array<double, 3> sum{};
        do {
            const std::vector<std::string_view> parts = words(valueOf(trace.nodes[node].properties, "position"), "[,]");
            for (size_t axis = 0; axis < std::min(parts.size(), sum.size()); ++axis)
                sum[axis] += parseNumber<double>(parts[axis]).value_or(0);
            node = trace.nodes[node].parent;
        } while (node != kNoIndex && partners[node] == kNoIndex);
        return sum;
    }

    /// A world's nodes are listed by name, so only the order of their draws means anything.
    std::vector<bool> inWorld;
    std::vector<NodeIndex> visited;  ///< The other visible nodes, but for the root.
    std::multiset<std::string_view> worldObjects;
    std::map<std::string_view, int> stems;  ///< How many visible nodes have each.
};

class Regrouping {
public:
    Regrouping(const Trace& golden, const Trace& actual)
        : _golden(golden), _actual(actual), _toGolden(_actual.size(), kNoIndex), _toActual(_golden.size(), kNoIndex) {
        for (const auto& [stem, count] : _actual.stems) _surplus[stem] += count;
        for (const auto& [stem, count] : _golden.stems) _surplus[stem] -= count;
        _toGolden[0] = _toActual[0] = 0;
    }

    std::optional<Regrouped> result() && {
        const auto samePass = [this](const TracePass& before, const TracePass& after) {
            return pairPass(before, after);
        };
        if (_golden.stems == _actual.stems || _golden.worldObjects != _actual.worldObjects || !pairVisits() ||
            !std::ranges::equal(_golden.trace.passes, _actual.trace.passes, samePass))
            return std::nullopt;
        pairSceneNodes();
        return Regrouped{std::move(_toGolden), std::move(_lostGroups), std::move(_newGroups)};
    }

private:
    /// A name can only have come or gone if the trees differ in how often they have it. Otherwise it has moved.
    bool mayHaveCome(NodeIndex node) { return _surplus[_actual.stem(node)] > 0; }
    bool mayHaveGone(NodeIndex old) { return _surplus[_golden.stem(old)] < 0; }

    /// A group that has a position gives its children others, so what a node draws speaks for its position.
    bool haveOnePlace(NodeIndex old, NodeIndex node) const {
        constexpr double kRounding = 0.01;
        return (!_actual.draws[node].empty() && _actual.draws[node].front()->box.width > 0) ||
               std::ranges::equal(_golden.positionAmong(_toActual, old), _actual.positionAmong(_toGolden, node),
                                  [](double a, double b) { return std::abs(a - b) < kRounding; });
    }

    bool haveOneContent(NodeIndex old, NodeIndex node) const {
        const auto sameDraw = [](const TraceDraw* a, const TraceDraw* b) {
            return a->box == b->box && contentHashOf(*a) == contentHashOf(*b);
        };
        const auto isEdit = [&](const Change& change) {
            return describesContent(change.property) && !(change.property == "position" && haveOnePlace(old, node));
        };
        return std::ranges::equal(_golden.draws[old], _actual.draws[node], sameDraw) &&
               std::ranges::none_of(changesBetween(_golden[old].properties, _actual[node].properties), isEdit);
    }

    bool pairIfSame(NodeIndex old, NodeIndex node) {
        if (_golden[old].type != _actual[node].type) return false;
        const std::string_view stem = _actual.stem(node);
        if (_golden.stem(old) == stem) {
            const bool isUnique = _golden.stems[stem] == 1 && _actual.stems[stem] == 1;
            // Where groups have come or gone, one may have inherited the path of another.
            const bool keptItsPath = _golden[old].path == _actual[node].path &&
                                     !(_actual.isPlainGroup(node) && (mayHaveCome(node) || mayHaveGone(old)));
            if (!isUnique && !keptItsPath && !haveOneContent(old, node)) return false;
        } else {
            // The count of a class says little, since an unnamed group may have come as another was named.
            const bool mayBeRenamed = (_golden.isUnnamedGroup(old) || mayHaveGone(old)) &&
                                      (_actual.isUnnamedGroup(node) || mayHaveCome(node));
            if (!mayBeRenamed || !haveOneContent(old, node)) return false;
            ++_surplus[_golden.stem(old)];
            --_surplus[stem];
        }
        _toGolden[node] = old;
        _toActual[old] = node;
        return true;
    }

    static NodeIndex pairedAncestor(const Side& side, const std::vector<NodeIndex>& partners, NodeIndex node) {
        node = side[node].parent;
        while (partners[node] == kNoIndex) node = side[node].parent;
        return node;
    }

    /// Walks both trees in step, passing over the groups that only one of them has.
    bool pairVisits() {
        auto old = _golden.visited.begin(), node = _actual.visited.begin();
        while (old != _golden.visited.end() || node != _actual.visited.end()) {
            const bool hasOld = old != _golden.visited.end(), hasNew = node != _actual.visited.end();
            if (hasOld && hasNew &&
                _toGolden[pairedAncestor(_actual, _toGolden, *node)] == pairedAncestor(_golden, _toActual, *old) &&
                pairIfSame(*old, *node)) {
                ++old;
                ++node;
            } else if (hasNew && _actual.isPlainGroup(*node) && mayHaveCome(*node)) {
                --_surplus[_actual.stem(_newGroups.emplace_back(*node++))];
            } else if (hasOld && _golden.isPlainGroup(*old) && mayHaveGone(*old)) {
                ++_surplus[_golden.stem(_lostGroups.emplace_back(*old++))];
            } else {
                return false;
            }
        }
        return true;
    }

    /// The objects of a world are paired as they come up.
    bool arePartners(NodeIndex old, NodeIndex node) {
        if (old == kNoIndex || node == kNoIndex) return old == node;
        if (_toGolden[node] != kNoIndex || _toActual[old] != kNoIndex) return _toGolden[node] == old;
        if (!_golden.inWorld[old] || !_actual.inWorld[node]) return false;
        return (_golden[old].path == _actual[node].path || haveOneContent(old, node)) && pairIfSame(old, node);
    }

    bool pairPass(const TracePass& before, const TracePass& after) {
        const auto sameDraw = [this](const TraceDraw& a, const TraceDraw& b) {
            const auto partOf = [](const TraceDraw& d) {
                return d.place ? std::pair(d.place->part, d.place->pass) : std::pair(0U, 0U);
            };
            return partOf(a) == partOf(b) && arePartners(a.node, b.node);
        };
        return before.offscreen == after.offscreen && arePartners(before.camera, after.camera) &&
               std::ranges::equal(before.draws, after.draws, sameDraw) && sameCulls(before.culled, after.culled);
    }

    bool sameCulls(const std::vector<NodeIndex>& before, const std::vector<NodeIndex>& after) const {
        std::multiset<uint64_t> was, is;
        for (const NodeIndex old : before) was.insert(_golden.inWorld[old] ? _golden.likenesses[old] : old);
        for (const NodeIndex node : after)
            is.insert(_actual.inWorld[node] ? _actual.likenesses[node] : _toGolden[node]);
        return was == is;
    }

    /// The rest of a world is paired by path, for the sake of an explanation.
    void pairSceneNodes() {
        std::map<std::string_view, NodeIndex> unpaired;
        for (NodeIndex old = 0; old < _golden.size(); ++old)
            if (_toActual[old] == kNoIndex) unpaired.emplace(_golden[old].path, old);
        for (NodeIndex node = 0; node < _actual.size(); ++node) {
            const auto found = unpaired.find(_actual[node].path);
            if (_toGolden[node] == kNoIndex && _actual.inWorld[node] && found != unpaired.end())
                _toGolden[node] = found->second;
        }
    }

    Side _golden, _actual;
    std::vector<NodeIndex> _toGolden, _toActual, _lostGroups, _newGroups;
    std::map<std::string_view, int> _surplus;  // How many more of each stem the actual tree has, not yet accounted for.
};

}  // namespace

std::optional<std::vector<NodeIndex>> pairRegrouped(const Trace& golden, const Trace& actual) {
    if (golden.nodes.empty() || actual.nodes.empty()) return std::nullopt;
    std::optional<Regrouped> regrouped = Regrouping(golden, actual).result();
    if (!regrouped || !sameEventsRegrouped(golden, actual, *regrouped)) return std::nullopt;
    return std::move(regrouped->partners);
}

}  // namespace dailies::golden
