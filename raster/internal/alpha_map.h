// Which texels of a texture are clear and which are opaque, so that sprites can skip the first and copy the second.
#pragma once

#include <cstdint>
#include <vector>

#include "dailies/raster/internal/box.h"
#include "dailies/raster/internal/texels.h"

namespace dailies::raster {

/// Boxes count texels of level 0, and must lie inside it.
class AlphaMap {
public:
    explicit AlphaMap(const Texels& texels);

    const Box& bounds() const { return _bounds; }

    /// True only if every texel of `box` has full alpha. It may be false for a translucent texel just beside it.
    bool isOpaque(const Box& box) const;

    /// `box` without the clear rows at its bottom and top. A texel is clear if all four of its channels are zero.
    Box withoutClearRows(const Box& box) const;

    /// No two maps of a process have the same one.
    uint64_t serial() const { return _serial; }

private:
    static constexpr int kBandHeight = 32;
    /// Opacity is asked for in every frame, so it is kept for this many columns together, which stays in the cache.
    static constexpr int kGroupWidth = 8;

    /// One bit for each row of a band, in one word for each column.
    struct BitColumns {
        int width;
        std::vector<uint32_t> words;

        /// The rows of `band` in which `box` has a bit set.
        uint32_t rowsSetIn(int band, const Box& box) const;
    };

    Box _bounds;
    BitColumns _isShown, _isTranslucent;
    uint64_t _serial;
};

}  // namespace dailies::raster
