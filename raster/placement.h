// Where a draw's primitives land, without drawing them. Boxes are from the top left, and all zero when empty.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "dailies/raster/draw_list.h"

namespace dailies::raster {

/// Some of a draw's primitives.
struct PrimitiveRange {
    uint32_t first = 0, count = 0;
};

/// An upright box in a model's own space.
struct Extent {
    Float3 min{}, max{};
};

/// The product of the draw's two matrices, rounded as the built-in vertex stage rounds it.
Matrix modelViewProjectionOf(const Draw& draw);

/// The smallest box that holds both.
PixelRect hullOf(const PixelRect& a, const PixelRect& b);

/// The corners of each primitive in turn, in clip space, as the draw's vertex stage gives them.
std::vector<Float4> clipCornersOf(const Draw& draw, PrimitiveRange primitives);

/// Encloses the pixels of `target` that a built-in draw of all of `extent` would reach. Of `draw`, only the matrices
/// and the viewport count.
PixelRect footprintOf(const Extent& extent, const Draw& draw, const DrawList& target);

/// Measures each mesh once, however often it is drawn. The geometries must outlive it.
class Footprints {
public:
    /// Encloses the pixels that the primitives can touch, whatever the scissor and the tests.
    PixelRect of(const Draw& draw, PrimitiveRange primitives, const DrawList& target);

private:
    std::map<std::tuple<const Geometry*, Topology, uint32_t, uint32_t>, Extent> _measured;
};

}  // namespace dailies::raster
