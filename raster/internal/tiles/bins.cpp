#include "dailies/raster/internal/tiles/bins.h"

#include <algorithm>
#include <span>

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster {
namespace {

constexpr int kNanosecondsPerEntry = 100, kNanosecondsPerCoveredTile = 5000;

TileRange tilesOf(const Box& box) {
    return std::bit_cast<TileRange>(scalar::tileRangeOf({box.left, box.bottom, box.right, box.top}));
}

/// Inside out if they do not meet.
TileRange intersect(TileRange a, TileRange b) {
    return {std::max(a.left, b.left), std::max(a.bottom, b.bottom), std::min(a.right, b.right), std::min(a.top, b.top)};
}

/// Calls `visit(entry, range)` for each primitive and clear.
template <class Visit>
void forEachRange(const DrawList& list, const Batch& batch, Visit visit) {
    const TileRange* ranges = batch.ranges.data();
    BinEntry entry = 0;
    for (const PrimitiveRun& run : batch.runs) {
        if (!run.plan) {
            const Box box = crop({0, 0, list.width, list.height}, std::get<Clear>(list.steps[run.step]).scissor);
            if (!box.empty()) visit(entry, tilesOf(box));
        } else if (!run.plan->visible.empty()) {
            const TileRange visible = tilesOf(run.plan->visible);
            const bool crops = run.plan->state().scissor.has_value();
            for (int i = 0, count = static_cast<int>(run.count); i < count; ++i)
                visit(entry + i, crops ? intersect(ranges[i], visible) : ranges[i]);
        }
        ranges += run.count;
        entry += 1 << kPlaceBits;
    }
}

}  // namespace

void Bins::fill(const DrawList& list, const Batch& batch, const TileGrid& grid,
                std::vector<Buffer<BinEntry>>& scratch) {
    // A small target between two large ones must not free the bins of the second.
    if (std::ssize(scratch) < grid.count()) scratch.resize(grid.count());
    const std::span bins(scratch.data(), grid.count());
    for (Buffer<BinEntry>& bin : bins) bin.clear();
    const int columns = grid.columns();
    int64_t coveredTiles = 0;
    forEachRange(list, batch, [&](BinEntry entry, TileRange range) DAILIES_INLINE_LAMBDA {
        if (range.left == range.right && range.bottom == range.top)
            return bins[range.bottom * columns + range.left].add(entry);
        for (int row = range.bottom; row <= range.top; ++row)
            for (int column = range.left; column <= range.right; ++column) bins[row * columns + column].add(entry);
        coveredTiles += (range.right - range.left) * (range.top - range.bottom);
    });

    _starts.resize(bins.size() + 1);
    for (size_t tile = 0; tile < bins.size(); ++tile) _starts[tile + 1] = _starts[tile] + bins[tile].size();
    _entries.clear();
    BinEntry* next = _entries.spare(_starts.back() + kMaxLanes);
    for (const Buffer<BinEntry>& bin : bins) next = std::copy_n(bin.data(), bin.size(), next);
    std::fill_n(next, kMaxLanes, 0);
    _nanoseconds = int64_t{_starts.back()} * kNanosecondsPerEntry + coveredTiles * kNanosecondsPerCoveredTile;
}

}  // namespace dailies::raster
