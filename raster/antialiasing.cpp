#include "dailies/raster/antialiasing.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace dailies::raster {
namespace {

/// The samples are the points (i, i * stride) of a lattice modulo `count + 1`, without its origin. This gives the
/// stride that keeps them furthest apart. Four samples thus form the usual rotated grid.
int latticeStride(int count) {
    const int modulus = count + 1;
    const auto squaredGap = [&](int steps) {
        const int gap = std::min(steps % modulus, modulus - steps % modulus);
        return gap * gap;
    };
    int best = 1, widest = 0;
    for (int stride = 1; stride <= count; ++stride) {
        if (std::gcd(stride, modulus) != 1) continue;
        int nearest = modulus * modulus;
        for (int i = 1; i <= count; ++i) nearest = std::min(nearest, squaredGap(i) + squaredGap(i * stride));
        if (nearest > widest) best = stride;
        widest = std::max(widest, nearest);
    }
    return best;
}

}  // namespace

std::vector<SampleOffset> samplePattern(int count) {
    if (count < 1 || count > kMaxSamples)
        throw std::invalid_argument(fmt::format("a pixel has from 1 to {} samples, not {}", kMaxSamples, count));
    const auto middleOf = [&](int cell) { return static_cast<int8_t>((2 * cell + 1 - count) * 128 / count); };
    const int stride = latticeStride(count);
    std::vector<SampleOffset> pattern(count);
    for (int i = 0; i < count; ++i) pattern[i] = {middleOf(i), middleOf((i + 1) * stride % (count + 1) - 1)};
    return pattern;
}

DrawList listAtSample(DrawList list, int index, int count) {
    if (count != 1) list.samples = {samplePattern(count).at(index)};
    return list;
}

StageTimes drawAntialiased(Rasterizer& rasterizer, const DrawList& list, int samples, Bitmap& picture) {
    if (samples == 1) return rasterizer.draw(list, picture);
    DrawList sampled = list;
    sampled.samples = samplePattern(samples);
    return rasterizer.draw(sampled, picture);
}

}  // namespace dailies::raster
