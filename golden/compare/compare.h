// How far one picture is from another.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/formats/image/png.h"
#include "dailies/raster/bitmap.h"

namespace dailies::golden {

/// What a comparison overlooks. By default, nothing.
struct Tolerance {
    int levels = 0;      ///< A pixel counts as changed only if a channel differs by more than this, of 255.
    int64_t pixels = 0;  ///< This many pixels may change.
    double percent = 0;  ///< This percentage of the pixels may change, if that is more than `pixels`.
    std::vector<raster::PixelRect> masks;  ///< Not compared at all. From the top left.
};

struct Difference {
    int64_t pixels = 0;        ///< Those that count as changed.
    int worstLevels = 0;       ///< The largest difference in any channel outside the masks, tolerated or not.
    raster::PixelRect bounds;  ///< Encloses the changed pixels. From the top left.
    bool tolerated = true;

    /// "1,840 pixels differ, by up to 255 levels, in 40x46 at 10,20"
    std::string toString() const;
};

struct Comparison {
    Difference difference;
    /// For each pixel of `actual`, top row first, how far it changed, or 0 if that does not count.
    /// Empty if none does.
    std::vector<uint8_t> changed;
};

/// Compares all four channels of two pictures. If their sizes differ, it compares the area that they share when
/// their top left corners meet.
Comparison compare(const raster::Bitmap& expected, const raster::Bitmap& actual, const Tolerance& tolerance = {});
Comparison compare(const formats::PngRows& expected, const formats::PngRows& actual, const Tolerance& tolerance = {});

template <class Picture>
bool sameSize(const Picture& a, const Picture& b) {
    return a.width() == b.width() && a.height() == b.height();
}

/// A PNG of `picture` in pale grey, with masks in blue and changed pixels from orange (slight) to red.
std::string differencePng(const raster::Bitmap& picture, const Comparison& comparison, const Tolerance& tolerance);
std::string differencePng(const formats::PngRows& picture, const Comparison& comparison, const Tolerance& tolerance);

}  // namespace dailies::golden
