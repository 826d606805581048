// The fast path: jobs are set up and binned in parallel, and then tiles are drawn in parallel.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "dailies/platform/shared/workers.h"
#include "dailies/raster/internal/kernels.h"
#include "dailies/raster/internal/tiles/signatures.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::raster {

class Pipeline {
public:
    /// With `isOpaque`, the pictures that it gives have full alpha. Render targets never do.
    Pipeline(const Kernels& kernels, int threads, bool isOpaque = false)
        : _kernels(kernels), _workers(threads), _isOpaque(isOpaque) {}

    /// Also draws the render targets that `list` needs.
    StageTimes draw(const DrawList& list, Bitmap& picture);

    /// Draws a list that has pixels and whose textures are ready.
    StageTimes draw(const DrawList& list, const TargetMemory& surface);

    /// As Rasterizer::redraw.
    std::vector<PixelRect> redraw(const DrawList& list, Bitmap& picture);

    /// As Rasterizer::read.
    void read(const Texture& texture, const PixelRect& area, Rgba8* firstRow, ptrdiff_t pitch);

private:
    struct Scratch {
        SetupScratch setup;
        std::vector<Buffer<BinEntry>> bins;
    };

    /// Makes the textures of `list` ready, drawing those that are pending render targets.
    void drawTargetsOf(const DrawList& list);
    void setUp(const DrawList& list, const TileGrid& grid);
    /// With `signatures`, only those that have changed.
    void drawTiles(const DrawList& list, const TileGrid& grid, const TargetMemory& surface,
                   TileSignatures* signatures = nullptr);

    Kernels _kernels;
    Workers _workers;
    bool _isOpaque;
    Jobs _jobs;
    std::vector<BinnedBatch> _batches;          ///< One for each job, and any that are left from longer lists.
    std::optional<TileSignatures> _signatures;  ///< Of the last picture, if `redraw` made it.

    // One for each worker.
    std::vector<Scratch> _scratch;
    std::vector<std::unique_ptr<TileMemory>> _tiles;
};

/// The kernels of `instructionSet()`.
Kernels chosenKernels();

/// Draws a render target that no Rasterizer has asked for.
inline void drawOnce(const DrawList& list, const TargetMemory& surface) {
    Pipeline(chosenKernels(), threadCount()).draw(list, surface);
}

}  // namespace dailies::raster
