#include "dailies/raster/internal/setup/assembler.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster {
namespace {

constexpr int kPlanes[] = {kNear, kFar, kLeft, kRight, kBelow, kAbove};

/// A line's width or a point's size in substeps.
int32_t thicknessOf(float pixels) { return scalar::nearestInt(scalar::clamp(pixels, 1.0f, 255.0f) * kSubsteps); }

/// To whole pixels, as in llvmpipe.
int32_t roundedThickness(int32_t substeps, bool roundsHalvesUp) {
    return (substeps + kSubsteps / 2 - (roundsHalvesUp ? 0 : 1)) & -kSubsteps;
}

template <class Corners>
std::array<scalar::ScreenPoint, 3> pointsOf(const Corners& corners) {
    return {{{corners[0].point.x, corners[0].point.y},
             {corners[1].point.x, corners[1].point.y},
             {corners[2].point.x, corners[2].point.y}}};
}

DAILIES_INLINE void keep(const Triangle& triangle, const scalar::Boxes& bounds, Batch& batch) {
    if (scalar::isEmpty(bounds)) return;
    batch.triangles.add(triangle);
    batch.ranges.add(std::bit_cast<TileRange>(scalar::tileRangeOf(bounds)));
}

/// OpenGL draws a line's pixel if the line leaves the diamond inscribed in it. Gives the pixel
/// boundary before the first diamond that a line has not yet left at this point, all in substeps.
int32_t boundaryAt(int32_t along, int32_t across, bool forwards) {
    constexpr int32_t kHalf = kSubsteps / 2;
    const int32_t start = along & -kSubsteps, offset = along - start - kHalf;
    const int32_t pastCentre = offset * (2 * forwards - 1);
    // It has left once it is past the centre and outside the diamond. A minimum asks both without a branch.
    const bool hasLeft =
        std::min(pastCentre - 1, pastCentre + std::abs((across & (kSubsteps - 1)) - kHalf) - kHalf) >= 0;
    return start + kSubsteps * (hasLeft == forwards);
}

}  // namespace

Assembler::Assembler(const PrimitiveRun& run, Batch& batch, int32_t firstVertex, const Float4* clipPositions)
    : _run(run),
      _plan(*run.plan),
      _batch(batch),
      _firstVertex(firstVertex),
      _clipPositions(clipPositions),
      _lineWidth(roundedThickness(thicknessOf(_plan.state().lineWidth), true)) {}

void Assembler::add(std::span<const uint32_t> vertices, uint32_t primitive) {
    std::array<Corner, 3> corners{};
    int sharedOutcode = ~0;
    for (size_t i = 0; i < vertices.size(); ++i) {
        corners[i] = {_clipPositions[vertices[i]],
                      _firstVertex + static_cast<int32_t>(vertices[i]) * _run.vertexStride()};
        if (outcodeOf(corners[i]) & kNotFinite) return;
        sharedOutcode &= outcodeOf(corners[i]);
    }
    if (sharedOutcode != 0) return;

    _primitive = primitive;
    _lastVertex = corners[vertices.size() - 1].start;
    _isClockwise = _plan.mirrors;
    if (vertices.size() == 1) return addPoint(corners[0]);
    if (vertices.size() == 2) return addLine(corners[0], corners[1]);
    if (_plan.state().polygonMode == PolygonMode::Fill) return fill(corners);
    outline(corners);
}

void Assembler::fill(std::span<const Corner, 3> triangle) {
    if ((outcodeOf(triangle[0]) | outcodeOf(triangle[1]) | outcodeOf(triangle[2])) == 0) {
        const auto placed = [&](size_t i) { return Placed{triangle[i].start, positionOf(triangle[i].start).point}; };
        return emitTriangle({placed(0), placed(1), placed(2)});
    }
    Polygon polygon{{triangle[0], triangle[1], triangle[2]}, 3};
    for (const int plane : kPlanes) polygon = clip(polygon, plane);
    const std::span<const Corner> corners(polygon.corners.data(), polygon.size);
    if (corners.size() < 3 || !std::ranges::all_of(corners, [](const Corner& corner) { return corner.clip[3] > 0; }))
        return;

    const Placed first = project(corners[0]);
    Placed previous = project(corners[1]);
    for (const Corner& corner : corners.subspan(2)) {
        const Placed next = project(corner);
        emitTriangle({first, std::exchange(previous, next), next});
    }
}

