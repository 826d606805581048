// Pixels in memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace dailies::raster {

/// The longest side of a frame or texture, in pixels.
inline constexpr int kMaxSide = 16384;

struct Rgba8 {
    uint8_t r = 0, g = 0, b = 0, a = 0;

    friend bool operator==(Rgba8 x, Rgba8 y) { return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a; }
    friend bool operator!=(Rgba8 x, Rgba8 y) { return !(x == y); }
};

/// Whole pixels. The user of a rectangle says which corner is the origin.
struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;

    friend bool operator==(const PixelRect& a, const PixelRect& b) {
        return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
    }
    friend bool operator!=(const PixelRect& a, const PixelRect& b) { return !(a == b); }
};

/// All zero if the two do not meet.
inline PixelRect overlapOf(const PixelRect& a, const PixelRect& b) {
    const int x = std::max(a.x, b.x), y = std::max(a.y, b.y);
    const int width = std::min(a.x + a.width, b.x + b.width) - x, height = std::min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? PixelRect{x, y, width, height} : PixelRect{};
}

/// An RGBA8 picture with unpadded rows, top row first.
class Bitmap {
public:
    Bitmap() = default;
    Bitmap(int width, int height, Rgba8 fill = {});

    int width() const { return _width; }
    int height() const { return _height; }
    size_t pixelCount() const { return _pixels.size(); }

    Rgba8* data() { return _pixels.data(); }
    const Rgba8* data() const { return _pixels.data(); }
    Rgba8* row(int y) { return data() + static_cast<size_t>(y) * _width; }
    const Rgba8* row(int y) const { return data() + static_cast<size_t>(y) * _width; }
    Rgba8& at(int x, int y) { return row(y)[x]; }
    Rgba8 at(int x, int y) const { return row(y)[x]; }

    friend bool operator==(const Bitmap& a, const Bitmap& b) { return a._width == b._width && a._pixels == b._pixels; }
    friend bool operator!=(const Bitmap& a, const Bitmap& b) { return !(a == b); }

private:
    int _width = 0, _height = 0;
    std::vector<Rgba8> _pixels;
};

}  // namespace dailies::raster
