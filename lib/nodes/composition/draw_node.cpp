#include "dailies/nodes/composition/draw_node.h"

#include <algorithm>
#include <array>
#include <vector>

#include "dailies/math/shared/triangulate.h"
#include "dailies/nodes/composition/internal/shape_list.h"
#include "dailies/nodes/composition/shared/curves.h"
#include "dailies/raster/draw_list.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {
namespace {

namespace curves = dailies::curves;
namespace raster = dailies::raster;

/// Truncated to bytes and then premultiplied.
raster::Rgba8 inkOf(const Color4F& color) {
    const Color4B bytes(color);
    const auto scaled = [&](int channel) { return static_cast<uint8_t>((channel * bytes.a + 127) / 255); };
    return {scaled(bytes.r), scaled(bytes.g), scaled(bytes.b), bytes.a};
}

/// From a corner to where its two edges meet once each has moved sideways by 1.
Vec2 mitreAt(const Vec2& previous, const Vec2& corner, const Vec2& next) {
    const Vec2 before = (corner - previous).getPerp().getNormalized(),
               after = (next - corner).getPerp().getNormalized();
    return (before + after) / (before.dot(after) + 1);
}

constexpr uint32_t kTwoTriangles[] = {0, 1, 2, 0, 2, 3};

}  // namespace

struct DrawNode::Shapes {
    dailies::ShapeList fills{raster::Topology::Triangles};
    std::vector<std::unique_ptr<dailies::ShapeList>> points;  // Each is a run of one size.
    size_t pointRuns = 0;  // Those in use. The rest are kept, as their commands may still be queued.
    dailies::ShapeList lines{raster::Topology::Lines};

    dailies::ShapeList& pointsOfSize(float size) {
        if (pointRuns == 0 || points[pointRuns - 1]->command.draw.state.pointSize != size) {
            if (pointRuns == points.size())
                points.push_back(std::make_unique<dailies::ShapeList>(raster::Topology::Points));
            points[pointRuns]->clear();
            points[pointRuns++]->command.draw.state.pointSize = size;
        }
        return *points[pointRuns - 1];
    }

    /// Rounds off what lies more than 1 from the origin of `uvs`. Other fills have all their uvs at the origin.
    void addRounded(std::span<const Vec2> corners, std::span<const uint32_t> indices, const Color4F& color,
                    std::span<const Vec2> uvs) {
        auto& material = fills.command.draw.material;
        if (raster::materialOf(fills.command.draw).effect != raster::Effect::Disc)
            material = std::make_shared<raster::Material>(raster::Material{.effect = raster::Effect::Disc});
        fills.add(corners, indices, inkOf(color), uvs);
    }
};

DrawNode* DrawNode::create(GLfloat defaultLineWidth) {
    auto* node = new DrawNode(defaultLineWidth);
    return dailies::autoreleasedIf(node->init(), node);
}

DrawNode::DrawNode(GLfloat lineWidth)
    : _lineWidth(lineWidth), _defaultLineWidth(lineWidth), _shapes(std::make_unique<Shapes>()) {
    useStockProgram(dailies::StockProgram::Shapes);
}

DrawNode::~DrawNode() = default;

void DrawNode::drawPoint(const Vec2& point, float pointSize, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    constexpr uint32_t kOnly[] = {0};
    _shapes->pointsOfSize(pointSize).add({&point, 1}, kOnly, inkOf(color));
}

void DrawNode::drawPoints(const Vec2* points, unsigned int count, const Color4F& color) {
    drawPoints(points, count, 1, color);
}

void DrawNode::drawPoints(const Vec2* points, unsigned int count, float pointSize, const Color4F& color) {
    for (const Vec2& point : std::span(points, count)) drawPoint(point, pointSize, color);
}

void DrawNode::drawLine(const Vec2& origin, const Vec2& destination, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    constexpr uint32_t kEnds[] = {0, 1};
    _shapes->lines.add(std::array{origin, destination}, kEnds, inkOf(color));
}

void DrawNode::drawRect(const Vec2& origin, const Vec2& destination, const Color4F& color) {
    drawRect(origin, {destination.x, origin.y}, destination, {origin.x, destination.y}, color);
}

void DrawNode::drawRect(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Vec2& p4, const Color4F& color) {
    drawPoly(std::array{p1, p2, p3, p4}.data(), 4, true, color);
}

void DrawNode::drawPoly(const Vec2* points, unsigned int count, bool closePolygon, const Color4F& color) {
    for (unsigned int i = 1; i < count; ++i) drawLine(points[i - 1], points[i], color);
    if (closePolygon && count > 0) drawLine(points[count - 1], points[0], color);
}

void DrawNode::drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                          const Color4F& color) {
    drawCircle(center, radius, angle, segments, drawLineToCenter, 1, 1, color);
}

void DrawNode::drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                          float scaleX, float scaleY, const Color4F& color) {
    curves::Points points = curves::ellipse(center, Vec2(scaleX, scaleY) * radius, angle, segments);
    if (drawLineToCenter) points.push_back(center);
    drawPoly(points.data(), points.size(), true, color);
}

void DrawNode::drawQuadBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments,
                              const Color4F& color) {
    const curves::Points points = curves::quadBezier(origin, control, destination, segments);
    drawPoly(points.data(), points.size(), false, color);
}

