#include "dailies/raster/internal/tiles/bins.h"

#include <numeric>

namespace dailies::raster {
namespace {

constexpr int kNanosecondsPerEntry = 100, kNanosecondsPerCoveredTile = 5000;

/// Calls `visit(entry, range)` for each primitive and clear that the scissor leaves something of.
template <class Visit>
void forEachRange(const DrawList& list, const Batch& batch, Visit visit) {
    const TileRange* ranges = batch.ranges.data();
    BinEntry entry = 0;
    for (const Run& run : batch.runs) {
        const Box box = run.plan ? run.plan->visible
                                 : crop({0, 0, list.width, list.height}, std::get<Clear>(list.steps[run.step]).scissor);
        const auto tileOf = [](int pixel, int bits) { return static_cast<uint8_t>(pixel >> bits); };
        const TileRange limit{tileOf(box.left, kTileWidthBits), tileOf(box.bottom, kTileHeightBits),
                              tileOf(box.right - 1, kTileWidthBits), tileOf(box.top - 1, kTileHeightBits)};
        const int count = box.empty() ? 0 : static_cast<int>(run.count);
        if (!run.plan) {
            if (!box.empty()) visit(entry, limit);
        } else if (!run.plan->state().scissor) {
            for (int i = 0; i < count; ++i) visit(entry + i, ranges[i]);
        } else {
            for (int i = 0; i < count; ++i) {
                const TileRange range{std::max(ranges[i].left, limit.left), std::max(ranges[i].bottom, limit.bottom),
                                      std::min(ranges[i].right, limit.right), std::min(ranges[i].top, limit.top)};
                if (range.left <= range.right && range.bottom <= range.top) visit(entry + i, range);
            }
        }
        ranges += run.count;
        entry += 1 << kPlaceBits;
    }
}

template <class Visit>
void forEachTile(TileRange range, int columns, Visit visit) {
    if (range.left == range.right && range.bottom == range.top) return visit(range.bottom * columns + range.left);
    for (int row = range.bottom; row <= range.top; ++row)
        for (int column = range.left; column <= range.right; ++column) visit(row * columns + column);
}

}  // namespace

/// A counting sort by tile.
void Bins::fill(const DrawList& list, const Batch& batch, const TileGrid& grid) {
    const int columns = grid.columns();
    _starts.assign(grid.count() + 2, 0);
    uint32_t* const counts = _starts.data() + 2;
    int64_t coveredTiles = 0;
    forEachRange(list, batch, [&](BinEntry, TileRange range) {
        forEachTile(range, columns, [&](int tile) { ++counts[tile]; });
        coveredTiles += (range.right - range.left) * (range.top - range.bottom);
    });
    std::partial_sum(_starts.begin(), _starts.end(), _starts.begin());

    _entries.clear();
    BinEntry* const entries = _entries.spare(_starts.back() + kMaxLanes);
    uint32_t* const next = _starts.data() + 1;
    forEachRange(list, batch, [&](BinEntry entry, TileRange range) {
        forEachTile(range, columns, [&](int tile) { entries[next[tile]++] = entry; });
    });
    std::fill_n(entries + _starts.back(), kMaxLanes, 0);
    _nanoseconds = int64_t{_starts.back()} * kNanosecondsPerEntry + coveredTiles * kNanosecondsPerCoveredTile;
}

}  // namespace dailies::raster
