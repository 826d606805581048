// The vector code, compiled once for each instruction set.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "dailies/raster/internal/inspection/spans.h"
#include "dailies/raster/internal/setup/assembler.h"
#include "dailies/raster/internal/tiles/tile.h"

namespace dailies::raster {

struct Kernels {
    std::string_view name;  ///< As DAILIES_SIMD spells it.

    void (*setUp)(const DrawList& list, std::span<const Piece> pieces, Batch& batch, SetupScratch& scratch) = nullptr;
    /// Null for "scalar", which is the reference.
    void (*drawTile)(const TileTask& task, TileMemory& memory) = nullptr;

    // For an Inspector.
    void (*findSpanDepths)(const SpanTask& task, SpanValues& values) = nullptr;
    void (*shadeSpan)(const SpanTask& task, SpanValues& values) = nullptr;
};

/// Those that this processor can run, from the widest down to "scalar".
std::vector<Kernels> supportedKernels();

/// The widest supported ones that are no wider than the set named `cap`, if that is not empty.
/// Throws std::invalid_argument if it names no set.
Kernels widestKernels(std::string_view cap);

}  // namespace dailies::raster
