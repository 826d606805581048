#include "dailies/golden/explain/internal/sequences.h"

#include <algorithm>
#include <limits>

namespace dailies::golden {

std::vector<bool> longestRise(std::span<const uint32_t> positions) {
    // Patience sorting: tails[n] is the entry that ends the lowest rise of length n + 1.
    constexpr size_t kNone = std::numeric_limits<size_t>::max();
    std::vector<size_t> tails;
    std::vector<size_t> previous(positions.size());
    for (size_t i = 0; i < positions.size(); ++i) {
        const auto tail = std::ranges::lower_bound(tails, positions[i], {}, [&](size_t at) { return positions[at]; });
        previous[i] = tail == tails.begin() ? kNone : tail[-1];
        if (tail == tails.end())
            tails.push_back(i);
        else
            *tail = i;
    }
    std::vector<bool> inRise(positions.size());
    for (size_t i = tails.empty() ? kNone : tails.back(); i != kNone; i = previous[i]) inRise[i] = true;
    return inRise;
}

std::vector<bool> overtakers(std::span<const uint32_t> positions) {
    std::vector<bool> moved(positions.size());
    uint32_t highest = 0;
    for (size_t i = 0; i < positions.size(); ++i) {
        moved[i] = positions[i] < highest;
        highest = std::max(highest, positions[i]);
    }
    uint32_t lowest = std::numeric_limits<uint32_t>::max();
    for (size_t i = positions.size(); i-- > 0;) {
        if (positions[i] > lowest) moved[i] = true;
        lowest = std::min(lowest, positions[i]);
    }
    return moved;
}

}  // namespace dailies::golden
