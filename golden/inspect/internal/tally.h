// Sets of pixels, gathered on several threads.
#pragma once

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace dailies::golden {

template <class Key>
class Tally {
public:
    /// A thread must finish with one pixel before it goes on to the next.
    void add(const Key& key, uint32_t pixel) {
        std::vector<uint32_t>& pixels = _shares.local()[key];
        if (pixels.empty() || pixels.back() != pixel) pixels.push_back(pixel);
    }

    /// Each key's pixels, ascending, whichever threads found them.
    std::map<Key, std::vector<uint32_t>> total() const {
        std::map<Key, std::vector<uint32_t>> all;
        for (const auto& share : _shares)
            for (const auto& [key, pixels] : share) all[key].insert(all[key].end(), pixels.begin(), pixels.end());
        for (auto& entry : all) std::ranges::sort(entry.second);
        return all;
    }

private:
    tbb::enumerable_thread_specific<std::map<Key, std::vector<uint32_t>>> _shares;
};

}  // namespace dailies::golden
