// Sets of pixels, gathered on several threads.
#pragma once

#include <map>
#include <utility>

#include "dailies/golden/inspect/shared/history.h"
#include "dailies/golden/inspect/shared/per_worker.h"
#include "dailies/golden/inspect/shared/pixel_set.h"

namespace dailies::golden {

template <class Key>
class Tally {
public:
    /// Without pixels, it does not even note the key.
    void add(const Key& key, const History& history, PixelMask pixels) {
        const raster::Segment& segment = history.segment();
        if (pixels != 0) _shares[segment][key].add({segment.x, segment.y, pixels});
    }

    /// Each key's pixels, whichever threads found them. It leaves the tally empty.
    std::map<Key, PixelSet> takeTotal() {
        std::map<Key, PixelSet> total;
        _shares.forEach([&](std::map<Key, PixelSet>& share) {
            total.merge(share);
            for (auto& [key, pixels] : std::exchange(share, {})) total[key].add(std::move(pixels));
        });
        return total;
    }

private:
    PerWorker<std::map<Key, PixelSet>> _shares;
};

}  // namespace dailies::golden
