// Sizes and upright rectangles.
#pragma once

#include <string>

#include "dailies/math/vec2.h"

namespace cocos2d {

class Size {
public:
    float width = 0, height = 0;

    constexpr Size() = default;
    constexpr Size(float width, float height) : width(width), height(height) {}
    constexpr explicit Size(const Vec2& point) : width(point.x), height(point.y) {}
    /// A template only so that `size = {1, 2}` is not ambiguous.
    template <class = void>
    Size& operator=(const Vec2& point) {
        return *this = Size(point);
    }
    constexpr operator Vec2() const { return {width, height}; }

    constexpr Size operator+(const Size& other) const { return {width + other.width, height + other.height}; }
    constexpr Size operator-(const Size& other) const { return {width - other.width, height - other.height}; }
    constexpr Size operator*(float s) const { return {width * s, height * s}; }
    constexpr Size operator/(float s) const { return {width / s, height / s}; }

    void setSize(float newWidth, float newHeight) { *this = Size(newWidth, newHeight); }
    /// Equal to within FLT_EPSILON.
    bool equals(const Size& other) const { return Vec2(*this).equals(other); }

    static const Size ZERO;
};

inline constexpr Size Size::ZERO{};

/// Includes all four of its edges.
class Rect {
public:
    Vec2 origin;
    Size size;

    constexpr Rect() = default;
    constexpr Rect(float x, float y, float width, float height) : origin(x, y), size(width, height) {}
    constexpr Rect(const Vec2& origin, const Size& size) : origin(origin), size(size) {}

    void setRect(float x, float y, float width, float height) { *this = {x, y, width, height}; }
    float getMinX() const { return origin.x; }
    float getMidX() const { return origin.x + size.width / 2; }
    float getMaxX() const { return origin.x + size.width; }
    float getMinY() const { return origin.y; }
    float getMidY() const { return origin.y + size.height / 2; }
    float getMaxY() const { return origin.y + size.height; }

    bool equals(const Rect& other) const { return origin.equals(other.origin) && size.equals(other.size); }
    bool containsPoint(const Vec2& p) const {
        return p.x >= getMinX() && p.x <= getMaxX() && p.y >= getMinY() && p.y <= getMaxY();
    }
    bool intersectsRect(const Rect& r) const {
        return !(getMaxX() < r.getMinX() || r.getMaxX() < getMinX() || getMaxY() < r.getMinY() ||
                 r.getMaxY() < getMinY());
    }
    bool intersectsCircle(const Vec2& center, float radius) const;
    Rect unionWithRect(const Rect& other) const;
    void merge(const Rect& other);

    static const Rect ZERO;
};

inline constexpr Rect Rect::ZERO{};

/// Read "{x,y}", "{width,height}" and "{{x,y},{width,height}}". Anything else gives zero.
Vec2 PointFromString(const std::string& text);
Size SizeFromString(const std::string& text);
Rect RectFromString(const std::string& text);

}  // namespace cocos2d
