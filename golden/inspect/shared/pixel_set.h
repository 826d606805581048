// Any set of a target's pixels.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "dailies/raster/bitmap.h"
#include "dailies/raster/pixel_mask.h"

namespace dailies::golden {

/// Some pixels of the segment that starts at (x, y), counted from the top left.
struct SegmentPixels {
    int x = 0, y = 0;
    raster::PixelMask pixels = 0;
};

/// Calls `visit` with the SegmentPixels of a box that lies inside its target.
template <class Visit>
void forEachSegmentOf(const raster::PixelRect& box, const Visit& visit) {
    for (int y = box.y; y < box.y + box.height && box.width > 0; ++y)
        for (int x = box.x & -raster::kSegmentWidth; x < box.x + box.width; x += raster::kSegmentWidth)
            visit(SegmentPixels{x, y, raster::pixelsBetween(box.x - x, box.x + box.width - x)});
}

/// Pixels may be added in any order, and more than once.
class PixelSet {
public:
    PixelSet() = default;
    explicit PixelSet(const raster::PixelRect& box);

    void add(const SegmentPixels& part);
    void add(PixelSet other);

    bool empty() const { return _parts.empty(); }
    /// They may overlap.
    std::span<const SegmentPixels> parts() const { return _parts; }

    // These two put the parts in order first.

    int64_t count();
    /// The x and y of the middle pixel of the middle row, which is well inside most shapes. The set must not be empty.
    std::pair<int, int> middle();

private:
    void putInOrder();

    std::vector<SegmentPixels> _parts;
    bool _isInOrder = true;
};

}  // namespace dailies::golden
