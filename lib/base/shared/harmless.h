// Notices of things whose absence cannot show. They are printed, but keep no frame from becoming a golden.
#pragma once

#include <string>
#include <string_view>

namespace dailies {

/// A notice is known by its text wherever it travels, so this ending marks such a one.
inline constexpr std::string_view kHarmlessEnding = ", which changes nothing in the picture";

inline std::string asHarmless(std::string cause) { return cause.append(kHarmlessEnding); }
inline bool isHarmless(std::string_view cause) { return cause.ends_with(kHarmlessEnding); }

}  // namespace dailies
