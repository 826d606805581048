#include "dailies/golden/compare/compare.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstring>
#include <span>

#include "dailies/base/internal/text.h"

namespace dailies::golden {
namespace {

using raster::Rgba8;

uint8_t levelsBetween(uint8_t a, uint8_t b) { return std::max(a, b) - std::min(a, b); }

void measureRow(const Rgba8* expected, const Rgba8* actual, std::span<uint8_t> levels) {
    for (size_t x = 0; x < levels.size(); ++x) {
        const Rgba8 p = expected[x], q = actual[x];
        levels[x] = std::max(std::max(levelsBetween(p.r, q.r), levelsBetween(p.g, q.g)),
                             std::max(levelsBetween(p.b, q.b), levelsBetween(p.a, q.a)));
    }
}

void fillMasks(const std::vector<raster::PixelRect>& masks, int y, std::span<uint8_t> row, uint8_t value) {
    const auto column = [&](int64_t x) { return row.begin() + std::clamp<int64_t>(x, 0, std::ssize(row)); };
    for (const raster::PixelRect& mask : masks)
        if (mask.width > 0 && y >= mask.y && y < int64_t{mask.y} + mask.height)
            std::fill(column(mask.x), column(int64_t{mask.x} + mask.width), value);
}

/// Zeroes the levels that are tolerated, and adds the rest of row `y` to `difference`. Rows come top first.
void countRow(std::span<uint8_t> levels, int y, uint8_t tolerated, Difference& difference) {
    uint8_t worst = 0;
    int count = 0;
    for (uint8_t& level : levels) {
        worst = std::max(worst, level);
        level = level > tolerated ? level : 0;
        count += level != 0;
    }
    difference.worstLevels = std::max<int>(difference.worstLevels, worst);
    if (count == 0) return;

    const auto isChanged = [](uint8_t level) { return level != 0; };
    int left = static_cast<int>(std::ranges::find_if(levels, isChanged) - levels.begin());
    int right = static_cast<int>(levels.rend() - std::find_if(levels.rbegin(), levels.rend(), isChanged));
    int top = y;
    if (const raster::PixelRect& above = difference.bounds; difference.pixels > 0) {
        left = std::min(left, above.x);
        right = std::max(right, above.x + above.width);
        top = above.y;
    }
    difference.bounds = {left, top, right - left, y + 1 - top};
    difference.pixels += count;
}

// The palette of a difference image. Few shades make it quick to compress.
constexpr uint8_t kGreys = 8, kMasked = kGreys, kSlight = kGreys + 1, kStrong = kGreys + 2;
constexpr uint8_t kMostSlightLevels = 8;

std::vector<Rgba8> differencePalette() {
    std::vector<Rgba8> palette(kStrong + 1);
    for (int shade = 0; shade < kGreys; ++shade) {
        const auto grey = static_cast<uint8_t>(171 + 12 * shade);
        palette[shade] = {grey, grey, grey, 255};
    }
    palette[kMasked] = {170, 200, 245, 255};
    palette[kSlight] = {255, 150, 0, 255};
    palette[kStrong] = {225, 0, 40, 255};
    return palette;
}

}  // namespace

std::string Difference::toString() const {
    return fmt::format("{} {}, by up to {}, in {}x{} at {},{}", counted(pixels, "pixel"),
                       pixels == 1 ? "differs" : "differ", counted(worstLevels, "level"), bounds.width, bounds.height,
                       bounds.x, bounds.y);
}

Comparison compare(const Rows& expected, const Rows& actual, const Tolerance& tolerance) {
    assert(sameSize(expected, actual));
    const size_t width = actual.width;
    Comparison result;
    Difference& difference = result.difference;
    for (int y = 0; y < actual.height; ++y) {
        const Rgba8 *before = expected.read(y), *after = actual.read(y);
        if (std::memcmp(before, after, width * sizeof(Rgba8)) == 0) continue;
        result.changed.resize(actual.pixelCount());
        const std::span levels(&result.changed[y * width], width);
        measureRow(before, after, levels);
        fillMasks(tolerance.masks, y, levels, 0);
        countRow(levels, y, static_cast<uint8_t>(std::clamp(tolerance.levels, 0, 255)), difference);
    }
    if (difference.pixels == 0) result.changed = {};
    difference.tolerated =
        difference.pixels <= tolerance.pixels ||
        100 * static_cast<double>(difference.pixels) <= tolerance.percent * static_cast<double>(actual.pixelCount());
    return result;
}

std::string differencePng(const Rows& picture, const Comparison& comparison, const Tolerance& tolerance) {
    const size_t width = picture.width;
    formats::IndexedImage image{picture.width, picture.height, differencePalette(),
                                std::vector<uint8_t>(picture.pixelCount())};
    for (int y = 0; y < picture.height; ++y) {
        const std::span row(&image.indices[y * width], width);
        const Rgba8* pixels = picture.read(y);
        std::transform(pixels, pixels + width, row.begin(),
                       [](Rgba8 p) { return (p.r + 2 * p.g + p.b) / (1024 / kGreys); });
        fillMasks(tolerance.masks, y, row, kMasked);
        if (comparison.changed.empty()) continue;
        std::transform(row.begin(), row.end(), &comparison.changed[y * width], row.begin(),
                       [](uint8_t index, uint8_t levels) {
                           return levels == 0 ? index : levels <= kMostSlightLevels ? kSlight : kStrong;
                       });
    }
    return formats::encodePng(image);
}

}  // namespace dailies::golden
