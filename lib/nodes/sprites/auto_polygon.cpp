#include "dailies/nodes/sprites/auto_polygon.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <span>

#include "dailies/base/problems.h"
#include "dailies/formats/engine/image.h"
#include "dailies/math/shared/triangulate.h"
#include "dailies/nodes/sprites/internal/contour.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/content_scale.h"

namespace cocos2d {
namespace {

/// In points. More would swallow the picture.
float usableEpsilon(float epsilon, const Rect& pixels, float scale) {
    return std::max(0.0f, std::min(epsilon, std::min(pixels.size.width, pixels.size.height) / scale / 2));
}

}  // namespace

PolygonInfo AutoPolygon::generatePolygon(const std::string& filename, const Rect& rect, float epsilon,
                                         float threshold) {
    return AutoPolygon(filename).generateTriangles(rect, epsilon, threshold);
}

AutoPolygon::AutoPolygon(const std::string& filename) : _filename(filename), _scaleFactor(dailies::contentScale()) {
    if (Image image; image.initWithImageFile(filename)) _pixels = image.decoded().toBitmap();
}

PolygonInfo AutoPolygon::generateTriangles(const Rect& rect, float epsilon, float threshold) {
    const Rect pixels = rect.equals(Rect::ZERO) ? Rect(0, 0, _pixels.width(), _pixels.height())
                                                : Rect(rect.origin * _scaleFactor, rect.size * _scaleFactor);
    PolygonInfo polygon = polygonOf(expand(reduce(trace(pixels, threshold), pixels, epsilon), pixels, epsilon));
    calculateUV(pixels, polygon.triangles.verts, polygon.triangles.vertCount);
    polygon.setFilename(_filename);
    polygon.setRect(pixels);
    return polygon;
}

std::vector<Vec2> AutoPolygon::trace(const Rect& rect, float threshold) {
    const auto within = [](float position, int size) { return std::clamp(dailies::truncated(position), 0, size); };
    const int left = within(rect.getMinX(), _pixels.width()), right = within(rect.getMaxX() - 1, _pixels.width());
    const int top = within(rect.getMinY(), _pixels.height()), bottom = within(rect.getMaxY() - 1, _pixels.height());
    dailies::PixelMask mask(std::max(0, right - left), std::max(0, bottom - top));
    for (int y = 0; y < mask.height; ++y)
        for (int x = 0; x < mask.width; ++x)
            mask.row(y)[x] = static_cast<float>(_pixels.at(left + x, top + y).a) > threshold;

    std::vector<Vec2> points = dailies::traceFirstIsland(mask);
    for (Vec2& point : points)
        point = Vec2(left + point.x - rect.getMinX(), rect.getMaxY() - top - point.y) / _scaleFactor;
    return points;
}

std::vector<Vec2> AutoPolygon::reduce(const std::vector<Vec2>& points, const Rect& rect, float epsilon) {
    constexpr size_t kFewestWorthReducing = 9;
    if (points.size() < 3) return {};
    if (points.size() < kFewestWorthReducing) return points;
    epsilon = usableEpsilon(epsilon, rect, _scaleFactor);
    std::vector<Vec2> reduced = dailies::simplifyPath(points, epsilon);
    // Both ends survive simplifying, though they are usually neighbours.
    if (const Vec2 last = reduced.back(); last.y > reduced.front().y && last.distance(reduced.front()) < epsilon / 2) {
        reduced.front().y = last.y;
        reduced.pop_back();
    }
    return reduced;
}

std::vector<Vec2> AutoPolygon::expand(const std::vector<Vec2>& points, const Rect& rect, float epsilon) {
    std::vector<Vec2> outline;
    if (points.empty()) return outline;
    const int width = dailies::truncated(std::ceil(rect.size.width)),
              height = dailies::truncated(std::ceil(rect.size.height));
    if (!dailies::attempt([&] { dailies::formats::checkImageSize(width, height, _filename); })) return outline;

    for (const Vec2& point : points)
        if (std::isfinite(point.x + point.y)) outline.push_back(point * _scaleFactor);
    outline = dailies::growOutline(outline, usableEpsilon(epsilon, rect, _scaleFactor) * _scaleFactor, width, height);
    for (Vec2& point : outline) point = point.getClampPoint(Vec2::ZERO, rect.size) / _scaleFactor;
    return outline;
}

PolygonInfo AutoPolygon::polygonOf(const std::vector<Vec2>& points) const {
    if (points.size() > USHRT_MAX) {
        dailies::reportProblem(
            {{_filename},
             fmt::format("its outline has {} corners, and a polygon may have {}; use a larger epsilon", points.size(),
                         USHRT_MAX)});
        return {};
    }
    std::vector<V3F_C4B_T2F> vertices;
    vertices.reserve(points.size());
    for (const Vec2& point : points) vertices.push_back({{point.x, point.y, 0}, Color4B::WHITE, {}});
    const std::vector<uint32_t> indices = dailies::triangulate(points);
    return {std::move(vertices), {indices.begin(), indices.end()}};
}

TrianglesCommand::Triangles AutoPolygon::triangulate(const std::vector<Vec2>& points) {
    const PolygonInfo polygon = polygonOf(points);
    TrianglesCommand::Triangles copy = polygon.triangles;
    copy.verts = new V3F_C4B_T2F[copy.vertCount];
    copy.indices = new unsigned short[copy.indexCount];
    std::copy_n(polygon.triangles.verts, copy.vertCount, copy.verts);
    std::copy_n(polygon.triangles.indices, copy.indexCount, copy.indices);
    return copy;
}

void AutoPolygon::calculateUV(const Rect& rect, V3F_C4B_T2F* verts, ssize_t count) {
    for (V3F_C4B_T2F& vertex : std::span(verts, count))
        vertex.texCoords = {(rect.getMinX() + vertex.vertices.x * _scaleFactor) / _pixels.width(),
                            (rect.getMaxY() - vertex.vertices.y * _scaleFactor) / _pixels.height()};
}

}  // namespace cocos2d