void Assembler::outline(std::span<const Corner, 3> triangle) {
    // The determinant of the rows (x, y, w) has the sign of the area, even behind the eye.
    double determinant = 0;
    for (size_t i = 0; i < 3; ++i) {
        const Float4 &a = triangle[i].clip, &b = triangle[(i + 1) % 3].clip, &c = triangle[(i + 2) % 3].clip;
        determinant += a[3] * (static_cast<double>(b[0]) * c[1] - static_cast<double>(b[1]) * c[0]);
    }
    _isClockwise = determinant <= 0;
    if (!scalar::survivesCulling(_plan.state().cull, _isClockwise ? -1.0f : 1.0f)) return;
    for (size_t i = 0; i < 3; ++i) {
        if (_plan.state().polygonMode == PolygonMode::Edges) {
            addLine(triangle[(i + 2) % 3], triangle[i]);
        } else {
            addPoint(triangle[i]);
        }
    }
}

void Assembler::addLine(Corner from, Corner to) {
    if (isInView(from) && isInView(to)) return widen(from.start, to.start);
    for (const int plane : kPlanes) {
        const bool keepsFrom = distance(from, plane) >= 0, keepsTo = distance(to, plane) >= 0;
        if (!keepsFrom && !keepsTo) return;
        if (!keepsFrom) from = intersect(to, from, plane);
        if (!keepsTo) to = intersect(from, to, plane);
    }
    if (!(from.clip[3] > 0 && to.clip[3] > 0)) return;
    const Placed start = project(from), end = project(to);
    widen(start.start, end.start);
}

/// A line is a parallelogram whose ends lie on pixel boundaries across its major axis.
void Assembler::widen(int32_t from, int32_t to) {
    const Point start = positionOf(from).point, end = positionOf(to).point;
    const bool isSteep = std::abs(end.y - start.y) > std::abs(end.x - start.x);
    // A branch on a line's direction would be mispredicted half the time.
    const auto turned = [&](Point point) {
        return std::bit_cast<Point>(std::rotl(std::bit_cast<uint64_t>(point), isSteep ? 32 : 0));
    };
    const Point a = turned(start), b = turned(end);
    const bool forwards = b.x > a.x;
    const int32_t first = boundaryAt(a.x, a.y, forwards), last = boundaryAt(b.x, b.y, forwards);
    if (int64_t{last - first} * (b.x - a.x) <= 0) return;

    const double perSubstep = 1.0 / (b.x - a.x);
    const auto addCorner = [&](int32_t along, int32_t aside) DAILIES_INLINE_LAMBDA {
        const double share = (along - a.x) * perSubstep;
        const auto across = static_cast<int32_t>(a.y + std::lrint(share * (b.y - a.y)) + aside);
        return addAlong(from, to, static_cast<float>(share), turned({along, across}));
    };
    const int32_t half = _lineWidth / 2;
    emitParallelogram({addCorner(first, -half), addCorner(last, -half), addCorner(first, half)}, forwards == isSteep);
}

