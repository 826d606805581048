// Tells which tiles would come out as they did the last time, by a hash of all that reaches each.
//
// It looks at primitives after set-up, so it does not matter how they were batched, or what is drawn elsewhere.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dailies/raster/internal/tiles/tile.h"

namespace dailies::raster {

class TileSignatures {
public:
    /// Starts on a list that has been set up into `batchCount` batches. It must not start from a texture.
    void begin(const DrawList& list, size_t batchCount);

    /// Call this for each batch before any tile is looked at. Threads may call it at once.
    void signRuns(const DrawList& list, const Batch& batch, size_t index);

    /// Whether the tile must be drawn. Threads may call it at once, each with its own `scratch`.
    bool hasChanged(const TileTask& task, std::vector<TileRun>& scratch);

    /// The tiles that had changed, with neighbours in a row joined, from the top left.
    std::vector<PixelRect> changes() const;

private:
    struct TileState {
        std::optional<uint64_t> signature;
        bool hasChanged = true;
    };

    TileGrid _grid;
    uint64_t _targetSignature = 0;
    std::vector<std::vector<uint64_t>> _runs;  ///< For each batch, a hash of how each run is drawn.
    std::vector<TileState> _tiles;
};

}  // namespace dailies::raster
