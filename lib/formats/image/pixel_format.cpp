#include "dailies/formats/image/pixel_format.h"

#include <cassert>
#include <cstring>

#include "dailies/formats/image/internal/png_rows.h"

namespace dailies::formats {
namespace {

/// Scales a field of a sixteen-bit pixel to the nearest byte.
template <int Shift, int Bits>
uint8_t widenField(const uint8_t* pixel) {
    constexpr unsigned kMost = (1u << Bits) - 1;
    return static_cast<uint8_t>((((pixel[0] | pixel[1] << 8) >> Shift & kMost) * 255 + kMost / 2) / kMost);
}

}  // namespace

int bytesPerPixel(PixelFormat format) {
    using enum PixelFormat;
    switch (format) {
        case BGRA8888:
        case RGBA8888: return 4;
        case RGB888: return 3;
        case RGB565:
        case AI88:
        case RGBA4444:
        case RGB5A1: return 2;
        case A8:
        case I8: return 1;
        default: return 0;
    }
}

bool hasAlpha(PixelFormat format) {
    using enum PixelFormat;
    return bytesPerPixel(format) > 0 && format != RGB888 && format != RGB565 && format != I8;
}

void unpackPixels(PixelFormat format, const uint8_t* packed, size_t count, raster::Rgba8* pixels) {
    using enum PixelFormat;
    using raster::Rgba8;
    const size_t size = bytesPerPixel(format);
    const auto each = [=](auto unpack) {
        for (size_t i = 0; i < count; ++i) pixels[i] = unpack(packed + i * size);
    };
    switch (format) {
        case RGBA8888: std::memcpy(static_cast<void*>(pixels), packed, count * size); return;
        case BGRA8888: return each([](auto p) { return Rgba8{p[2], p[1], p[0], p[3]}; });
        case RGB888: return widenRgb(packed, count, pixels);
        case A8: return each([](auto p) { return Rgba8{0, 0, 0, p[0]}; });
        case I8: return each([](auto p) { return Rgba8{p[0], p[0], p[0], 255}; });
        case AI88: return each([](auto p) { return Rgba8{p[0], p[0], p[0], p[1]}; });
        case RGB565:
            return each([](auto p) {
                return Rgba8{widenField<11, 5>(p), widenField<5, 6>(p), widenField<0, 5>(p), 255};
            });
        case RGBA4444:
            return each([](auto p) {
                return Rgba8{widenField<12, 4>(p), widenField<8, 4>(p), widenField<4, 4>(p), widenField<0, 4>(p)};
            });
        case RGB5A1:
            return each([](auto p) {
                return Rgba8{widenField<11, 5>(p), widenField<6, 5>(p), widenField<1, 5>(p), widenField<0, 1>(p)};
            });
        default: assert(!"pixels cannot be held in this format");
    }
}

}  // namespace dailies::formats
