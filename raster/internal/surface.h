// The memory that a draw list is drawn into.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dailies/raster/bitmap.h"

namespace dailies::raster {

/// The depth of the far plane. Depths have 24 bits.
inline constexpr int kFarDepth = (1 << 24) - 1;

struct DepthStencil {
    uint32_t depth : 24 = kFarDepth;
    uint32_t stencil : 8 = 0;
};

/// Of the size of the list.
struct Surface {
    Rgba8* bottomRow = nullptr;
    ptrdiff_t pitch = 0;                   ///< From a row to the one above it.
    DepthStencil* depthStencil = nullptr;  ///< Unpadded rows, the bottom one first. Null: not kept.

    Rgba8* row(int y) const { return bottomRow + y * pitch; }

    static Surface of(Bitmap& picture) { return {picture.row(picture.height() - 1), -picture.width()}; }
};

}  // namespace dailies::raster
