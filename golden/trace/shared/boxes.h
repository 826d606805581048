// Where on its target something can put pixels. Boxes are from the top left, and all zero when empty.
#pragma once

#include <cstdint>

#include "dailies/formats/model/mesh.h"
#include "dailies/raster/placement.h"
#include "dailies/render/frame.h"

namespace dailies::golden {

inline int64_t areaOf(const raster::PixelRect& box) { return int64_t{box.width} * box.height; }
inline bool contains(const raster::PixelRect& box, int x, int y) {
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
using raster::hullOf;

/// Bit 0 of `index` chooses the side in x, bit 1 in y and bit 2 in z.
raster::Float3 cornerOf(const formats::Bounds& bounds, int index);

/// Measures each mesh once, however often it is drawn.
class SubmissionBoxes {
public:
    raster::PixelRect of(const raster::DrawList& target, const Submission& submission);

private:
    raster::Footprints _footprints;
};

}  // namespace dailies::golden
