// The deprecated immediate drawing calls, for use inside a CustomCommand.
#pragma once

#include "dailies/math/types.h"

namespace cocos2d {
class PointArray;
}

/// Each draws at once, with the matrix on top of the model-view stack. Lines and points take the draw colour.
namespace cocos2d::DrawPrimitives {

inline void init() {}
inline void free() {}

void setDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a);
void setDrawColor4F(float r, float g, float b, float a);
void setPointSize(float pointSize);

void drawPoint(const Vec2& point);
void drawPoints(const Vec2* points, unsigned int numberOfPoints);
void drawLine(const Vec2& origin, const Vec2& destination);
void drawRect(const Vec2& origin, const Vec2& destination);
void drawPoly(const Vec2* vertices, unsigned int numberOfVertices, bool closePolygon);
void drawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                float scaleX = 1, float scaleY = 1);
void drawQuadBezier(const Vec2& origin, const Vec2& control, const Vec2& destination, unsigned int segments);
void drawCubicBezier(const Vec2& origin, const Vec2& control1, const Vec2& control2, const Vec2& destination,
                     unsigned int segments);
void drawCardinalSpline(PointArray* points, float tension, unsigned int segments);
void drawCatmullRom(PointArray* points, unsigned int segments);
void drawSolidRect(const Vec2& origin, const Vec2& destination, const Color4F& color);
/// The polygon must be convex.
void drawSolidPoly(const Vec2* vertices, unsigned int numberOfVertices, const Color4F& color);
void drawSolidCircle(const Vec2& center, float radius, float angle, unsigned int segments, float scaleX = 1,
                     float scaleY = 1);

}  // namespace cocos2d::DrawPrimitives

namespace cocos2d {

inline constexpr auto& ccDrawColor4B = DrawPrimitives::setDrawColor4B;
inline constexpr auto& ccDrawColor4F = DrawPrimitives::setDrawColor4F;
inline constexpr auto& ccPointSize = DrawPrimitives::setPointSize;
inline constexpr auto& ccDrawPoint = DrawPrimitives::drawPoint;
inline constexpr auto& ccDrawLine = DrawPrimitives::drawLine;
inline constexpr auto& ccDrawRect = DrawPrimitives::drawRect;
inline constexpr auto& ccDrawPoly = DrawPrimitives::drawPoly;
inline constexpr auto& ccDrawQuadBezier = DrawPrimitives::drawQuadBezier;
inline constexpr auto& ccDrawCubicBezier = DrawPrimitives::drawCubicBezier;
inline constexpr auto& ccDrawCardinalSpline = DrawPrimitives::drawCardinalSpline;
inline constexpr auto& ccDrawCatmullRom = DrawPrimitives::drawCatmullRom;
inline constexpr auto& ccDrawSolidRect = DrawPrimitives::drawSolidRect;
inline constexpr auto& ccDrawSolidPoly = DrawPrimitives::drawSolidPoly;
inline void ccDrawCircle(const Vec2& center, float radius, float angle, unsigned int segments, bool drawLineToCenter,
                         float scaleX = 1, float scaleY = 1) {
    DrawPrimitives::drawCircle(center, radius, angle, segments, drawLineToCenter, scaleX, scaleY);
}

}  // namespace cocos2d
