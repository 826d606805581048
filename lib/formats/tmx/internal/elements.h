// The readers of a map's parts.
#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <memory>

#include "dailies/formats/shared/xml.h"
#include "dailies/formats/tmx/map.h"

namespace dailies::formats::tmx {

/// From the name that a file gives another to that one's path.
using Locator = std::function<std::string(const std::string&)>;
Locator filesBeside(const std::string& file);

/// Takes XML, or else JSON that holds one `kind`: a map, tileset or template.
std::unique_ptr<XmlDocument> openDocument(std::string bytes, const std::string& file, const char* kind);

/// The position among `choices` of the attribute's value; the first is the default.
size_t readChoice(XmlElement element, const char* attribute, std::initializer_list<std::string_view> choices);

/// Fails outside the range. Early versions of Tiled wrote some whole numbers with decimals.
int readWhole(XmlElement element, const char* attribute, int lowest, int highest, std::optional<int> fallback = {});

/// "#AARRGGBB" or "#RRGGBB", with or without the sign.
std::optional<raster::Rgba8> readColor(XmlElement element, const char* attribute);

/// Adds those of `owner`, in place of any with the same names.
void readProperties(XmlElement owner, Properties& properties);

std::optional<Image> readImage(XmlElement owner, const Locator& locate);

/// All but the first gid.
Tileset readTileset(XmlElement element, const Locator& locate);

TileLayer readTileLayer(XmlElement element, bool infinite);

/// Sets whatever `element` states and leaves the rest, so that it can override a template.
void readObject(XmlElement element, Object& object);

/// The most cells along one side of a map, and the farthest that a chunk may lie from the origin.
inline constexpr int kMaxCells = 1 << 20;

}  // namespace dailies::formats::tmx
