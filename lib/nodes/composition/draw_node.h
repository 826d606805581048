// Points, lines and filled shapes.
#pragma once

#include <memory>

#include "dailies/base/pimpl.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/scene/node.h"

namespace cocos2d {

class PointArray;

inline constexpr int DEFAULT_LINE_WIDTH = 2;

/// Keeps its shapes until `clear`, and draws all fills, then all points, then all lines. No edge is smoothed.
/// Line widths and point sizes are in pixels. Opacity applies, but the node's colour does not.
class DrawNode : public Node, public BlendProtocol {
public:
    static DrawNode* create(GLfloat defaultLineWidth = DEFAULT_LINE_WIDTH);
    explicit DrawNode(GLfloat lineWidth = DEFAULT_LINE_WIDTH);
    ~DrawNode() override;

    void drawPoint(const Vec2& point, float pointSize, const Color4F& color);
    void drawPoints(const Vec2* points, unsigned int count, const Color4F& color);
    void drawPoints(const Vec2* points, unsigned int count, float pointSize, const Color4F& color);

    void drawLine(const Vec2& origin, const Vec2& destination, const Color4F& color);
    void drawRect(const Vec2& origin, const Vec2& destination, const Color4F& color);
    void drawRect(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Vec2& p4, const Color4F& color);
    void drawPoly(const Vec2* points, unsigned int count, bool closePolygon, const Color4F& color);
    /// The first vertex is at `angle`, in radians.
    void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                    const Color4F& color);
    void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                    float scaleX, float scaleY, const Color4F& color);
    void drawQuadBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments,
                        const Color4F& color);
    void drawQuadraticBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments,
                             const Color4F& color) {
        drawQuadBezier(origin, control, destination, segments, color);
    }
    void drawCubicBezier(const Vec2& origin, const Vec2& control1, const Vec2& control2, const Vec2& destination,
                         unsigned int segments, const Color4F& color);
    void drawCardinalSpline(PointArray* points, float tension, unsigned int segments, const Color4F& color);
    void drawCatmullRom(PointArray* points, unsigned int segments, const Color4F& color);

    /// These two are exactly round. The corners of their quads are clear rather than left out.
    void drawDot(const Vec2& center, float radius, const Color4F& color);
    void drawSegment(const Vec2& from, const Vec2& to, float radius, const Color4F& color);

    void drawTriangle(const Vec2& p1, const Vec2& p2, const Vec2& p3, const Color4F& color);
    void drawSolidRect(const Vec2& origin, const Vec2& destination, const Color4F& color);
    void drawSolidPoly(const Vec2* points, unsigned int count, const Color4F& color);
    void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, const Color4F& color);
    void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX,
                         float scaleY, const Color4F& color);
    /// The border reaches `borderWidth` to each side of the edge, and is mitred.
    void drawPolygon(const Vec2* points, int count, const Color4F& fillColor, float borderWidth,
                     const Color4F& borderColor);

    /// Also restores the default line width.
    void clear();

    /// One width serves all of the node's lines.
    GLfloat getLineWidth() { return _lineWidth; }
    void setLineWidth(GLfloat lineWidth);
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blendFunc) override;
    /// An isolated node ignores its parent's transform.
    bool isIsolated() const { return _isolated; }
    void setIsolated(bool isolated) { _isolated = isolated; }

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

protected:
    BlendFunc _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    GLfloat _lineWidth, _defaultLineWidth;
    bool _isolated = false;

private:
    struct Shapes;
    dailies::Pimpl<Shapes> _shapes;
};

}  // namespace cocos2d
