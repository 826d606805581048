// How users' text is spelled in traces and findings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dailies/render/frame.h"

namespace dailies::golden {

/// Writes control characters, bytes that are not UTF-8, `%`, `"` and `\` as `%XX`.
std::string escapeText(std::string_view text);

/// A name as one segment of a path: `/` and `[` are escaped too.
std::string escapeSegment(std::string_view name);

std::string unescape(std::string_view text);

/// "hud/Sprite[2]" gives "Sprite[2]".
std::string_view lastSegment(std::string_view path);

/// "hud/Sprite[2]" gives "Sprite".
std::string_view stemOf(std::string_view path);

/// The path of the `ordinal`th child with this stem, counted from 1.
std::string childPath(std::string_view parent, std::string_view stem, uint32_t ordinal = 1);

std::string_view nameOf(Queue queue);

/// "1 pixel", "1,840 pixels".
std::string pixelsText(int64_t count);

}  // namespace dailies::golden
