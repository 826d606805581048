#include "dailies/math/geometry.h"

#include <algorithm>

#include "dailies/base/shared/text.h"

namespace cocos2d {
namespace {

/// Reads the first "{x,y}" in `text`.
std::optional<Vec2> bracedPair(std::string_view text) {
    const size_t open = text.find('{'), close = text.find('}');
    if (close == std::string_view::npos || open > close) return std::nullopt;
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const auto fields = dailies::split(inside, ',');
    if (inside.find('{') != std::string_view::npos || fields.size() != 2 || fields[0].empty() || fields[1].empty())
        return std::nullopt;
    return Vec2(dailies::leadingNumber<float>(fields[0]), dailies::leadingNumber<float>(fields[1]));
}

}  // namespace

bool Rect::intersectsCircle(const Vec2& center, float radius) const {
    const Vec2 nearest = center.getClampPoint(origin, {getMaxX(), getMaxY()});
    return center.distanceSquared(nearest) <= radius * radius;
}

Rect Rect::unionWithRect(const Rect& other) const {
    const auto [left, right] = std::minmax({getMinX(), getMaxX(), other.getMinX(), other.getMaxX()});
    const auto [bottom, top] = std::minmax({getMinY(), getMaxY(), other.getMinY(), other.getMaxY()});
    return {left, bottom, right - left, top - bottom};
}

void Rect::merge(const Rect& other) { *this = unionWithRect(other); }

Vec2 PointFromString(const std::string& text) { return bracedPair(text).value_or(Vec2::ZERO); }

Size SizeFromString(const std::string& text) { return Size(PointFromString(text)); }

Rect RectFromString(const std::string& text) {
    const size_t open = text.find('{'), originEnd = text.find('}');
    if (originEnd == std::string::npos || open > originEnd) return Rect::ZERO;
    const auto origin = bracedPair(std::string_view(text).substr(open + 1));
    const auto size = bracedPair(std::string_view(text).substr(originEnd + 1));
    return origin && size ? Rect(*origin, Size(*size)) : Rect::ZERO;
}

}  // namespace cocos2d
