#include "dailies/golden/explain/internal/namesakes.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "dailies/base/shared/text.h"
#include "dailies/golden/explain/internal/sequences.h"
#include "dailies/golden/explain/shared/properties.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// What is left to know a subtree by once it has been edited.
struct Portrait {
    Portrait(const Outline& outline, NodeIndex root) {
        for (NodeIndex node = root; node < outline.ends[root]; ++node) {
            const uint64_t owner = hashOnto(node == root ? 0 : 1, stemOf(outline[node].path));
            for (const auto& [name, value] : outline[node].properties)
                if (describesContent(name)) traits.push_back(hashOnto(hashOnto(owner, name), value));
            for (const TraceDraw* draw : outline.draws[node]) addTraits(*draw, owner);
            const std::vector<std::string_view> position = words(valueOf(outline[node].properties, "position"), "[,]");
            for (size_t axis = 0; axis < std::min(position.size(), place.size()); ++axis)
                place[axis] += std::clamp(parseNumber<double>(position[axis]).value_or(0), -kFarthest, kFarthest);
        }
        std::ranges::sort(traits);
    }

    void addTraits(const TraceDraw& draw, uint64_t owner) {
        traits.insert(traits.end(), {hashOnto(owner, boxText(draw.box)), hashOnto(owner, draw.texels)});
        for (const TraceProgram& program : draw.programs) {
            traits.push_back(hashOnto(hashOnto(owner, program.vertex.hash), program.fragment.hash));
            for (const auto& [name, value] : program.inputs) traits.push_back(hashOnto(hashOnto(owner, name), value));
        }
    }

    static constexpr double kFarthest = 1e30;

    std::vector<uint64_t> traits;   ///< Ascending.
    std::array<double, 3> place{};  ///< The sum of its nodes' positions.
};

/// How much must have changed for one subtree to become another.
struct Distance {
    size_t traits = 0;
    double squaredLength = 0;  ///< Squared, so that a row that moved as a whole is nearest to itself in order.

    Distance operator+(const Distance& other) const {
        return {traits + other.traits, squaredLength + other.squaredLength};
    }
    /// Lengths decide only where they are far apart, since nodes that scatter pass each other's places by chance.
    bool isShorterThan(const Distance& other) const {
        return traits != other.traits ? traits < other.traits : 16 * squaredLength < other.squaredLength;
    }
};

/// Pairs nodes that have all been edited: in order, but for those that fit each other's partners better.
class EditedPairing {
public:
    EditedPairing(const Outline& golden, const Outline& actual, const Namesakes& group) {
        for (const NodeIndex node : group.before) _before.emplace_back(golden, node);
        for (const NodeIndex node : group.after) _after.emplace_back(actual, node);
    }

    /// For each node of `after`, a position in `before`. One past its end stands for no partner.
    std::vector<size_t> partners() const {
        std::vector<size_t> partners(std::max(_before.size(), _after.size()));
        std::iota(partners.begin(), partners.end(), 0);
        std::vector<size_t> holders = partners;
        for (const auto& [old, node] : candidates()) {
            const size_t rival = holders[old], given = partners[node];
            const Distance exchanged = between(old, node) + between(given, rival);
            if (!exchanged.isShorterThan(between(given, node) + between(old, rival))) continue;
            std::swap(partners[node], partners[rival]);
            std::swap(holders[old], holders[given]);
        }
        return partners;
    }

private:
    Distance between(size_t old, size_t node) const {
        if (old >= _before.size() || node >= _after.size()) return {};
        const Portrait &a = _before[old], &b = _after[node];
        std::vector<uint64_t> unshared;
        std::ranges::set_symmetric_difference(a.traits, b.traits, std::back_inserter(unshared));
        Distance distance{unshared.size()};
        for (size_t axis = 0; axis < a.place.size(); ++axis)
            distance.squaredLength += (a.place[axis] - b.place[axis]) * (a.place[axis] - b.place[axis]);
        return distance;
    }

    /// Trying every pair would be quadratic. These are the nth holders of each trait, and the nth along each axis.
    std::vector<std::pair<size_t, size_t>> candidates() const {
        std::vector<std::pair<size_t, size_t>> pairs;
        const Holdings before(_before), after(_after);
        const Shared shared = sharedEntries(before.traits, after.traits);
        for (size_t i = 0; i < shared.after.size(); ++i)
            pairs.emplace_back(before.holders[shared.before[i]], after.holders[shared.after[i]]);
        for (size_t axis = 0; axis < 3; ++axis) {
            const std::vector<size_t> old = sortedAlong(axis, _before), now = sortedAlong(axis, _after);
            for (size_t i = 0; i < std::min(old.size(), now.size()); ++i) pairs.emplace_back(old[i], now[i]);
        }
        std::ranges::sort(pairs);
        pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
        return pairs;
    }

    struct Holdings {
        explicit Holdings(std::span<const Portrait> portraits) {
            for (size_t i = 0; i < portraits.size(); ++i) {
                traits.insert(traits.end(), portraits[i].traits.begin(), portraits[i].traits.end());
                holders.resize(traits.size(), i);
            }
        }

        std::vector<uint64_t> traits;
        std::vector<size_t> holders;
    };

    static std::vector<size_t> sortedAlong(size_t axis, std::span<const Portrait> portraits) {
        std::vector<size_t> order(portraits.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::less(), [&](size_t i) { return portraits[i].place[axis]; });
        return order;
    }

    std::vector<Portrait> _before, _after;
};

/// Pairs the nodes that have not been edited, and takes them out of `group`.
void pairAlike(const Outline& golden, const Outline& actual, Namesakes& group, std::vector<NodeIndex>& partners) {
    const auto pairIfAlike = [&](NodeIndex& before, NodeIndex& after) {
        if (golden.likenesses[before] != actual.likenesses[after]) return false;
        partners[after] = before;
        before = after = kNoIndex;
        return true;
    };
    const auto dropPaired = [&] {
        std::erase(group.before, kNoIndex);
        std::erase(group.after, kNoIndex);
    };

    // Twins that are still in their places come first, so that editing or inserting one does not displace the rest.
    const bool sameCount = group.before.size() == group.after.size();
    for (size_t i = group.before.size(), j = group.after.size(); i > 0 && j > 0;)
        if (!pairIfAlike(group.before[--i], group.after[--j]) && !sameCount) break;
    dropPaired();

    const auto likenessesOf = [](const Outline& outline, std::span<const NodeIndex> nodes) {
        std::vector<uint64_t> likenesses(nodes.size());
        std::ranges::transform(nodes, likenesses.begin(), [&](NodeIndex node) { return outline.likenesses[node]; });
        return likenesses;
    };
    const Shared shared = sharedEntries(likenessesOf(golden, group.before), likenessesOf(actual, group.after));
    for (size_t i = 0; i < shared.after.size(); ++i)
        pairIfAlike(group.before[shared.before[i]], group.after[shared.after[i]]);
    dropPaired();
}

}  // namespace

void pairNamesakes(const Outline& golden, const Outline& actual, Namesakes group, std::vector<NodeIndex>& partners) {
    pairAlike(golden, actual, group, partners);
    if (group.before.empty() || group.after.empty()) return;
    if (group.before.size() == 1 && group.after.size() == 1) {
        partners[group.after.front()] = group.before.front();
        return;
    }
    const std::vector<size_t> positions = EditedPairing(golden, actual, group).partners();
    for (size_t i = 0; i < group.after.size(); ++i)
        if (positions[i] < group.before.size()) partners[group.after[i]] = group.before[positions[i]];
}

}  // namespace dailies::golden
