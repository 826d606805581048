#include "dailies/golden/inspect/shared/pixel_set.h"

#include <algorithm>

namespace dailies::golden {
namespace {

int64_t placeOf(const SegmentPixels& part) { return int64_t{part.y} * raster::kMaxSide + part.x; }

int64_t pixelsIn(std::span<const SegmentPixels> parts) {
    int64_t count = 0;
    for (const SegmentPixels& part : parts) count += raster::pixelCountOf(part.pixels);
    return count;
}

/// The x and y of the pixel that has as many others before it as after it, or one more.
std::pair<int, int> medianOf(std::span<const SegmentPixels> parts) {
    int64_t before = pixelsIn(parts) / 2;
    for (; before >= raster::pixelCountOf(parts.front().pixels); parts = parts.subspan(1))
        before -= raster::pixelCountOf(parts.front().pixels);
    raster::PixelMask rest = parts.front().pixels;
    for (; before > 0; --before) rest &= rest - 1;
    return {parts.front().x + raster::firstPixelOf(rest), parts.front().y};
}

}  // namespace

PixelSet::PixelSet(const raster::PixelRect& box) {
    forEachSegmentOf(box, [this](const SegmentPixels& part) { add(part); });
}

void PixelSet::add(const SegmentPixels& part) {
    if (part.pixels == 0) return;
    if (!_parts.empty() && placeOf(_parts.back()) == placeOf(part)) {
        _parts.back().pixels |= part.pixels;
        return;
    }
    _isInOrder = _isInOrder && (_parts.empty() || placeOf(_parts.back()) < placeOf(part));
    _parts.push_back(part);
}

void PixelSet::add(PixelSet other) {
    if (other._parts.size() > _parts.size()) std::swap(*this, other);
    for (const SegmentPixels& part : other._parts) add(part);
}

void PixelSet::putInOrder() {
    if (_isInOrder) return;
    std::ranges::sort(_parts, {}, [](const SegmentPixels& part) { return placeOf(part); });
    for (const SegmentPixels& part : std::exchange(*this, {})._parts) add(part);
}

int64_t PixelSet::count() {
    putInOrder();
    return pixelsIn(_parts);
}

std::pair<int, int> PixelSet::middle() {
    putInOrder();
    const int y = medianOf(_parts).second;
    return medianOf({std::ranges::lower_bound(_parts, y, {}, &SegmentPixels::y),
                     std::ranges::upper_bound(_parts, y, {}, &SegmentPixels::y)});
}

}  // namespace dailies::golden
