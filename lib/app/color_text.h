// Colours as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dailies/raster/bitmap.h"

namespace dailies::app {

/// What a message says that `parseColor` takes.
inline constexpr std::string_view kColorForms = R"("#rrggbb", "#rrggbbaa", "#rgb" or a name such as "white")";

/// The names are "transparent" and CSS's basic ones. Letter case does not matter, and the # may be left out.
std::optional<raster::Rgba8> parseColor(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" unless it is opaque.
std::string colorText(raster::Rgba8 color);

}  // namespace dailies::app
