// Products of bytes in one rounding multiplication.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace dailies::raster {

/// For each byte b, a fraction f of 2^15 such that `(a * f + 2^14) >> 15` is `a * b / 255`, rounded to nearest, for
/// every byte a. Each a sets a least f, and the greatest of those suits them all.
inline constexpr std::array<int16_t, 256> kExactFractions = [] {
    std::array<int16_t, 256> fractions{};
    for (int b = 0; b < 256; ++b) {
        int least = 0;
        for (int a = 1; a < 256; ++a) least = std::max(least, (((a * b + 127) / 255 << 15) - (1 << 14) + a - 1) / a);
        fractions[b] = static_cast<int16_t>(least);
    }
    return fractions;
}();

}  // namespace dailies::raster
