#include "dailies/formats/image/row_difference.h"

#include <cstring>

namespace dailies::formats {

std::pair<int, int> differingColumns(const void* a, const void* b, int width, size_t pixelSize) {
    const auto areEqual = [&](int first, int count) {
        return std::memcmp(static_cast<const char*>(a) + first * pixelSize,
                           static_cast<const char*>(b) + first * pixelSize, count * pixelSize) == 0;
    };
    if (areEqual(0, width)) return {0, 0};
    int first = 0, end = width;
    // Long steps come first, because each call of memcmp costs as much as comparing dozens of pixels.
    for (const int step : {128, 16, 4, 1}) {
        while (end - first > step && areEqual(first, step)) first += step;
        while (end - first > step && areEqual(end - step, step)) end -= step;
    }
    return {first, end - first};
}

}  // namespace dailies::formats
