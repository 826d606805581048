#include "dailies/raster/placement.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/internal/setup/vertex_program-inl.h"

namespace dailies::raster {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr Extent kNowhere{{kInfinity, kInfinity, kInfinity}, {-kInfinity, -kInfinity, -kInfinity}};

void include(Extent& extent, const Float3& point) {
    for (size_t axis = 0; axis < 3; ++axis) {
        extent.min[axis] = std::min(extent.min[axis], point[axis]);
        extent.max[axis] = std::max(extent.max[axis], point[axis]);
    }
}

/// Calls `visit` with the index of each corner's vertex.
template <class Visit>
void forEachCorner(const Draw& draw, PrimitiveRange primitives, const Visit& visit) {
    const size_t corners = cornerCount(draw.topology), first = draw.first + primitives.first * corners;
    for (size_t corner = first; corner < first + primitives.count * corners; ++corner) {
        const uint32_t index = draw.topology == Topology::Quads ? corner : draw.geometry->indices.at(corner);
        requireVertex(*draw.geometry, index);
        visit(index);
    }
}

Float4 toFloat4(const scalar::ClipPosition& position) { return {position.x, position.y, position.z, position.w}; }

Float4 toClipSpace(const Matrix& matrix, const Float3& point) {
    return toFloat4(scalar::transform(matrix, scalar::spread(point)));
}

/// A vertex is shared by several primitives, but is run once. Also gives the largest `gl_PointSize`.
std::pair<std::vector<Float4>, float> runVertexProgram(const Draw& draw, PrimitiveRange primitives) {
    validateMaterial(*draw.material);
    const Program& program = *draw.material->program;
    if (std::ranges::any_of(program.vertex.code.instructions, isSample, &Instruction::op))
        prepareTextures({.steps = {draw}}, drawOnce);

    std::vector<uint32_t> corners;
    forEachCorner(draw, primitives, [&](uint32_t index) { corners.push_back(index); });
    std::vector<uint32_t> vertices = corners;
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());

    const BoundShader shader(draw, Stage::Vertex, NativeSet::None);
    scalar::VertexProgramStage stage(shader, *draw.geometry);
    std::vector<Float4> positions, placed;
    float pointSize = program.pointSizeVarying ? 1 : draw.state.pointSize;
    for (size_t first = 0; first < vertices.size(); first += kMachineVectors) {
        const size_t count = std::min(kMachineVectors, vertices.size() - first);
        stage.run(count, [&](size_t i) { return static_cast<int32_t>(vertices[first + i]); });
        for (size_t i = 0; i < count; ++i) {
            positions.push_back(toFloat4(stage.clipPosition(i)));
            if (program.pointSizeVarying) pointSize = std::max(pointSize, stage.varying(*program.pointSizeVarying, i));
        }
    }
    for (const uint32_t index : corners)
        placed.push_back(positions[std::ranges::lower_bound(vertices, index) - vertices.begin()]);
    return {std::move(placed), pointSize};
}

/// The pixels whose centres lie from `low` to `high`, as a first and a count, within a side of `size`.
std::pair<int, int> centresBetween(float low, float high, int size) {
    constexpr float kSnapping = 1.0f / 128;
    const auto clamped = [&](float value) { return static_cast<int>(scalar::clamp(value, 0.0f, float(size))); };
    const int first = clamped(std::ceil(low - 0.5f - kSnapping));
    return {first, clamped(std::floor(high + 0.5f + kSnapping)) - first};
}

