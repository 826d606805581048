#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {

raster::Float3 cornerOf(const formats::Bounds& bounds, int index) {
    const auto side = [&](int axis) { return (index >> axis & 1) != 0 ? bounds.max[axis] : bounds.min[axis]; };
    return {side(0), side(1), side(2)};
}

raster::PixelRect SubmissionBoxes::of(const raster::DrawList& target, const Submission& submission) {
    const auto* draw = std::get_if<raster::Draw>(&target.steps[submission.step]);
    if (draw == nullptr) return {0, 0, target.width, target.height};
    return _footprints.of(*draw, {submission.firstPrimitive, submission.primitiveCount}, target);
}

}  // namespace dailies::golden