void DrawNode::drawCubicBezier(const Vec2& origin, const Vec2& control1, const Vec2& control2, const Vec2& destination,
                               unsigned int segments, const Color4F& color) {
    const curves::Points points = curves::cubicBezier(origin, control1, control2, destination, segments);
    drawPoly(points.data(), points.size(), false, color);
}

void DrawNode::drawCardinalSpline(PointArray* points, float tension, unsigned int segments, const Color4F& color) {
    const curves::Points samples = curves::cardinalSpline(points, tension, segments);
    drawPoly(samples.data(), samples.size(), false, color);
}

void DrawNode::drawCatmullRom(PointArray* points, unsigned int segments, const Color4F& color) {
    drawCardinalSpline(points, 0.5f, segments, color);
}

void DrawNode::drawDot(const Vec2& center, float radius, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    constexpr Vec2 kSquare[] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    std::array<Vec2, 4> corners;
    std::ranges::transform(kSquare, corners.begin(), [&](const Vec2& unit) { return center + unit * radius; });
    _shapes->addRounded(corners, kTwoTriangles, color, kSquare);
}

void DrawNode::drawSegment(const Vec2& from, const Vec2& to, float radius, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    // A strip of three quads: a cap, the body and a cap.
    constexpr Vec2 kUnits[] = {{-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 1}};
    constexpr uint32_t kStrip[] = {0, 1, 2, 3, 2, 1, 2, 3, 4, 5, 4, 3, 4, 5, 6, 7, 6, 5};
    const Vec2 along = (to - from).getNormalized() * radius;
    std::array<Vec2, 8> corners;
    for (size_t i = 0; i < corners.size(); ++i) corners[i] = (i < 4 ? from : to) + kUnits[i].rotate(along);
    _shapes->addRounded(corners, kStrip, color, kUnits);
}

void DrawNode::drawTriangle(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    _shapes->fills.add(std::array{p1, p2, p3}, std::span(kTwoTriangles, 3), inkOf(color));
}

void DrawNode::drawSolidRect(const Vec2& origin, const Vec2& destination, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    const Vec2 corners[] = {origin, {destination.x, origin.y}, destination, {origin.x, destination.y}};
    _shapes->fills.add(corners, kTwoTriangles, inkOf(color));
}

void DrawNode::drawSolidPoly(const Vec2* points, unsigned int count, const Color4F& color) {
    dailies::noteSet(*this, "geometry");
    const std::span polygon(points, count);
    _shapes->fills.add(polygon, dailies::triangulate(polygon), inkOf(color));
}

void DrawNode::drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments,
                               const Color4F& color) {
    drawSolidCircle(center, radius, angle, segments, 1, 1, color);
}

void DrawNode::drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX,
                               float scaleY, const Color4F& color) {
    const curves::Points points = curves::ellipse(center, Vec2(scaleX, scaleY) * radius, angle, segments);
    if (!points.empty()) drawSolidPoly(points.data(), segments, color);
}

void DrawNode::drawPolygon(const Vec2* points, int count, const Color4F& fillColor, float borderWidth,
                           const Color4F& borderColor) {
    if (count <= 0) return;
    drawSolidPoly(points, count, fillColor);
    if (borderColor.a <= 0 || borderWidth <= 0) return;

    const auto corner = [&](int i) { return points[(i + count) % count]; };
    const auto reach = [&](int i) { return mitreAt(corner(i - 1), corner(i), corner(i + 1)) * borderWidth; };
    for (int i = 0; i < count; ++i) {
        const Vec2 a = corner(i), b = corner(i + 1), atA = reach(i), atB = reach(i + 1);
        _shapes->fills.add(std::array{a - atA, b - atB, b + atB, a + atA}, kTwoTriangles, inkOf(borderColor));
    }
}

void DrawNode::clear() {
    _shapes->fills.clear();
    _shapes->fills.command.draw.material = nullptr;
    _shapes->pointRuns = 0;
    _shapes->lines.clear();
    _lineWidth = _defaultLineWidth;
}

void DrawNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    Node::visit(renderer, _isolated ? Mat4::IDENTITY : parentTransform, parentFlags);
}

void DrawNode::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    const auto submit = [&](dailies::ShapeList& shapes) {
        if (!shapes.prepare()) return;
        raster::Draw& draw = shapes.command.draw;
        const float opacity = static_cast<float>(_displayedOpacity) / 255;
        draw.material = raster::withTint(std::move(draw.material), {opacity, opacity, opacity, opacity});
        draw.state.blend = dailies::toRaster(_blendFunc);
        draw.state.lineWidth = _lineWidth;
        shapes.command.init(_globalZOrder, transform, flags);
        renderer->addCommand(&shapes.command);
    };
    // As in the engine, points and lines keep their stock programs.
    _shapes->fills.command.shader = shader();
    _shapes->fills.command.shader.ink.a = _displayedOpacity;
    submit(_shapes->fills);
    for (size_t run = 0; run < _shapes->pointRuns; ++run) submit(*_shapes->points[run]);
    submit(_shapes->lines);
}

void DrawNode::setLineWidth(GLfloat lineWidth) {
    dailies::noteSet(*this, "lineWidth");
    _lineWidth = lineWidth;
}

void DrawNode::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blendFunc = blendFunc;
}

}  // namespace cocos2d
