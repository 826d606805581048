#include "dailies/raster/internal/setup/assembler.h"

#include <cmath>
#include <limits>

#include "dailies/raster/internal/lanes/scalar.h"

namespace dailies::raster {
namespace {

constexpr int kPlanes[] = {kNear, kFar, kLeft, kRight, kBelow, kAbove};

/// A line's width or a point's size, in pixels. As in llvmpipe, a half is then rounded up for a line and down for a
/// point.
float limitThickness(float pixels) { return scalar::clamp(pixels, 1.0f, 255.0f); }

/// OpenGL draws a line's pixel if the line leaves the diamond inscribed in it. Gives the pixel
/// boundary before the first diamond that a line has not yet left at this point, all in substeps.
int32_t boundaryAt(int32_t along, int32_t across, bool forwards) {
    constexpr int32_t kHalf = kSubsteps / 2;
    const int32_t start = along & -kSubsteps, offset = along - start - kHalf;
    const int32_t pastCentre = forwards ? offset : -offset;
    const bool hasLeft = pastCentre > 0 && pastCentre + std::abs((across & (kSubsteps - 1)) - kHalf) >= kHalf;
    return hasLeft == forwards ? start + kSubsteps : start;
}

}  // namespace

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
    const Cull cull = _plan.state().cull;
    if ((outcodeOf(triangle[0]) | outcodeOf(triangle[1]) | outcodeOf(triangle[2])) == 0)
        return emit({triangle[0].start, triangle[1].start, triangle[2].start}, cull);

    Polygon polygon{{triangle[0], triangle[1], triangle[2]}, 3};
    for (const int plane : kPlanes) polygon = clip(polygon, plane);
    for (Corner& corner : std::span(polygon.corners).first(polygon.size)) {
        if (!(corner.clip[3] > 0)) return;
        corner.start = addMixture(corner.start, corner.start, 0);
        project(corner);
    }
    for (size_t i = 2; i < polygon.size; ++i)
        emit({polygon.corners[0].start, polygon.corners[i - 1].start, polygon.corners[i].start}, cull);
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
    if (!isInView(from) || !isInView(to)) {
        for (const int plane : kPlanes) {
            const bool keepsFrom = distance(from, plane) >= 0, keepsTo = distance(to, plane) >= 0;
            if (!keepsFrom && !keepsTo) return;
            if (!keepsFrom) from = intersect(to, from, plane);
            if (!keepsTo) to = intersect(from, to, plane);
        }
        for (Corner* end : {&from, &to}) {
            if (!(end->clip[3] > 0)) return;
            end->start = addMixture(end->start, end->start, 0);
            project(*end);
        }
    }
    widen(from.start, to.start);
}

/// A line is a parallelogram whose ends lie on pixel boundaries across its major axis.
void Assembler::widen(int32_t from, int32_t to) {
    Point a = pointOf(from), b = pointOf(to);
    const bool isSteep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    const auto turned = [&](Point point) { return isSteep ? Point{point.y, point.x} : point; };
    a = turned(a);
    b = turned(b);
    const bool forwards = b.x > a.x;
    const std::array<int32_t, 2> ends{boundaryAt(a.x, a.y, forwards), boundaryAt(b.x, b.y, forwards)};
    if (forwards ? ends[0] >= ends[1] : ends[0] <= ends[1]) return;
    if (a.x == b.x) return;

    const int32_t width = static_cast<int32_t>(std::floor(limitThickness(_plan.state().lineWidth) + 0.5f)) * kSubsteps;
    std::array<int32_t, 2> lowCorners{};
    std::array<Point, 2> lows{};
    for (size_t i = 0; i < 2; ++i) {
        const double share = static_cast<double>(ends[i] - a.x) / (b.x - a.x);
        lows[i] = {ends[i], static_cast<int32_t>(a.y + std::lrint(share * (b.y - a.y)) - width / 2)};
        lowCorners[i] = addAlong(from, to, share);
        place(lowCorners[i], turned(lows[i]));
    }
    const int32_t highCorner = addCopy(lowCorners[0], turned({lows[0].x, lows[0].y + width}));
    emitParallelogram({lowCorners[0], lowCorners[1], highCorner}, forwards == isSteep);
}

/// A point is a square of whole pixels. It vanishes when its centre leaves the viewport.
void Assembler::addPoint(const Corner& corner) {
    if (!isInView(corner)) return;
    const int32_t size = static_cast<int32_t>(std::ceil(limitThickness(_plan.state().pointSize) - 0.5f)) * kSubsteps;
    const auto firstEdge = [&](int32_t centre) { return (centre - size / 2 + kSubsteps / 2) & -kSubsteps; };
    const int32_t left = firstEdge(pointOf(corner.start).x), bottom = firstEdge(pointOf(corner.start).y);
    emitParallelogram({addCopy(corner.start, {left, bottom}), addCopy(corner.start, {left + size, bottom}),
                       addCopy(corner.start, {left, bottom + size})},
                      false);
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
    const float reach = _run.kind == Run::Kind::Triangles ? std::numeric_limits<float>::infinity() : 1;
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
    Corner cut{.start = addMixture(inside.start, outside.start, static_cast<float>(share))};
    for (size_t i = 0; i < 4; ++i)
        cut.clip[i] =
            static_cast<float>(inside.clip[i] + share * (static_cast<double>(outside.clip[i]) - inside.clip[i]));
    return cut;
}

