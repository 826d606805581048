// How users' text is spelled in traces and findings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/render/frame.h"

namespace dailies::golden {

/// Writes control characters, `%`, `"` and `\` as `%XX`.
std::string escapeName(std::string_view name);

/// A name as one segment of a path: `/` and `[` are escaped too.
std::string escapeSegment(std::string_view name);

std::string unescape(std::string_view name);

/// Any text as a property's value: printable, shortened if long, and in quotes unless it is one word.
std::string valueText(std::string_view text);

/// Eight hexadecimal digits.
std::string hashText(uint64_t hash);

/// "10,20+32x16"
std::string boxText(const raster::PixelRect& box);

/// "hud/Sprite[2]" gives "Sprite[2]".
std::string_view lastSegment(std::string_view path);

/// "hud/Sprite[2]" gives "Sprite".
std::string_view stemOf(std::string_view path);

/// The path of the `ordinal`th child with this stem, counted from 1.
std::string childPath(std::string_view parent, std::string_view stem, uint32_t ordinal = 1);

/// 2 for "hud/Sprite[2]", and 1 for a path without a number.
uint32_t ordinalOf(std::string_view path);

/// "a[2]/b[3]" gives "a/b", which is how an event names its subject.
std::string withoutOrdinals(std::string_view path);

/// "row2/card13" gives "row*/card*".
std::string withStarsForNumbers(std::string_view path);

/// "a/b/c" gives "a/b/c", "a/b" and "a".
std::vector<std::string_view> pathsUpFrom(std::string_view path);

/// Whether `path` ends in the whole segments `tail`.
bool endsInSegments(std::string_view path, std::string_view tail);

std::string_view nameOf(Queue queue);
std::optional<Queue> queueNamed(std::string_view name);

}  // namespace dailies::golden
