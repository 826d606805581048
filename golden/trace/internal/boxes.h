// Where on its target something can put pixels. Boxes are from the top left, and all zero when empty.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "dailies/formats/model/mesh.h"
#include "dailies/math/mat4.h"
#include "dailies/render/frame.h"

namespace dailies::golden {

inline int64_t areaOf(const raster::PixelRect& box) { return int64_t{box.width} * box.height; }
inline bool contains(const raster::PixelRect& box, int x, int y) {
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
raster::PixelRect hullOf(const raster::PixelRect& a, const raster::PixelRect& b);

/// Bit 0 of `index` chooses the side in x, bit 1 in y and bit 2 in z.
raster::Float3 cornerOf(const formats::Bounds& bounds, int index);

/// Encloses the pixels of `bounds`, grown by `margin` pixels. `viewport` is from the lower left.
raster::PixelRect projectedBox(const formats::Bounds& bounds, const cocos2d::Mat4& toClip,
                               const raster::PixelRect& viewport, const raster::DrawList& target, float margin = 0);

/// Measures each mesh once, however often it is drawn.
class SubmissionBoxes {
public:
    raster::PixelRect of(const raster::DrawList& target, const Submission& submission);

private:
    formats::Bounds measure(const raster::Draw& draw, const Submission& submission);

    std::map<std::tuple<const raster::Geometry*, raster::Topology, uint32_t, uint32_t>, formats::Bounds> _measured;
};

}  // namespace dailies::golden
