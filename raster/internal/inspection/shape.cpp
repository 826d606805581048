#include "dailies/raster/internal/inspection/shape.h"

#include <algorithm>
#include <span>

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/samples.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster {
namespace {

using scalar::ScreenPoint;

/// In order round it. A triangle repeats its last corner.
std::array<ScreenPoint, 4> cornersOf(const Shape& shape) {
    const Batch& batch = *shape.batch;
    const PrimitiveRun& run = *shape.run;
    if (run.kind == PrimitiveRun::Kind::Sprites) {
        const Sprite sprite = spriteAt(shape.sample, batch.sprites[shape.index], *run.plan);
        const auto corner = [&](size_t i) { return ScreenPoint{sprite.x[i], sprite.y[i]}; };
        return {corner(0), corner(1), corner(2), corner(3)};
    }
    const auto corner = [&](size_t i) {
        return scalar::readPosition(batch.vertices.data(), batch.triangles[shape.index].corners[i], shape.sample).point;
    };
    if (run.kind == PrimitiveRun::Kind::Parallelograms)
        return scalar::parallelogramOf({corner(0), corner(1), corner(2)});
    return {corner(0), corner(1), corner(2), corner(2)};
}

}  // namespace

void addShapes(const DrawList& list, const Batch& batch, std::vector<Shape>& shapes) {
    const SampleOffset sample = samplesOf(list).front();
    const auto add = [&](const PrimitiveRun& run, uint32_t index, const Box& bounds) {
        if (!bounds.empty()) shapes.push_back({&batch, &run, index, sample, bounds});
    };
    for (const PrimitiveRun& run : batch.runs) {
        if (run.kind == PrimitiveRun::Kind::Clear) {
            add(run, 0, crop({0, 0, list.width, list.height}, std::get<Clear>(list.steps[run.step]).scissor));
            continue;
        }
        for (uint32_t index = run.first; index < run.first + run.count; ++index) {
            const scalar::Boxes bounds = scalar::boundsOf(cornersOf({&batch, &run, index, sample}), run.plan->viewport);
            add(run, index, {bounds.left, bounds.bottom, bounds.right, bounds.top});
        }
    }
}

RowCoverage::RowCoverage(const Shape& shape) {
    const PrimitiveRun::Kind kind = shape.run->kind;
    if (kind == PrimitiveRun::Kind::Clear ||
        (kind == PrimitiveRun::Kind::Sprites && shape.batch->sprites[shape.index].isUpright))
        return;

    _edgeCount = kind == PrimitiveRun::Kind::Triangles ? 3 : 4;
    std::array<ScreenPoint, 4> corners = cornersOf(shape);
    if (scalar::signedArea(corners[0], corners[1], corners[2]) < 0) std::swap(corners[0], corners[2]);
    for (size_t i = 0; i < _edgeCount; ++i) {
        const ScreenPoint from = corners[i], to = corners[(i + 1) % _edgeCount];
        const int64_t dx = to.x - from.x, dy = to.y - from.y;
        const bool ownsEdge = dy < 0 || (dy == 0 && dx > 0);
        _edges[i] = {dx * (kSubsteps / 2 - from.y) - dy * (kSubsteps / 2 - from.x) - (ownsEdge ? 0 : 1),
                     -dy * kSubsteps, dx * kSubsteps};
    }
}

PixelMask RowCoverage::at(int x, int y, int left, int right) const {
    int first = left, end = right;
    for (const Edge& edge : std::span(_edges.data(), _edgeCount)) {
        const int64_t atFirst = edge.atOrigin + edge.perX * left + edge.perY * y;
        const int64_t atLast = atFirst + edge.perX * (right - 1 - left);
        if (atFirst < 0 && atLast < 0) return 0;
        if (atFirst < 0) first = std::max(first, right - 1 - static_cast<int>(atLast / edge.perX));
        if (atLast < 0) end = std::min(end, left + 1 + static_cast<int>(atFirst / -edge.perX));
    }
    return pixelsBetween(first - x, end - x);
}

}  // namespace dailies::raster
