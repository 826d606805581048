// Rectangles of pixels. Inside the rasterizer y is always up, as in OpenGL.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "dailies/raster/bitmap.h"

namespace dailies::raster {

/// Holds its left and bottom edges, but not its right and top ones.
struct Box {
    int left = 0, bottom = 0, right = 0, top = 0;

    int width() const { return right - left; }
    int height() const { return top - bottom; }
    bool empty() const { return left >= right || bottom >= top; }
    bool contains(int x, int y) const { return x >= left && x < right && y >= bottom && y < top; }
    bool contains(const Box& box) const {
        return box.left >= left && box.right <= right && box.bottom >= bottom && box.top <= top;
    }
    Box moved(int x, int y) const { return {left + x, bottom + y, right + x, top + y}; }
};

inline Box intersect(const Box& a, const Box& b) {
    return {std::max(a.left, b.left), std::max(a.bottom, b.bottom), std::min(a.right, b.right), std::min(a.top, b.top)};
}

inline Box enclose(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::min(a.bottom, b.bottom), std::max(a.right, b.right), std::max(a.top, b.top)};
}

/// The part of `box` inside `rect`, which may be of any size. No rectangle leaves all of it.
inline Box crop(const Box& box, const std::optional<PixelRect>& rect) {
    if (!rect) return box;
    const auto limit = [](int64_t edge) { return static_cast<int>(std::clamp<int64_t>(edge, 0, kMaxSide)); };
    return intersect(box, {limit(rect->x), limit(rect->y), limit(int64_t{rect->x} + rect->width),
                           limit(int64_t{rect->y} + rect->height)});
}

}  // namespace dailies::raster
