// The filters are those of section 9 of the PNG specification (w3.org/TR/png).
#include "dailies/formats/image/internal/png_rows.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace dailies::formats {
namespace {

enum class RowFilter : uint8_t { None, Sub, Up, Average, Paeth };

// Each pixel depends on the one to its left, so a vector holds only the channels of one. The compiler's own vectors
// become SSE2 or NEON, which every processor has. The upper halves are not used.
using PixelBytes = uint8_t __attribute__((vector_size(16)));
using PixelWords = uint32_t __attribute__((vector_size(16)));
using Samples = int16_t __attribute__((vector_size(16)));

/// Reads four bytes, even for a pixel of three.
Samples loadSamples(const uint8_t* pixel) {
    uint32_t word = 0;
    std::memcpy(&word, pixel, sizeof(word));
    return std::bit_cast<Samples>(__builtin_shufflevector(std::bit_cast<PixelBytes>(PixelWords{word}), PixelBytes{}, 0,
                                                          16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}

template <size_t kChannels>
void storeSamples(Samples samples, uint8_t* pixel) {
    // Red and blue stay in their words, and green and alpha move in beside them.
    const auto words = std::bit_cast<PixelWords>(samples);
    const auto pairs = std::bit_cast<Samples>(words | words >> 8);
    const uint32_t word = std::bit_cast<PixelWords>(__builtin_shufflevector(pairs, pairs, 0, 2, 2, 2, 4, 5, 6, 7))[0];
    std::memcpy(pixel, &word, kChannels);
}

Samples least(Samples a, Samples b) { return a < b ? a : b; }
Samples greatest(Samples a, Samples b) { return a > b ? a : b; }

/// Whichever of the three is nearest to `left + up - corner`, with ties going to the first.
Samples paethOf(Samples left, Samples up, Samples corner) {
    const auto magnitude = [](Samples value) { return greatest(value, -value); };
    const Samples toLeft = magnitude(up - corner), toUp = magnitude(left - corner);
    const Samples toCorner = magnitude(left + (up - corner - corner));
    return toLeft > least(toUp, toCorner) ? (toUp > toCorner ? corner : up) : left;
}

template <size_t kChannels, class Predict>
void addPredictions(uint8_t* row, const uint8_t* above, size_t width, const Predict& predict) {
    Samples left{};
    for (size_t i = 0; i < width * kChannels; i += kChannels) {
        left = (loadSamples(row + i) + predict(left, loadSamples(above + i))) & 255;
        storeSamples<kChannels>(left, row + i);
    }
}

/// Paeth's filter is slow, because each pixel waits for the last. But where the pixel to the left equals the one above
/// that, it predicts the pixel above, and so a run of zeros repeats the row above. Drawn pictures have many such runs.
template <size_t kChannels>
void undoPaeth(uint8_t* row, const uint8_t* above, size_t width) {
    constexpr size_t kRunBytes = 48;
    constexpr uint8_t kZeros[kRunBytes] = {};
    Samples left{}, corner{};
    for (size_t i = 0, size = width * kChannels; i < size;) {
        const size_t end = std::min(i + kRunBytes, size);
        if (i > 0 && end - i == kRunBytes && std::memcmp(row + i, kZeros, kRunBytes) == 0 &&
            std::memcmp(row + i - kChannels, above + i - kChannels, kChannels) == 0) {
            std::memcpy(row + i, above + i, kRunBytes);
            left = corner = loadSamples(above + end - kChannels);
            i = end;
        }
        for (; i < end; i += kChannels) {
            const Samples up = loadSamples(above + i);
            left = (loadSamples(row + i) + paethOf(left, up, corner)) & 255;
            corner = up;
            storeSamples<kChannels>(left, row + i);
        }
    }
}

template <size_t kChannels>
bool unfilterPixels(uint8_t* __restrict row, const uint8_t* __restrict above, size_t width, RowFilter filter) {
    switch (filter) {
        case RowFilter::None: return true;
        case RowFilter::Sub:
            addPredictions<kChannels>(row, above, width, [](Samples left, Samples) { return left; });
            return true;
        case RowFilter::Up:
            for (size_t i = 0; i < width * kChannels; ++i) row[i] += above[i];
            return true;
        case RowFilter::Average:
            addPredictions<kChannels>(row, above, width, [](Samples left, Samples up) { return (left + up) >> 1; });
            return true;
        case RowFilter::Paeth: undoPaeth<kChannels>(row, above, width); return true;
    }
    return false;
}

}  // namespace

bool unfilterRow(uint8_t* row, const uint8_t* above, size_t width, size_t channels) {
    const auto filter = static_cast<RowFilter>(row[-1]);
    return channels == 3 ? unfilterPixels<3>(row, above, width, filter) : unfilterPixels<4>(row, above, width, filter);
}

void filterRow(const raster::Rgba8* pixels, const raster::Rgba8* above, size_t width, size_t channels, uint8_t* row) {
    *row++ = static_cast<uint8_t>(RowFilter::Up);
    const auto filter = [&](size_t x, size_t count) {
        PixelBytes own{}, upper{};
        std::memcpy(&own, pixels + x, count * sizeof(raster::Rgba8));
        std::memcpy(&upper, above + x, count * sizeof(raster::Rgba8));
        const auto differences = std::bit_cast<PixelWords>(own - upper);
        // Each pixel is stored whole. With three channels, the next one overwrites its alpha.
        for (size_t i = 0; i < count; ++i) {
            const uint32_t word = differences[i];
            std::memcpy(row + (x + i) * channels, &word, sizeof(word));
        }
    };
    constexpr size_t kAtOnce = sizeof(PixelBytes) / sizeof(raster::Rgba8);
    size_t x = 0;
    for (; x + kAtOnce <= width; x += kAtOnce) filter(x, kAtOnce);
    for (; x < width; ++x) filter(x, 1);
}

int deflateLevelFor(std::span<const uint8_t> rows) {
    constexpr size_t kStride = 1021;  // A prime, so that the samples fall on all channels and columns.
    size_t zeros = 0;
    for (size_t i = 0; i < rows.size(); i += kStride) zeros += rows[i] == 0;
    // The first level is the quickest on noise, but the second is twice as quick on runs of zeros.
    return 3 * zeros > 2 * (rows.size() / kStride) ? 2 : 1;
}

void widenRgb(const uint8_t* rgb, size_t count, raster::Rgba8* pixels) {
    constexpr auto kFullAlpha = std::bit_cast<uint32_t>(raster::Rgba8{0, 0, 0, 255});
    if (count == 0) return;
    // Each pixel but the last is read along with the next one's red, which full alpha then replaces.
    const uint8_t* last = rgb + 3 * --count;
    pixels[count] = {last[0], last[1], last[2], 255};
    for (size_t i = 0; i < count; ++i) {
        uint32_t word = 0;
        std::memcpy(&word, rgb + 3 * i, sizeof(word));
        word |= kFullAlpha;
        std::memcpy(static_cast<void*>(pixels + i), &word, sizeof(word));
    }
}

void narrowToRgb(const raster::Rgba8* pixels, size_t count, uint8_t* rgb) {
    // Each pixel is copied whole, and the next overwrites its alpha.
    for (size_t i = 0; i < count; ++i) std::memcpy(rgb + 3 * i, pixels + i, sizeof(raster::Rgba8));
}

}  // namespace dailies::formats