/// A point is a square, which vanishes when its centre leaves the viewport.
void Assembler::addPoint(const Corner& corner) {
    if (!isInView(corner)) return;
    const Layout& layout = _plan.layout;
    const bool isExact = _plan.state().pointSprites;
    const int32_t given = thicknessOf(layout.pointSize == Layout::kAbsent
                                          ? _plan.state().pointSize
                                          : _batch.vertices[corner.start + kVertexVaryings + layout.pointSize]);
    const int32_t size = isExact ? given : roundedThickness(given, false);
    const Position centre = positionOf(corner.start);
    const auto firstEdge = [&](int32_t middle) {
        return isExact ? middle - size / 2 : (middle - size / 2 + kSubsteps / 2) & -kSubsteps;
    };
    const Point low{firstEdge(centre.point.x), firstEdge(centre.point.y)};
    if (_run.kind == PrimitiveRun::Kind::Sprites) return emitSprite(corner.start, low, size);

    const auto addCorner = [&](int32_t right, int32_t up) DAILIES_INLINE_LAMBDA {
        const Placed placed = addVertex({centre.depth, {low.x + right * size, low.y + up * size}, centre.inverseW},
                                        corner.start, corner.start, 0);
        if (layout.pointCoordinate != Layout::kAbsent) {
            float* const coordinate = &_batch.vertices[placed.start + kVertexVaryings + layout.pointCoordinate];
            coordinate[0] = static_cast<float>(right);
            coordinate[1] = static_cast<float>(1 - up);
        }
        return placed;
    };
    emitParallelogram({addCorner(0, 0), addCorner(1, 0), addCorner(0, 1)}, false);
}

Assembler::Polygon Assembler::clip(const Polygon& polygon, int plane) {
    Polygon kept;
    for (size_t i = 0; i < polygon.size && kept.size + 2 <= kept.corners.size(); ++i) {
        const Corner &corner = polygon.corners[i], &next = polygon.corners[(i + 1) % polygon.size];
        const bool isInside = distance(corner, plane) >= 0;
        if (isInside) kept.corners[kept.size++] = corner;
        if (isInside != (distance(next, plane) >= 0))
            kept.corners[kept.size++] = isInside ? intersect(corner, next, plane) : intersect(next, corner, plane);
    }
    return kept;
}

/// Negative beyond the plane. The products are rounded as in the outcode, so that the two agree.
double Assembler::distance(const Corner& corner, int plane) const {
    const double x = corner.clip[0], y = corner.clip[1], z = corner.clip[2];
    const float w = corner.clip[3];
    // A line is cut at the viewport itself, or the width of one just outside would show.
    const float reach = _run.kind == PrimitiveRun::Kind::Triangles ? std::numeric_limits<float>::infinity() : 1;
    switch (plane) {
        case kLeft: return x - w * std::max(_plan.x.guardLow, -reach);
        case kRight: return w * std::min(_plan.x.guardHigh, reach) - x;
        case kBelow: return y - w * std::max(_plan.y.guardLow, -reach);
        case kAbove: return w * std::min(_plan.y.guardHigh, reach) - y;
        case kNear: return z + w;
        default: return w - z;
    }
}

/// Always from the inside out, so that two triangles cut their shared edge at the same point.
Assembler::Corner Assembler::intersect(const Corner& inside, const Corner& outside, int plane) {
    const double within = distance(inside, plane), share = within / (within - distance(outside, plane));
    Corner cut{.start = addVertex({}, inside.start, outside.start, static_cast<float>(share)).start};
    for (size_t i = 0; i < 4; ++i)
        cut.clip[i] =
            static_cast<float>(inside.clip[i] + share * (static_cast<double>(outside.clip[i]) - inside.clip[i]));
    return cut;
}

/// Adds a copy of a corner that clipping has left, with its place on the screen.
Assembler::Placed Assembler::project(const Corner& corner) {
    const Float4& clip = corner.clip;
    const scalar::ScreenPosition screen = scalar::project(_plan, {clip[0], clip[1], clip[2], clip[3]});
    return addVertex({screen.depth, {screen.point.x, screen.point.y}, screen.inverseW}, corner.start, corner.start, 0);
}

int Assembler::outcodeOf(const Corner& corner) const {
    const float inverseW = _batch.vertices[corner.start + kVertexInverseW];
    return inverseW < 0 ? static_cast<int>(-inverseW) : 0;
}

bool Assembler::isInView(const Corner& corner) const {
    const Float4& clip = corner.clip;
    return outcodeOf(corner) == 0 && std::abs(clip[0]) <= clip[3] && std::abs(clip[1]) <= clip[3];
}

