// Compares two pictures, and names the first pixel that differs.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "dailies/raster/bitmap.h"
#include "raster/drawing.h"

namespace dailies::raster::tests {

inline testing::AssertionResult isSamePicture(const Bitmap& actual, const Bitmap& expected) {
    if (actual.width() != expected.width() || actual.height() != expected.height())
        return testing::AssertionFailure() << "the sizes differ";
    if (std::memcmp(actual.data(), expected.data(), actual.pixelCount() * sizeof(Rgba8)) == 0)
        return testing::AssertionSuccess();
    const auto [ours, theirs] = std::mismatch(actual.data(), actual.data() + actual.pixelCount(), expected.data());
    const auto index = ours - actual.data();
    return testing::AssertionFailure() << "pixel " << index % actual.width() << ", " << index / actual.width() << " is "
                                       << testing::PrintToString(*ours) << ", not " << testing::PrintToString(*theirs);
}

}  // namespace dailies::raster::tests
