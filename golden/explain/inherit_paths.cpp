// Recognises a golden's nodes among siblings that share a name or have none.
#include <algorithm>
#include <map>
#include <span>

#include "dailies/golden/explain/internal/outline.h"
#include "dailies/golden/explain/internal/properties.h"
#include "dailies/golden/explain/internal/sequences.h"
#include "dailies/golden/explain/order.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// Siblings with one stem, in visit order.
struct Namesakes {
    std::vector<NodeIndex> before, after;
};

class PathInheritance {
public:
    PathInheritance(const Trace& actual, const Trace& golden)
        : _golden(golden), _actual(actual), _partners(actual.nodes.size(), kNoIndex), _paths(actual.nodes.size()) {}

    std::vector<std::string> paths() && {
        _partners[0] = 0;
        _paths[0] = "/";
        for (NodeIndex parent = 0; parent < _actual.size(); ++parent) {
            for (auto& [stem, group] : namesakesUnder(parent)) {
                pairUp(group);
                label(group, _paths[parent], stem);
            }
        }
        return std::move(_paths);
    }

private:
    std::map<std::string_view, Namesakes> namesakesUnder(NodeIndex parent) const {
        std::map<std::string_view, Namesakes> groups;
        for (const NodeIndex child : _actual.childrenOf(parent))
            groups[stemOf(_actual[child].path)].after.push_back(child);
        if (_partners[parent] == kNoIndex) return groups;
        for (const NodeIndex child : _golden.childrenOf(_partners[parent]))
            groups[stemOf(_golden[child].path)].before.push_back(child);
        return groups;
    }

    static std::vector<uint64_t> likenessesOf(const Outline& outline, std::span<const NodeIndex> nodes) {
        std::vector<uint64_t> likenesses;
        likenesses.reserve(nodes.size());
        for (const NodeIndex node : nodes) likenesses.push_back(outline.likenesses[node]);
        return likenesses;
    }

    /// Properties must never fail a test. So it takes other z values, another count, or the very same nodes in
    /// another order for the nth sibling not to be the nth of the golden.
    bool keptTheirPlaces(const Namesakes& group) const {
        const auto sameZ = [&](NodeIndex before, NodeIndex after) {
            return valueOf(_golden[before].properties, "localZOrder") ==
                   valueOf(_actual[after].properties, "localZOrder");
        };
        if (!std::ranges::equal(group.before, group.after, sameZ)) return false;
        std::vector<uint64_t> before = likenessesOf(_golden, group.before);
        std::vector<uint64_t> after = likenessesOf(_actual, group.after);
        if (before == after) return true;
        std::ranges::sort(before);
        std::ranges::sort(after);
        return before != after;
    }

    void pairUp(Namesakes group) {
        if (keptTheirPlaces(group)) return pairInOrder(group);
        pairAlike(group);
        // Of those that have changed, age is the best hint left.
        std::ranges::sort(group.before, {}, [&](NodeIndex node) { return ordinalOf(_golden[node].path); });
        std::ranges::sort(group.after, {}, [&](NodeIndex node) { return ordinalOf(_actual[node].path); });
        // Comparing every pair is only worth it, and only quick, when few are left.
        constexpr size_t kMostComparisons = 10'000;
        group.before.size() * group.after.size() <= kMostComparisons ? pairNearest(group) : pairInOrder(group);
    }

    void pairInOrder(const Namesakes& group) {
        for (size_t i = 0; i < std::min(group.before.size(), group.after.size()); ++i)
            _partners[group.after[i]] = group.before[i];
    }

    /// Takes the pairs out of `group`.
    void pairAlike(Namesakes& group) {
        // From the end first, so that a twin inserted early does not displace the twins after it.
        while (!group.before.empty() && !group.after.empty() &&
               _golden.likenesses[group.before.back()] == _actual.likenesses[group.after.back()] &&
               _golden[group.before.back()].properties == _actual[group.after.back()].properties) {
            _partners[group.after.back()] = group.before.back();
            group.before.pop_back();
            group.after.pop_back();
        }
        const Shared shared = sharedEntries(likenessesOf(_golden, group.before), likenessesOf(_actual, group.after));
        for (size_t i = 0; i < shared.after.size(); ++i) {
            _partners[group.after[shared.after[i]]] = group.before[shared.before[i]];
            group.after[shared.after[i]] = group.before[shared.before[i]] = kNoIndex;
        }
        std::erase(group.before, kNoIndex);
        std::erase(group.after, kNoIndex);
    }

    size_t distance(NodeIndex before, NodeIndex after) const {
        const bool sameSize = _golden.ends[before] - before == _actual.ends[after] - after;
        return changesBetween(_golden[before].properties, _actual[after].properties).size() + (sameSize ? 0 : 1);
    }

    void pairNearest(const Namesakes& group) {
        std::vector<std::tuple<size_t, size_t, size_t>> candidates;
        for (size_t i = 0; i < group.before.size(); ++i)
            for (size_t j = 0; j < group.after.size(); ++j)
                candidates.emplace_back(distance(group.before[i], group.after[j]), i, j);
        std::ranges::sort(candidates);
        std::vector<bool> taken(group.before.size());
        for (const auto& [apart, i, j] : candidates) {
            if (taken[i] || _partners[group.after[j]] != kNoIndex) continue;
            taken[i] = true;
            _partners[group.after[j]] = group.before[i];
        }
    }

    void label(const Namesakes& group, const std::string& parentPath, std::string_view stem) {
        uint32_t highest = 0;
        for (const NodeIndex node : group.before) highest = std::max(highest, ordinalOf(_golden[node].path));
        for (const NodeIndex node : group.after) {
            if (_partners[node] != kNoIndex)
                _paths[node] = _golden[_partners[node]].path;
            else
                _paths[node] = childPath(parentPath, stem, highest == 0 ? ordinalOf(_actual[node].path) : ++highest);
        }
    }

    Outline _golden, _actual;
    std::vector<NodeIndex> _partners;
    std::vector<std::string> _paths;
};

}  // namespace

void inheritPaths(Trace& actual, const Trace& golden) {
    const auto same = [](const TraceNode& a, const TraceNode& b) {
        return a.path == b.path && a.properties == b.properties;
    };
    if (actual.nodes.empty() || golden.nodes.empty() || std::ranges::equal(actual.nodes, golden.nodes, same)) return;
    std::vector<std::string> paths = PathInheritance(actual, golden).paths();
    for (size_t i = 0; i < paths.size(); ++i) actual.nodes[i].path = std::move(paths[i]);
}

}  // namespace dailies::golden
