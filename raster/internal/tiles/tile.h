// One thread's tile, and what is to be drawn into it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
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
    int32_t firstMark = 0;         ///< That of the run's first triangle. Marks rise in the order of the draw list.
};

/// Opaque triangles whose pixels are marked in the tile but not yet shaded.
struct MarkedRun {
    const Batch* batch;
    const PrimitiveRun* run;
    int32_t firstMark;  ///< That of the run's first triangle.
    Box bounds;
};

/// What a tile keeps from one sample to the next.
struct alignas(64) SampleMemory {
    using PerPixel = std::array<int32_t, size_t{kTileWidth} * kTileHeight>;

    /// The triangles that one sample showed, counted through the tile's runs, and their colours at the pixels' centres.
    /// Both lie block after block.
    struct Shaded {
        PerPixel triangles, colors;
    };

    static constexpr size_t kRemembered = 4;

    std::array<Shaded, kRemembered> latest;  ///< The samples take turns in these.
    std::array<PerPixel, 2> sums;            ///< 16 bits for each channel.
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

    /// Returns the first of `count` marks that are higher than all that `marks` holds.
    int32_t reserveMarks(int32_t count) {
        if (nextMark >= INT32_MAX - count) {
            marks.fill(0);
            nextMark = 1;
        }
        return std::exchange(nextMark, nextMark + count);
    }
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

/// Whether the only test of a draw within `tile` is one of depth, which keeps what is nearer.
inline bool keepsNearest(const DrawPlan& plan, const Tests& tests, const Box& tile) {
    return tests.depthWrite && (tests.depth == Compare::Less || tests.depth == Compare::LessEqual) &&
           !tests.usesStencil && plan.visible.contains(tile);
}

/// Gives the gathered runs their marks, counted from 0, and returns how many they take. Then it sorts them from front
/// to back wherever that cannot change a pixel, so that hidden triangles are found out early.
int32_t arrangeRuns(std::vector<TileRun>& runs, const Box& tile);

/// True only if all the texels that `sprite` samples in `box` have full alpha.
bool samplesOpaqueTexels(const Sprite& sprite, const DrawPlan& plan, const Box& box);

/// Starts fetching the primitives that follow `current`, one of `runs`. Another core may have made them.
void prefetchAfter(std::span<const TileRun> runs, const TileRun& current);

}  // namespace dailies::raster
