#include "dailies/app/compat/draw_primitives.h"

#include <array>
#include <span>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/nodes/composition/shared/curves.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/director.h"

namespace cocos2d::DrawPrimitives {
namespace {

namespace curves = dailies::curves;
using dailies::raster::Topology;

struct Pen {
    Color4F color = Color4F::WHITE;
    float pointSize = 1;
};

Pen& pen() { return dailies::service<Pen>(); }

/// Draws each point, a line through them, or a fan over them.
void drawThrough(std::span<const Vec2> points, Topology topology, const Color4F& color) {
    auto geometry = std::make_shared<dailies::raster::Geometry>();
    auto& indices = geometry->indices;
    uint32_t primitives = 0;
    for (uint32_t i = 0; i < points.size(); ++i) {
        geometry->vertices.push_back({{points[i].x, points[i].y, 0}, dailies::toRaster(color)});
        const size_t before = indices.size();
        if (topology == Topology::Points) indices.push_back(i);
        if (topology == Topology::Lines && i >= 1) indices.insert(indices.end(), {i - 1, i});
        if (topology == Topology::Triangles && i >= 2) indices.insert(indices.end(), {0, i - 1, i});
        primitives += indices.size() > before ? 1 : 0;
    }

    Renderer* renderer = Director::getInstance()->getRenderer();
    dailies::DrawCommand command;
    command.init(0, renderer->modelViewStack().top(), 0);
    command.draw.geometry = std::move(geometry);
    command.draw.topology = topology;
    command.draw.primitiveCount = primitives;
    command.draw.state.blend = dailies::toRaster(BlendFunc::ALPHA_PREMULTIPLIED);
    command.shader.usual = dailies::StockProgram::UniformColor;
    command.draw.state.lineWidth = renderer->canvas().state().lineWidth;
    command.draw.state.pointSize = pen().pointSize;
    renderer->execute(command);
}

std::array<Vec2, 4> cornersBetween(const Vec2& a, const Vec2& b) { return {a, Vec2(b.x, a.y), b, Vec2(a.x, b.y)}; }

void drawPath(std::span<const Vec2> points) { drawThrough(points, Topology::Lines, pen().color); }

}  // namespace

void setDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a) { pen().color = Color4F(Color4B(r, g, b, a)); }

void setDrawColor4F(float r, float g, float b, float a) { pen().color = Color4F(r, g, b, a); }

void setPointSize(float pointSize) { pen().pointSize = pointSize * CC_CONTENT_SCALE_FACTOR(); }

void drawPoint(const Vec2& point) { drawPoints(&point, 1); }

void drawPoints(const Vec2* points, unsigned int numberOfPoints) {
    drawThrough({points, numberOfPoints}, Topology::Points, pen().color);
}

void drawLine(const Vec2& origin, const Vec2& destination) { drawPath(std::array{origin, destination}); }

void drawRect(const Vec2& origin, const Vec2& destination) {
    drawPoly(cornersBetween(origin, destination).data(), 4, true);
}

void drawPoly(const Vec2* vertices, unsigned int numberOfVertices, bool closePolygon) {
    std::vector<Vec2> path(vertices, vertices + numberOfVertices);
    if (closePolygon && numberOfVertices > 0) path.push_back(vertices[0]);
    drawPath(path);
}

void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                float scaleX, float scaleY) {
    std::vector<Vec2> path = curves::ellipse(center, Vec2(scaleX, scaleY) * radius, angle, segments);
    if (drawLineToCenter) path.push_back(center);
    drawPath(path);
}

void drawQuadBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments) {
    drawPath(curves::quadBezier(origin, control, destination, segments));
}

void drawCubicBezier(const Vec2& origin, const Vec2& control1, const Vec2& control2, const Vec2& destination,
                     unsigned int segments) {
    drawPath(curves::cubicBezier(origin, control1, control2, destination, segments));
}

void drawCardinalSpline(PointArray* points, float tension, unsigned int segments) {
    drawPath(curves::cardinalSpline(points, tension, segments));
}

void drawCatmullRom(PointArray* points, unsigned int segments) { drawCardinalSpline(points, 0.5f, segments); }

void drawSolidRect(const Vec2& origin, const Vec2& destination, const Color4F& color) {
    drawThrough(cornersBetween(origin, destination), Topology::Triangles, color);
}

void drawSolidPoly(const Vec2* vertices, unsigned int numberOfVertices, const Color4F& color) {
    drawThrough({vertices, numberOfVertices}, Topology::Triangles, color);
}

void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX, float scaleY) {
    drawThrough(curves::ellipse(center, Vec2(scaleX, scaleY) * radius, angle, segments), Topology::Triangles,
                pen().color);
}

}  // namespace cocos2d::DrawPrimitives
