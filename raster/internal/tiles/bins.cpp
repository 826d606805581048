#include "dailies/raster/internal/tiles/bins.h"

#include <algorithm>

namespace dailies::raster {
namespace {

constexpr int kNanosecondsPerEntry = 100, kNanosecondsPerCoveredTile = 5000;

/// Calls `visit(entry, range)` for each primitive and clear. A scissor may turn the range inside out.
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
        const int count = box.empty() ? 0 : run.plan ? static_cast<int>(run.count) : 1;
        const TileRange* const first = run.plan ? ranges : &limit;
        const bool crops = run.plan && run.plan->state().scissor;
        for (int i = 0; i < count; ++i) {
            TileRange range = first[i];
            if (crops)
                range = {std::max(range.left, limit.left), std::max(range.bottom, limit.bottom),
                         std::min(range.right, limit.right), std::min(range.top, limit.top)};
            visit(entry + i, range);
        }
        ranges += run.count;
        entry += 1 << kPlaceBits;
    }
}

}  // namespace

void Bins::fill(const DrawList& list, const Batch& batch, const TileGrid& grid,
                std::vector<Buffer<BinEntry>>& scratch) {
    scratch.resize(grid.count());
    for (Buffer<BinEntry>& bin : scratch) bin.clear();
    Buffer<BinEntry>* const bins = scratch.data();
    const int columns = grid.columns();
    int64_t coveredTiles = 0;
    forEachRange(list, batch, [&](BinEntry entry, TileRange range) {
        if (range.left == range.right && range.bottom == range.top)
            return bins[range.bottom * columns + range.left].add(entry);
        for (int row = range.bottom; row <= range.top; ++row)
            for (int column = range.left; column <= range.right; ++column) bins[row * columns + column].add(entry);
        coveredTiles += (range.right - range.left) * (range.top - range.bottom);
    });

    _starts.resize(scratch.size() + 1);
    for (size_t tile = 0; tile < scratch.size(); ++tile) _starts[tile + 1] = _starts[tile] + bins[tile].size();
    _entries.clear();
    BinEntry* next = _entries.spare(_starts.back() + kMaxLanes);
    for (const Buffer<BinEntry>& bin : scratch) next = std::copy_n(bin.data(), bin.size(), next);
    std::fill_n(next, kMaxLanes, 0);
    _nanoseconds = int64_t{_starts.back()} * kNanosecondsPerEntry + coveredTiles * kNanosecondsPerCoveredTile;
}

}  // namespace dailies::raster