Assembler::Position Assembler::positionOf(int32_t vertex) const {
    static_assert(sizeof(Position) == kVertexVaryings * sizeof(float));
    Position position{};
    std::memcpy(&position, &_batch.vertices[vertex], sizeof(position));
    return position;
}

/// Its varyings are `share` of the way from those of `from` to those of `to`.
DAILIES_INLINE Assembler::Placed Assembler::addVertex(const Position& position, int32_t from, int32_t to, float share) {
    const int stride = _run.vertexStride();
    const int firstFlat = kVertexVaryings + _plan.layout.firstFlat;
    float* made = _batch.vertices.spare(stride);
    const float *a = &_batch.vertices[from], *b = &_batch.vertices[to], *last = &_batch.vertices[_lastVertex];
    std::memcpy(made, &position, sizeof(position));
    for (int i = kVertexVaryings; i < stride; ++i) made[i] = i < firstFlat ? a[i] + share * (b[i] - a[i]) : last[i];
    _batch.vertices.keep(stride);
    return {static_cast<int32_t>(_batch.vertices.size()) - stride, position.point};
}

/// Adds a vertex `share` of the way along a line on the screen, which may be a little past either end.
DAILIES_INLINE Assembler::Placed Assembler::addAlong(int32_t from, int32_t to, float share, Point point) {
    // Depth and 1/w are linear on the screen; the varyings are linear in space.
    const Position a = positionOf(from), b = positionOf(to);
    const float inverseW =
        std::max(a.inverseW + share * (b.inverseW - a.inverseW), std::min(a.inverseW, b.inverseW) / 2);
    return addVertex({a.depth + share * (b.depth - a.depth), point, inverseW}, from, to, share * b.inverseW / inverseW);
}

void Assembler::emitTriangle(const std::array<Placed, 3>& corners) {
    const std::array<scalar::ScreenPoint, 3> points = pointsOf(corners);
    if (!scalar::survivesCulling(_plan.state().cull, scalar::signedArea(points[0], points[1], points[2]))) return;
    keep({{corners[0].start, corners[1].start, corners[2].start}, _primitive}, scalar::reachOf(points, _plan), _batch);
}

void Assembler::emitSprite(int32_t vertex, Point low, int32_t size) {
    const Point high{low.x + size, low.y + size};
    const scalar::Boxes bounds = scalar::reachOf<2>({{{low.x, low.y}, {high.x, high.y}}}, _plan);
    if (scalar::isEmpty(bounds)) return;
    const scalar::Color color = _run.interpolatesColor()
                                    ? scalar::read4(&_batch.vertices[vertex + kVertexVaryings + _plan.layout.color])
                                    : scalar::toColor(scalar::wordOf(_run.sharedColor));
    Sprite& sprite = *_batch.sprites.spare(1);
    sprite.x = {low.x, high.x, high.x, low.x};
    sprite.y = {low.y, low.y, high.y, high.y};
    sprite.setBounds({bounds.left, bounds.bottom, bounds.right, bounds.top});
    sprite.u = sprite.v = {};
    sprite.color = scalar::unpack(scalar::toWord(color * scalar::spread(_plan.material->tint)));
    sprite.depth = scalar::roundDepth(_plan.state().depth.biasUnits + positionOf(vertex).depth);
    sprite.primitive = _primitive;
    sprite.isUpright = 1;
    sprite.hull = {};
    _batch.sprites.keep(1);
    _batch.ranges.add(std::bit_cast<TileRange>(scalar::tileRangeOf(bounds)));
}

/// Winds it as the primitive is wound, for two-sided lighting.
DAILIES_INLINE void Assembler::emitParallelogram(const std::array<Placed, 3>& corners, bool isClockwise) {
    const size_t second = isClockwise == _isClockwise ? 1 : 2;
    keep({{corners[0].start, corners[second].start, corners[3 - second].start}, _primitive},
         scalar::reachOf(scalar::parallelogramOf(pointsOf(corners)), _plan), _batch);
}

}  // namespace dailies::raster