void Assembler::project(const Corner& corner) {
    const Float4& clip = corner.clip;
    const scalar::ScreenPosition screen = scalar::project(_plan, {clip[0], clip[1], clip[2], clip[3]});
    _batch.vertices[corner.start + kVertexDepth] = screen.depth;
    _batch.vertices[corner.start + kVertexInverseW] = screen.inverseW;
    place(corner.start, {screen.point.x, screen.point.y});
}

int Assembler::outcodeOf(const Corner& corner) const {
    const float inverseW = _batch.vertices[corner.start + kVertexInverseW];
    return inverseW < 0 ? static_cast<int>(-inverseW) : 0;
}

bool Assembler::isInView(const Corner& corner) const {
    const Float4& clip = corner.clip;
    return outcodeOf(corner) == 0 && std::abs(clip[0]) <= clip[3] && std::abs(clip[1]) <= clip[3];
}

Assembler::Point Assembler::pointOf(int32_t vertex) const {
    const scalar::ScreenPoint point = scalar::readPosition(_batch.vertices.data(), vertex).point;
    return {point.x, point.y};
}

void Assembler::place(int32_t vertex, Point point) {
    std::memcpy(&_batch.vertices[vertex + kVertexX], &point, sizeof(point));
}

/// Adds a vertex with the position of `from` and varyings `share` of the way to those of `to`.
int32_t Assembler::addMixture(int32_t from, int32_t to, float share) {
    const int stride = _run.vertexStride();
    const int firstFlat = _plan.shading->flat ? kVertexVaryings + _plan.layout.firstColor : stride;
    float* made = _batch.vertices.spare(stride);
    const float *a = &_batch.vertices[from], *b = &_batch.vertices[to], *last = &_batch.vertices[_lastVertex];
    std::memcpy(made, a, kVertexVaryings * sizeof(float));
    for (int i = kVertexVaryings; i < stride; ++i) made[i] = i < firstFlat ? a[i] + share * (b[i] - a[i]) : last[i];
    _batch.vertices.keep(stride);
    return static_cast<int32_t>(_batch.vertices.size()) - stride;
}

/// Adds a vertex `share` of the way along a line on the screen, which may be a little past either end.
int32_t Assembler::addAlong(int32_t from, int32_t to, double share) {
    // Depth and 1/w are linear on the screen; the varyings are linear in space.
    const auto between = [&](int field) {
        return _batch.vertices[from + field] + share * (_batch.vertices[to + field] - _batch.vertices[from + field]);
    };
    const float atFrom = _batch.vertices[from + kVertexInverseW], atTo = _batch.vertices[to + kVertexInverseW];
    const double inverseW = std::max<double>(between(kVertexInverseW), std::min(atFrom, atTo) / 2);
    const int32_t made = addMixture(from, to, static_cast<float>(share * atTo / inverseW));
    _batch.vertices[made + kVertexDepth] = static_cast<float>(between(kVertexDepth));
    _batch.vertices[made + kVertexInverseW] = static_cast<float>(inverseW);
    return made;
}

int32_t Assembler::addCopy(int32_t vertex, Point point) {
    const int32_t copy = addMixture(vertex, vertex, 0);
    place(copy, point);
    return copy;
}

void Assembler::emit(const std::array<int32_t, 3>& corners, Cull cull) {
    std::array<scalar::ScreenPoint, 3> points{};
    for (size_t i = 0; i < 3; ++i) points[i] = scalar::readPosition(_batch.vertices.data(), corners[i]).point;
    const scalar::Boxes bounds = _run.kind == Run::Kind::Triangles
                                     ? scalar::boundsOf(points, _plan.viewport)
                                     : scalar::boundsOf(scalar::parallelogramOf(points), _plan.viewport);
    if (scalar::isEmpty(bounds) || !scalar::survivesCulling(cull, scalar::signedArea(points[0], points[1], points[2])))
        return;
    _batch.triangles.add({corners, _primitive});
    _batch.ranges.add(std::bit_cast<TileRange>(scalar::tileRangeOf(bounds)));
}

/// Winds it as the primitive is wound, for two-sided lighting.
void Assembler::emitParallelogram(std::array<int32_t, 3> corners, bool isClockwise) {
    if (isClockwise != _isClockwise) std::swap(corners[1], corners[2]);
    emit(corners, Cull::None);
}

}  // namespace dailies::raster
