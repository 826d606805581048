#include "dailies/raster/internal/setup/hull.h"

#include <algorithm>
#include <utility>

#include "dailies/raster/internal/alpha_map.h"
#include "dailies/raster/internal/setup/plan.h"

namespace dailies::raster {
namespace {

struct Interval {
    float low, high;
};

/// Where the texels from `low` to before `high` can show, along a side that runs from `first` to `last`.
Interval reachOf(int low, int high, int32_t first, int32_t last) {
    // A bilinear sample reaches half a texel. The rest allows for the rounding of a sprite's slopes.
    constexpr int kReach = kSubsteps * 3 / 4;
    const auto along = [&](int position) {
        return std::clamp(static_cast<float>(position - first) / static_cast<float>(last - first), 0.0f, 1.0f);
    };
    const float from = along(low * kSubsteps - kReach), to = along(high * kSubsteps + kReach);
    return {std::min(from, to), std::max(from, to)};
}

uint8_t insetOf(float share) { return static_cast<uint8_t>(std::min(share * Hull::kSteps, Hull::kSteps - 1.0f)); }

}  // namespace

Hull hullOf(const AlphaMap& map, const TexelRectangle& rectangle) {
    const auto& [firstU, firstV, lastU, lastV, isTransposed] = rectangle;
    const Box sampled =
        intersect(map.bounds(), {std::min(firstU, lastU) / kSubsteps - 1, std::min(firstV, lastV) / kSubsteps - 1,
                                 std::max(firstU, lastU) / kSubsteps + 2, std::max(firstV, lastV) / kSubsteps + 2});
    std::array<Interval, 4> bounds;
    bounds.fill({1, 0});
    for (int x = sampled.left; x < sampled.right; ++x) {
        const Box column = map.withoutClearRows({x, sampled.bottom, x + 1, sampled.top});
        if (column.empty()) continue;
        Interval s = reachOf(x, x + 1, firstU, lastU), t = reachOf(column.bottom, column.top, firstV, lastV);
        if (isTransposed) std::swap(s, t);
        const Interval sum{(s.low + t.low) / 2, (s.high + t.high) / 2},
            difference{(s.low + 1 - t.high) / 2, (s.high + 1 - t.low) / 2};
        for (size_t i = 0; const Interval& reach : {s, t, sum, difference}) {
            bounds[i] = {std::min(bounds[i].low, reach.low), std::max(bounds[i].high, reach.high)};
            ++i;
        }
    }
    Hull hull;
    for (size_t i = 0; i < bounds.size(); ++i) {
        hull.lowInsets[i] = insetOf(bounds[i].low);
        hull.highInsets[i] = insetOf(1 - bounds[i].high);
    }
    return hull;
}

const Hull& HullCache::find(const AlphaMap& map, const TexelRectangle& rectangle) {
    constexpr int kIndexBits = 10;
    if (_entries.empty()) _entries.resize(size_t{1} << kIndexBits);
    const uint64_t place = uint64_t{static_cast<uint32_t>(rectangle.firstU)} << 24 | rectangle.firstV;
    // An entry may be in either place of a pair, so that two rectangles do not push each other out in every frame.
    Entry* const pair = &_entries[(place + map.serial()) * 0x9e3779b97f4a7c15 >> (64 - kIndexBits) & ~1];
    const auto holds = [&](const Entry& entry) {
        return entry.mapSerial == map.serial() && entry.rectangle == rectangle;
    };
    if (holds(pair[0])) return pair[0].hull;
    if (!holds(pair[1])) {
        pair[0] = pair[1];
        pair[1] = {map.serial(), rectangle, hullOf(map, rectangle)};
    }
    return pair[1].hull;
}

}  // namespace dailies::raster
