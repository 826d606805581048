// Comparing the order of two lists. `positions` are old positions, given in the new order.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace dailies::golden {

/// Entries that two lists share, in the order of the second.
struct Shared {
    std::vector<uint32_t> before, after;  ///< Their positions in each.
};

/// Pairs the nth occurrence of a key in `after` with its nth in `before`.
template <class Key>
Shared sharedEntries(const std::vector<Key>& before, const std::vector<Key>& after) {
    std::multimap<Key, uint32_t> waiting;
    for (uint32_t i = 0; i < before.size(); ++i) waiting.emplace(before[i], i);
    Shared shared;
    for (uint32_t i = 0; i < after.size(); ++i) {
        const auto first = waiting.lower_bound(after[i]);
        if (first == waiting.end() || first->first != after[i]) continue;
        shared.before.push_back(first->second);
        shared.after.push_back(i);
        waiting.erase(first);
    }
    return shared;
}

/// Marks a longest rising subsequence: what is left unmarked is the least that can have moved.
std::vector<bool> longestRise(std::span<const uint32_t> positions);

/// Marks each entry that has changed places with any other.
std::vector<bool> overtakers(std::span<const uint32_t> positions);

}  // namespace dailies::golden
