// Which Liberation font stands in for a system font. The machine's font configuration plays no part.
#pragma once

#include <string>
#include <string_view>

namespace dailies::formats {

/// The full path of the file for a name such as "Arial", "Courier New Bold" or "Helvetica-Oblique".
/// Letter case, spaces and punctuation are ignored, and an unknown family is Liberation Sans.
std::string systemFontFile(std::string_view name);

}  // namespace dailies::formats
