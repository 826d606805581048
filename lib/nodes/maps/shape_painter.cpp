#include "dailies/nodes/maps/internal/shape_painter.h"

#include "dailies/math/shared/triangulate.h"
#include "dailies/nodes/maps/internal/tiled_layout.h"

namespace dailies::tiled {
namespace {

namespace tmx = formats::tmx;
using cocos2d::Vec2;

constexpr raster::Rgba8 kDefaultShapeColor{160, 160, 164, 255};
constexpr float kFillAlpha = 50.0F / 255;
constexpr float kPinRadius = 10;

/// Points on a unit circle, clockwise from `from` degrees past its top and through `sweep`.
std::vector<Vec2> unitArc(float from, float sweep, float radius) {
    const int steps = static_cast<int>(cocos2d::clampf(6 * std::sqrt(std::abs(radius)), 8, 256));
    std::vector<Vec2> points(steps + 1, Vec2(0, 1));
    for (int i = 0; i <= steps; ++i)
        turn({&points[i], 1}, Vec2::ZERO, from + sweep * static_cast<float>(i) / static_cast<float>(steps));
    if (sweep == 360) points.pop_back();
    return points;
}

/// Two half circles, at the ends of the box's longer axis.
std::vector<Vec2> capsuleIn(const cocos2d::Rect& box) {
    const float radius = std::min(box.size.width, box.size.height) / 2;
    const Vec2 middle(box.getMidX(), box.getMidY()), toEnd = Vec2(box.size) / 2 - Vec2(radius, radius);
    std::vector<Vec2> outline;
    for (const float side : {1.0F, -1.0F}) {
        for (const Vec2& point : unitArc(toEnd.x > 0 ? 0 : -90, 180, radius))
            outline.push_back(middle + (toEnd + point * radius) * side);
    }
    return outline;
}

Vec2 pinHeadOver(const Vec2& tip) { return tip + Vec2(0, 2 * kPinRadius); }

}  // namespace

ShapePainter::ShapePainter(const LayerSource& source) : _map(source.catalog->map()), _budget(source.catalog->share()) {
    const raster::Rgba8 bytes = std::get<tmx::ObjectLayer>(source.layer.content).color.value_or(kDefaultShapeColor);
    const cocos2d::Color3B color(bytes.r, bytes.g, bytes.b);
    _line = source.vertexColor(cocos2d::Color4F(color, static_cast<float>(bytes.a) / 255));
    _fill = source.vertexColor(cocos2d::Color4F(color, kFillAlpha));
    _shadow = source.vertexColor(cocos2d::Color4F::BLACK);

    raster::Bitmap profile(4, 1);
    profile.at(1, 0) = profile.at(2, 0) = {255, 255, 255, 255};
    _softEdges = plainMaterial(std::move(profile), raster::Filter::Linear);
}

ShapePainter::Path ShapePainter::outlineOf(const tmx::Object& object) const {
    using Shape = tmx::Object::Shape;
    if (object.shape == Shape::Point) {
        constexpr float kSweep = 235;
        const Vec2 tip = project(_map, object.position);
        Path pin = unitArc(-kSweep / 2, kSweep, kPinRadius);
        for (Vec2& point : pin) point = pinHeadOver(tip) + point * kPinRadius;
        pin.push_back(tip);
        return pin;
    }

    // An object without a size is marked by a box around its position.
    const cocos2d::Rect box =
        object.size.isZero() ? cocos2d::Rect(-10, -10, 20, 20) : cocos2d::Rect(Vec2::ZERO, cocos2d::Size(object.size));
    Path path = object.points;
    if (object.shape == Shape::Rectangle) {
        const Corners corners = cornersOf(box);
        path = {corners[0], corners[1], corners[3], corners[2]};
    } else if (object.shape == Shape::Capsule && box.size.width != box.size.height) {
        path = capsuleIn(box);
    } else if (object.shape == Shape::Ellipse || object.shape == Shape::Capsule) {
        path = unitArc(0, 360, std::max(box.size.width, box.size.height) / 2);
        for (Vec2& point : path)
            point = {box.getMidX() + point.x * box.size.width / 2, box.getMidY() + point.y * box.size.height / 2};
    }
    for (Vec2& point : path) point = project(_map, object.position + point);
    return path;
}

void ShapePainter::add(const TileQuad& quad) {
    _budget.grow(cost::kKeptQuad);
    _quads.push_back({_softEdges, quad});
}

void ShapePainter::fill(std::span<const Vec2> polygon, raster::Rgba8 color) {
    const std::vector<uint32_t> indices = triangulate(polygon);
    const Vec2 solid(0.5F, 0.5F);
    for (size_t i = 0; i + 2 < indices.size(); i += 3) {
        const Vec2& last = polygon[indices[i + 2]];
        add({{polygon[indices[i]], polygon[indices[i + 1]], last, last}, {solid, solid, solid, solid}, color});
    }
}

void ShapePainter::stroke(std::span<const Vec2> path, bool closed, const Vec2& offset, raster::Rgba8 color) {
    constexpr float kHalfWidth = 2;    // One pixel of line, and one that fades.
    constexpr float kOverlap = 0.75F;  // Along the line, in place of joins and caps.
    for (size_t i = closed ? 0 : 1; i < path.size(); ++i) {
        const Vec2 &start = path[(i + path.size() - 1) % path.size()], &end = path[i];
        const Vec2 along = (end - start).getNormalized(), aside = along.getPerp() * kHalfWidth;
        const Vec2 from = start + offset - along * kOverlap, to = end + offset + along * kOverlap;
        add({{from + aside, to + aside, from - aside, to - aside}, cornersOf({0, 0, 1, 1}), color});
    }
}

void ShapePainter::dot(const Vec2& centre, float radius, raster::Rgba8 color) {
    Path disc = unitArc(0, 360, radius);
    for (Vec2& point : disc) point = centre + point * radius;
    fill(disc, color);
}

std::vector<ShadedQuad> ShapePainter::paint(const tmx::Object& object) {
    using Shape = tmx::Object::Shape;
    Path path = outlineOf(object);
    if (path.empty()) return {};
    const bool pin = object.shape == Shape::Point, closed = object.shape != Shape::Polyline;
    const Vec2 pivot = project(_map, object.position);
    if (!pin) turn(path, pivot, object.rotation);

    // The shadow is the same line work again, just below. On an isometric map it is the line that moves.
    const bool isometric = _map.orientation == tmx::Orientation::Isometric;
    const Vec2 shadowOffset = pin ? Vec2(0, -1) : isometric ? Vec2(0, -2) : Vec2(1, -1);
    if (isometric && !pin) std::ranges::for_each(path, [&](Vec2& point) { point -= shadowOffset; });
    for (const bool shadow : {true, false}) {
        const Vec2 offset = shadow ? shadowOffset : Vec2::ZERO;
        const raster::Rgba8 color = shadow ? _shadow : _line;
        if (!shadow && closed) fill(path, _fill);
        stroke(path, closed, offset, color);
        if (pin) dot(pinHeadOver(pivot) + offset, kPinRadius / 2, color);
        if (!object.points.empty()) dot(path.front() + offset, 4, color);
    }
    _quads.shrink_to_fit();
    return std::exchange(_quads, {});
}

}  // namespace dailies::tiled
