// A primitive or a clear, as the pixels that it covers in each row.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dailies/raster/internal/setup/batch.h"
#include "dailies/raster/pixel_mask.h"

namespace dailies::raster {

struct Shape {
    const Batch* batch;
    const PrimitiveRun* run;
    uint32_t index;  ///< Among the batch's sprites or triangles.
    SampleOffset sample;
    Box bounds;  ///< Inside the viewport, but not yet cut by a draw's scissor.
};

/// Appends the batch's primitives and clears, in drawing order, as the first of the list's samples sees them.
void addShapes(const DrawList& list, const Batch& batch, std::vector<Shape>& shapes);

/// Solves the fill rule for a whole row at once. Every shape is convex, so it has one run of pixels in each row.
class RowCoverage {
public:
    explicit RowCoverage(const Shape& shape);

    /// The covered pixels of row `y` from `left` up to `right`, which lie within the shape's bounds, as a mask of
    /// the segment that starts at `x`.
    PixelMask at(int x, int y, int left, int right) const;

private:
    /// The pixel (x, y) is inside where `atOrigin + perX * x + perY * y` is not negative.
    struct Edge {
        int64_t atOrigin, perX, perY;
    };

    std::array<Edge, 4> _edges{};
    size_t _edgeCount = 0;  ///< Zero for a shape that fills its bounds.
};

}  // namespace dailies::raster
