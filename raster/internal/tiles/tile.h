// One thread's tile, and what is to be drawn into it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "dailies/raster/internal/samples.h"
#include "dailies/raster/internal/target_memory.h"
#include "dailies/raster/internal/tiles/bins.h"

namespace dailies::raster {

/// Some of a run's primitives: those that touch the tile.
struct TileRun {
    const Batch* batch;
    const PrimitiveRun* run;
    std::span<const BinEntry> entries;
    bool startsWithCover = false;  ///< The first of them hides all that the tile held.
    Tests tests;                   ///< Those of the draw that can make a difference in this tile, once its turn comes.
    int32_t firstMark = 0;         ///< That of the run's first triangle, once its turn comes.
};

/// Opaque triangles whose pixels are marked in the tile but not yet shaded.
struct MarkedRun {
    const Batch* batch;
    const PrimitiveRun* run;
    int32_t firstMark;  ///< That of the run's first triangle.
    Box bounds;
};

/// What a tile keeps from one sample to the next. All of it lies block after block.
struct alignas(64) SampleMemory {
    using PerPixel = std::array<int32_t, size_t{kTileWidth} * kTileHeight>;

    /// The triangles that one sample showed, counted through the tile's runs, and their colours at the pixels' centres.
    struct Shaded {
        PerPixel triangles, colors;
    };

    std::array<Shaded, 4> latest;  ///< Sample i uses place i modulo the size.
    PerPixel redBlueSums, greenAlphaSums;
};

/// Reused from tile to tile, so that it stays in the cache.
struct alignas(64) TileMemory {
    static constexpr int kPixels = kTileWidth * kTileHeight;
    /// Vectors and blocks that start in the tile may reach past its right and top edges.
    static constexpr int kPitch = kTileWidth + kMaxLanes, kRows = kTileHeight + 4;

    std::array<Rgba8, kPitch * kRows> colors;
    // These lie block after block.
    std::array<int32_t, kPixels> depths, stencils;
    std::array<int32_t, kPixels> marks;  ///< The last opaque triangle at each pixel. Old marks are lower than new ones.

    int32_t nextMark = INT32_MAX;  ///< So that the first use wipes the marks.
    std::vector<TileRun> runs;
    std::vector<MarkedRun> markedRuns;
    std::unique_ptr<SampleMemory> samples;  ///< Made when it is first needed.
};

struct TileTask {
    const DrawList& list;
    std::span<const BinnedBatch> batches;
    const TargetMemory& surface;
    int tile;
    Box box;
};

/// Lists the tile's runs, without what a clear or an opaque primitive is going to paint over.
void gatherRuns(const TileTask& task, std::vector<TileRun>& runs);

/// True only if all the texels that `sprite` samples in `box` have full alpha.
bool samplesOpaqueTexels(const Sprite& sprite, const DrawPlan& plan, const Box& box);

/// Starts fetching the primitives that follow `current`, one of `runs`. Another core may have made them.
void prefetchAfter(std::span<const TileRun> runs, const TileRun& current);

}  // namespace dailies::raster
