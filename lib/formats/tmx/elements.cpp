#include "dailies/formats/tmx/internal/elements.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "dailies/base/shared/files.h"
#include "dailies/formats/compression.h"

namespace dailies::formats::tmx {
namespace {

using cocos2d::Vec2;

std::optional<Vec2> readObjectAnchor(XmlElement tileset) {
    const size_t choice = readChoice(tileset, "objectalignment",
                                     {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                      "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return std::nullopt;
    const auto [row, column] = std::div(static_cast<int>(choice) - 1, 3);
    return Vec2(static_cast<float>(column) / 2, static_cast<float>(row) / 2);
}

Tile readTile(XmlElement element, const Locator& locate) {
    const auto side = [&](const char* name) { return readWhole(element, name, 0, limits::kImageSide, 0); };
    Tile tile{.image = readImage(element, locate), .part = {side("x"), side("y"), side("width"), side("height")}};
    for (const XmlElement frame : element.child("animation").children("frame"))
        tile.animation.push_back({frame.get<uint32_t>("tileid"), frame.get<uint32_t>("duration")});
    readProperties(element, tile.properties);
    return tile;
}

std::vector<Vec2> readPoints(XmlElement element) {
    const std::string text = element.get("points", "");
    std::vector<Vec2> points;
    for (const std::string_view pair : words(text)) {
        const auto fields = split(pair, ',');
        const auto x = parseNumber<float>(fields.front()), y = parseNumber<float>(fields.back());
        if (fields.size() != 2 || !x || !y)
            element.fail(fmt::format("the point {} is not two numbers with a comma between", quote(pair)));
        points.emplace_back(*x, *y);
    }
    return points;
}

Text readText(XmlElement element) {
    constexpr size_t kJustify = 3;
    const size_t horizontal = readChoice(element, "halign", {"left", "center", "right", "justify"});
    return {.text = element.text(),
            .fontFamily = element.get("fontfamily", "sans-serif"),
            .pixelSize = readWhole(element, "pixelsize", 1, limits::kImageSide, 16),
            .color = readColor(element, "color").value_or(Text().color),
            .wrap = element.get("wrap", false),
            .bold = element.get("bold", false),
            .italic = element.get("italic", false),
            .underline = element.get("underline", false),
            .strikeout = element.get("strikeout", false),
            .horizontal = static_cast<Text::Alignment>(horizontal == kJustify ? 0 : horizontal),
            .vertical = static_cast<Text::Alignment>(readChoice(element, "valign", {"top", "center", "bottom"}))};
}

}  // namespace

Locator filesBeside(const std::string& file) {
    return [file](const std::string& name) {
        return findBeside(file, name).value_or(std::filesystem::path(file).parent_path() / name).string();
    };
}

size_t readChoice(XmlElement element, const char* attribute, std::initializer_list<std::string_view> choices) {
    const std::string value = element.get(attribute, "");
    if (value.empty()) return 0;
    const auto* choice = std::ranges::find(choices, value);
    if (choice == choices.end())
        element.fail(fmt::format("{} is {}, not one of {}", attribute, quote(value), fmt::join(choices, ", ")));
    return choice - choices.begin();
}

int readWhole(XmlElement element, const char* attribute, int lowest, int highest, std::optional<int> fallback) {
    if (fallback && !element.has(attribute)) return *fallback;
    const auto value = element.get<double>(attribute);
    if (value < lowest || value > highest)
        element.fail(fmt::format("{} is {}, outside {} to {}", attribute, value, lowest, highest));
    return static_cast<int>(value);
}

std::optional<raster::Rgba8> readColor(XmlElement element, const char* attribute) {
    const std::string text = element.get(attribute, "");
    if (text.empty()) return std::nullopt;
    const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
    uint32_t value = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
    if (end != digits.data() + digits.size() || (digits.size() != 6 && digits.size() != 8))
        element.fail(fmt::format("{} is {}, not a colour such as #rrggbb or #aarrggbb", attribute, quote(text)));
    const auto byte = [&](int shift) { return static_cast<uint8_t>(value >> shift); };
    return raster::Rgba8{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : uint8_t{255}};
}

void readProperties(XmlElement owner, Properties& properties) {
    for (const XmlElement list : owner.children("properties")) {
        for (const XmlElement property : list.children("property"))
            properties[property.get("name", "")] =
                property.has("value") ? property.get<std::string>("value") : property.text();
    }
}

std::optional<Image> readImage(XmlElement owner, const Locator& locate) {
    const XmlElement element = owner.child("image");
    Image image{.source = element.get("source", "")};
    if (const XmlElement data = element.child("data"))
        image.bytes = decodeBase64(data.text(), data.location());
    else if (!image.source.empty())
        image.path = locate(image.source);
    else
        return std::nullopt;
    image.width = element.get("width", 0);
    image.height = element.get("height", 0);
    image.colorKey = readColor(element, "trans");
    image.location = element.location();
    return image;
}

Tileset readTileset(XmlElement element, const Locator& locate) {
    Tileset tileset{.name = element.get("name", ""), .image = readImage(element, locate)};
    const int smallest = tileset.image ? 1 : 0;
    tileset.tileWidth = readWhole(element, "tilewidth", smallest, limits::kImageSide);
    tileset.tileHeight = readWhole(element, "tileheight", smallest, limits::kImageSide);
    tileset.spacing = readWhole(element, "spacing", 0, limits::kImageSide, 0);
    tileset.margin = readWhole(element, "margin", 0, limits::kImageSide, 0);
    const auto offset = [&](const char* axis) {
        return static_cast<float>(
            readWhole(element.child("tileoffset"), axis, -limits::kImageSide, limits::kImageSide, 0));
    };
    tileset.offset = {offset("x"), offset("y")};
    tileset.objectAnchor = readObjectAnchor(element);
    tileset.fitsGrid = readChoice(element, "tilerendersize", {"tile", "grid"}) == 1;
    tileset.keepsAspect = readChoice(element, "fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    for (const XmlElement tile : element.children("tile"))
        tileset.tiles[tile.get<uint32_t>("id")] = readTile(tile, locate);
    return tileset;
}

void readObject(XmlElement element, Object& object) {
    object.id = element.find<uint32_t>("id");
    object.name = element.get("name", object.name);
    object.type = element.get("type", element.get("class", object.type));
    object.position = {element.get("x", 0.0F), element.get("y", 0.0F)};
    object.size = {element.get("width", object.size.x), element.get("height", object.size.y)};
    object.rotation = element.get("rotation", object.rotation);
    object.opacity = std::clamp(element.get("opacity", object.opacity), 0.0F, 1.0F);
    object.visible = element.get("visible", object.visible);
    object.gid = element.get("gid", object.gid);
    readProperties(element, object.properties);

    using Shape = Object::Shape;
    if (object.gid != 0) object.shape = Shape::Tile;
    for (const XmlElement child : element.children()) {
        if (child.name() == "ellipse") object.shape = Shape::Ellipse;
        if (child.name() == "capsule") object.shape = Shape::Capsule;
        if (child.name() == "point") object.shape = Shape::Point;
        if (child.name() == "polygon" || child.name() == "polyline") {
            object.shape = child.name() == "polygon" ? Shape::Polygon : Shape::Polyline;
            object.points = readPoints(child);
        }
        if (child.name() == "text") {
            object.shape = Shape::Text;
            object.text = readText(child);
        }
    }
}

}  // namespace dailies::formats::tmx
