// Which primitives of a batch touch which tile.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dailies/raster/internal/setup/batch.h"

namespace dailies::raster {

struct TileGrid {
    int width = 0, height = 0;  ///< In pixels.

    int columns() const { return (width + kTileWidth - 1) / kTileWidth; }
    int rows() const { return (height + kTileHeight - 1) / kTileHeight; }
    int count() const { return columns() * rows(); }

    Box boxOf(int tile) const {
        const Box whole =
            Box{0, 0, kTileWidth, kTileHeight}.moved(tile % columns() * kTileWidth, tile / columns() * kTileHeight);
        return intersect(whole, {0, 0, width, height});
    }
};

/// A primitive: its run in the high bits, and its place in that run in the low ones.
using BinEntry = int32_t;
inline constexpr int kPlaceBits = 17;
inline constexpr int32_t kPlaceMask = (1 << kPlaceBits) - 1;
static_assert(Jobs::kMaxPrimitives < 1 << (31 - kPlaceBits), "each primitive may have a run of its own");
static_assert(Jobs::kMaxPrimitives * 16 <= 1 << kPlaceBits, "clipping makes fewer than 16 triangles of one");

class Bins {
public:
    /// `scratch` is memory that one thread reuses.
    void fill(const DrawList& list, const Batch& batch, const TileGrid& grid, std::vector<Buffer<BinEntry>>& scratch);

    /// In drawing order. A whole vector can be read at any of them.
    std::span<const BinEntry> of(int tile) const {
        return {_entries.data() + _starts[tile], _starts[tile + 1] - _starts[tile]};
    }

    /// A guess at the time to draw them all on one thread.
    int64_t nanoseconds() const { return _nanoseconds; }

private:
    std::vector<uint32_t> _starts;
    Buffer<BinEntry> _entries;
    int64_t _nanoseconds = 0;
};

struct BinnedBatch {
    Batch batch;
    Bins bins;
};

}  // namespace dailies::raster