/// Encloses the convex hull of points in clip space, grown by `margin` pixels.
PixelRect footprintOf(std::span<const Float4> points, const PixelRect& viewport, const DrawList& target, float margin) {
    Extent seen = kNowhere;
    size_t unplaced = 0;
    for (const Float4& clip : points) {
        const Float3 point{clip[0] / clip[3], clip[1] / clip[3], 0};
        if (clip[3] > 0 && std::isfinite(point[0] + point[1])) {
            include(seen, point);
        } else {
            ++unplaced;
        }
    }
    if (unplaced == points.size()) return {};
    // What reaches behind the eye can be anywhere in the view.
    if (unplaced > 0) seen = {{-1, -1, 0}, {1, 1, 0}};

    const auto x = [&](float at) { return viewport.x + (std::clamp(at, -1.0f, 1.0f) + 1) / 2 * viewport.width; };
    const auto y = [&](float at) {
        return target.height - (viewport.y + (std::clamp(at, -1.0f, 1.0f) + 1) / 2 * viewport.height);
    };
    const auto [left, width] = centresBetween(x(seen.min[0]) - margin, x(seen.max[0]) + margin, target.width);
    const auto [top, height] = centresBetween(y(seen.max[1]) - margin, y(seen.min[1]) + margin, target.height);
    return width > 0 && height > 0 ? PixelRect{left, top, width, height} : PixelRect{};
}

PixelRect footprintOf(const Extent& extent, const Draw& draw, const DrawList& target, float margin) {
    if (!(extent.min[0] <= extent.max[0])) return {};
    const Matrix toClip = modelViewProjectionOf(draw);
    std::array<Float4, 8> corners{};
    const size_t count = extent.min[2] == extent.max[2] ? 4 : 8;
    for (size_t i = 0; i < count; ++i) {
        const auto side = [&](size_t axis) { return (i >> axis & 1) != 0 ? extent.max[axis] : extent.min[axis]; };
        corners[i] = toClipSpace(toClip, {side(0), side(1), side(2)});
    }
    return footprintOf(std::span(corners).first(count), draw.state.viewport, target, margin);
}

/// How far lines and points reach beyond their vertices.
float marginOf(const Draw& draw, float pointSize) {
    const bool fills = draw.state.polygonMode == PolygonMode::Fill && cornerCount(draw.topology) >= 3;
    return fills ? 0 : std::max(draw.state.lineWidth, pointSize) / 2 + 1;
}

Extent measure(const Draw& draw, PrimitiveRange primitives) {
    Extent extent = kNowhere;
    forEachCorner(draw, primitives,
                  [&](uint32_t index) { include(extent, draw.geometry->vertices.at(index).position); });
    return extent;
}

}  // namespace

PixelRect hullOf(const PixelRect& a, const PixelRect& b) {
    if (a.width == 0 || a.height == 0) return b;
    if (b.width == 0 || b.height == 0) return a;
    const int x = std::min(a.x, b.x), y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

std::vector<Float4> clipCornersOf(const Draw& draw, PrimitiveRange primitives) {
    if (materialOf(draw).program) return runVertexProgram(draw, primitives).first;
    const Matrix toClip = modelViewProjectionOf(draw);
    std::vector<Float4> corners;
    forEachCorner(draw, primitives, [&](uint32_t index) {
        corners.push_back(toClipSpace(toClip, draw.geometry->vertices.at(index).position));
    });
    return corners;
}

PixelRect footprintOf(const Extent& extent, const Draw& draw, const DrawList& target) {
    return footprintOf(extent, draw, target, 0);
}

PixelRect Footprints::of(const Draw& draw, PrimitiveRange primitives, const DrawList& target) {
    if (materialOf(draw).program) {
        const auto [corners, pointSize] = runVertexProgram(draw, primitives);
        return footprintOf(corners, draw.state.viewport, target, marginOf(draw, pointSize));
    }
    constexpr uint32_t kWorthKeeping = 8;
    const float margin = marginOf(draw, draw.state.pointSize);
    if (primitives.count < kWorthKeeping) return footprintOf(measure(draw, primitives), draw, target, margin);
    const uint32_t first = draw.first + primitives.first * cornerCount(draw.topology);
    const auto [entry, isNew] = _measured.try_emplace({draw.geometry.get(), draw.topology, first, primitives.count});
    if (isNew) entry->second = measure(draw, primitives);
    return footprintOf(entry->second, draw, target, margin);
}

}  // namespace dailies::raster
