#include "dailies/golden/compare/compare.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <span>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/image/row_difference.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

using formats::PngRows;
using raster::Bitmap;
using raster::Rgba8;

// The two kinds of picture. A row that is not RGBA already is widened into `room`.

const Rgba8* pixelsOf(const Bitmap& picture, int x, int y, int /*count*/, std::vector<Rgba8>& /*room*/) {
    return picture.row(y) + x;
}

const Rgba8* pixelsOf(const PngRows& picture, int x, int y, int count, std::vector<Rgba8>& room) {
    room.resize(picture.width());
    picture.widen(x, y, count, room.data());
    return room.data();
}

std::pair<int, int> columnsStoredUnlike(const Bitmap& a, const Bitmap& b, int y) {
    return formats::differingColumns(a.row(y), b.row(y), a.width(), sizeof(Rgba8));
}

std::pair<int, int> columnsStoredUnlike(const PngRows& a, const PngRows& b, int y) {
    return a.columnsStoredUnlike(b, y);
}

/// Calls `work(first, end)` for each half of the rows: on two threads, if that is worth starting one.
template <class Work>
void inHalves(int first, int end, size_t width, Work work) {
    constexpr size_t kPixelsWorthAThread = 1 << 19;
    const auto launch = (end - first) * width >= kPixelsWorthAThread ? std::launch::async : std::launch::deferred;
    const int middle = (first + end) / 2;
    auto lower = std::async(launch, work, middle, end);
    work(first, middle);
    lower.get();
}

uint8_t levelsBetween(uint8_t a, uint8_t b) { return std::max(a, b) - std::min(a, b); }

void measureRow(const Rgba8* expected, const Rgba8* actual, std::span<uint8_t> levels) {
    for (size_t x = 0; x < levels.size(); ++x) {
        const Rgba8 p = expected[x], q = actual[x];
        levels[x] = std::max(std::max(levelsBetween(p.r, q.r), levelsBetween(p.g, q.g)),
                             std::max(levelsBetween(p.b, q.b), levelsBetween(p.a, q.a)));
    }
}

/// `row` starts at pixel (`left`, `y`).
void fillMasks(const std::vector<raster::PixelRect>& masks, int left, int y, std::span<uint8_t> row, uint8_t value) {
    const auto column = [&](int64_t x) { return row.begin() + std::clamp<int64_t>(x - left, 0, std::ssize(row)); };
    for (const raster::PixelRect& mask : masks)
        if (mask.width > 0 && y >= mask.y && y < int64_t{mask.y} + mask.height)
            std::fill(column(mask.x), column(int64_t{mask.x} + mask.width), value);
}

/// Zeroes the levels that are tolerated, and gives the difference that the rest make. They start at pixel (`x`, `y`).
Difference countRow(std::span<uint8_t> levels, int x, int y, uint8_t tolerated) {
    uint8_t worst = 0;
    int count = 0;
    for (uint8_t& level : levels) {
        worst = std::max(worst, level);
        level = level > tolerated ? level : 0;
        count += level != 0;
    }
    if (count == 0) return {.worstLevels = worst};

    const auto isChanged = [](uint8_t level) { return level != 0; };
    const int left = static_cast<int>(std::ranges::find_if(levels, isChanged) - levels.begin());
    const int right = static_cast<int>(levels.rend() - std::find_if(levels.rbegin(), levels.rend(), isChanged));
    return {count, worst, {x + left, y, right - left, 1}};
}

template <class Picture>
Comparison comparePictures(const Picture& expected, const Picture& actual, const Tolerance& tolerance) {
    const size_t width = std::min(expected.width(), actual.width()), pitch = actual.width();
    const int height = std::min(expected.height(), actual.height());
    const auto columnsToCompare = [&](int y) {
        return sameSize(expected, actual) ? columnsStoredUnlike(expected, actual, y)
                                          : std::pair(0, static_cast<int>(width));
    };
    int top = 0;
    while (top < height && columnsToCompare(top).second == 0) ++top;
    if (top == height) return {};

    Comparison result{.changed = std::vector<uint8_t>(pitch * actual.height())};
    std::vector<Difference> rows(height);
    inHalves(top, height, width, [&](int first, int end) {
        std::vector<Rgba8> roomBefore, roomAfter;
        for (int y = first; y < end; ++y) {
            const auto [x, count] = columnsToCompare(y);
            if (count == 0) continue;
            const Rgba8 *before = pixelsOf(expected, x, y, count, roomBefore),
                        *after = pixelsOf(actual, x, y, count, roomAfter);
            const auto [offset, length] = formats::differingColumns(before, after, count, sizeof(Rgba8));
            const std::span levels(&result.changed[y * pitch + x + offset], length);
            measureRow(before + offset, after + offset, levels);
            fillMasks(tolerance.masks, x + offset, y, levels, 0);
            rows[y] = countRow(levels, x + offset, y, static_cast<uint8_t>(std::clamp(tolerance.levels, 0, 255)));
        }
    });

    Difference& whole = result.difference;
    for (const Difference& row : rows)
        whole = {whole.pixels + row.pixels, std::max(whole.worstLevels, row.worstLevels),
                 hullOf(whole.bounds, row.bounds)};
    if (whole.pixels == 0) result.changed = {};
    whole.tolerated = whole.pixels <= tolerance.pixels || 100 * static_cast<double>(whole.pixels) <=
                                                              tolerance.percent * static_cast<double>(width * height);
    return result;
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

template <class Picture>
std::string drawDifference(const Picture& picture, const Comparison& comparison, const Tolerance& tolerance) {
    const size_t width = picture.width();
    formats::IndexedImage image{picture.width(), picture.height(), differencePalette(),
                                std::vector<uint8_t>(width * picture.height())};
    const auto greyOf = [](Rgba8 p) { return (p.r + 2 * p.g + p.b) / (4 * 256 / kGreys); };
    const auto marked = [](uint8_t index, uint8_t levels) {
        return levels == 0 ? index : levels <= kMostSlightLevels ? kSlight : kStrong;
    };
    inHalves(0, picture.height(), width, [&](int first, int end) {
        std::vector<Rgba8> room;
        for (int y = first; y < end; ++y) {
            const std::span row(&image.indices[y * width], width);
            const Rgba8* pixels = pixelsOf(picture, 0, y, picture.width(), room);
            std::transform(pixels, pixels + width, row.begin(), greyOf);
            fillMasks(tolerance.masks, 0, y, row, kMasked);
            if (!comparison.changed.empty())
                std::transform(row.begin(), row.end(), &comparison.changed[y * width], row.begin(), marked);
        }
    });
    return formats::encodePng(image);
}

}  // namespace

std::string Difference::toString() const {
    return fmt::format("{} {}, by up to {}, in {}x{} at {},{}", counted(pixels, "pixel"),
                       pixels == 1 ? "differs" : "differ", counted(worstLevels, "level"), bounds.width, bounds.height,
                       bounds.x, bounds.y);
}

Comparison compare(const Bitmap& expected, const Bitmap& actual, const Tolerance& tolerance) {
    return comparePictures(expected, actual, tolerance);
}

Comparison compare(const PngRows& expected, const PngRows& actual, const Tolerance& tolerance) {
    return comparePictures(expected, actual, tolerance);
}

std::string differencePng(const Bitmap& picture, const Comparison& comparison, const Tolerance& tolerance) {
    return drawDifference(picture, comparison, tolerance);
}

std::string differencePng(const PngRows& picture, const Comparison& comparison, const Tolerance& tolerance) {
    return drawDifference(picture, comparison, tolerance);
}

}  // namespace dailies::golden
