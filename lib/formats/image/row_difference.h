// Where two rows of pixels differ.
#pragma once

#include <cstddef>
#include <utility>

namespace dailies::formats {

/// The first column and the count of the shortest run that holds every difference between two rows of `width` pixels,
/// each of `pixelSize` bytes. The count is zero if the rows are equal.
std::pair<int, int> differingColumns(const void* a, const void* b, int width, size_t pixelSize);

}  // namespace dailies::formats
