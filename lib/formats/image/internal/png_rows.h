// The rows of the usual kind of PNG: 8-bit RGB or RGBA, not interlaced.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "dailies/raster/bitmap.h"

namespace dailies::formats {

/// How many bytes after the end of a row `unfilterRow` may read, and `narrowToRgb` and `filterRow` may write.
inline constexpr size_t kRowOverrun = 1;

/// Undoes the filter that the byte before `row` names. `above` is the row before, already unfiltered, or else zeros.
/// `channels` is 3 or 4. Returns false if there is no such filter.
[[nodiscard]] bool unfilterRow(uint8_t* row, const uint8_t* above, size_t width, size_t channels);

/// Writes the number of the filter that takes the difference from the row above, and then those differences.
/// `channels` is 4, or 3 to leave alpha out.
void filterRow(const raster::Rgba8* pixels, const raster::Rgba8* above, size_t width, size_t channels, uint8_t* row);

/// The level at which libdeflate is quickest on these filtered rows.
int deflateLevelFor(std::span<const uint8_t> rows);

void widenRgb(const uint8_t* rgb, size_t count, raster::Rgba8* pixels);

void narrowToRgb(const raster::Rgba8* pixels, size_t count, uint8_t* rgb);

}  // namespace dailies::formats
