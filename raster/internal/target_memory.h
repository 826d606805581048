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

/// A target's depths and stencil values have room for whole blocks of 4x4 pixels.
constexpr int depthStencilPitch(int side) { return (side + 3) & -4; }

/// Where a draw list's pixels are written. It has the size of the list.
struct TargetMemory {
    Rgba8* bottomRow = nullptr;
    ptrdiff_t pitch = 0;                   ///< From a row to the one above it.
    DepthStencil* depthStencil = nullptr;  ///< The bottom row first. Null: not kept.
    const TargetMemory* copy = nullptr;    ///< Gets the colours too, while they are in the cache.
    bool isOpaque = false;                 ///< It gets full alpha, whatever was drawn.

    Rgba8* row(int y) const { return bottomRow + y * pitch; }
    Rgba8 finished(Rgba8 pixel) const { return {pixel.r, pixel.g, pixel.b, isOpaque ? uint8_t{255} : pixel.a}; }

    static TargetMemory of(Bitmap& picture, bool isOpaque = false) {
        return {.bottomRow = picture.row(picture.height() - 1), .pitch = -picture.width(), .isOpaque = isOpaque};
    }
};

}  // namespace dailies::raster
