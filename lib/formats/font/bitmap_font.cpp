#include "dailies/formats/font/bitmap_font.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/shared/xml.h"

namespace dailies::formats {
namespace {

constexpr int kMaxFontPages = 256;
constexpr int kMaxFontLength = 65535;  // What the binary form can hold.
constexpr int kNoLineHeight = -1;

/// A line of the text form, or an element of the XML form.
struct FontRecord {
    Location location;
    std::string_view tag;
    std::vector<std::pair<std::string_view, std::string_view>> fields;

    std::optional<std::string_view> find(std::string_view key) const {
        const auto field = std::ranges::find(fields, key, [](const auto& pair) { return pair.first; });
        return field == fields.end() ? std::nullopt : std::optional(field->second);
    }

    std::string_view text(std::string_view key) const {
        if (const auto value = find(key)) return *value;
        throw InputError(location, fmt::format(R"("{}" has no "{}")", tag, key));
    }

    /// Some exporters write fractions, which are cut off.
    int number(std::string_view key, int lowest = -kMaxFontLength, int highest = kMaxFontLength) const {
        const std::string_view digits = text(key);
        const std::optional<double> value = parseNumber<double>(digits);
        if (!value || *value < lowest || *value > highest)
            throw InputError(location,
                             fmt::format("{} is {}, not a number from {} to {}", key, quote(digits), lowest, highest));
        return static_cast<int>(*value);
    }

    int numberOrZero(std::string_view key) const { return find(key) ? number(key) : 0; }

    /// BMFont itself gives the id -1 to its picture of a missing character.
    char32_t character(std::string_view key) const { return static_cast<char32_t>(number(key, -1, 0x10FFFF)); }
};

void addRecord(BitmapFont& font, const FontRecord& record) {
    if (record.tag == "info") {
        font.size = std::abs(record.numberOrZero("size"));
    } else if (record.tag == "common") {
        font.lineHeight = record.number("lineHeight", 0);
    } else if (record.tag == "page") {
        const size_t id = record.number("id", 0, kMaxFontPages - 1);
        font.pages.resize(std::max(font.pages.size(), id + 1));
        font.pages[id] = record.text("file");
    } else if (record.tag == "char") {
        font.glyphs.push_back({record.character("id"), record.number("x"), record.number("y"),
                               record.number("width", 0), record.number("height", 0), record.number("xoffset"),
                               record.number("yoffset"), record.number("xadvance"), record.numberOrZero("page")});
    } else if (record.tag == "kerning") {
        font.kernings.push_back({record.character("first"), record.character("second"), record.number("amount")});
    }
}

/// Splits `tag key=value key="a value"`. Quotes have no escapes: letter=""" is common.
void splitRecord(std::string_view line, FontRecord& record) {
    constexpr std::string_view kBlanks = " \t";
    const auto skip = [&line](size_t count) { line.remove_prefix(std::min(count, line.size())); };
    const auto takeUntil = [&](std::string_view stops) {
        const std::string_view taken = line.substr(0, line.find_first_of(stops));
        skip(taken.size());
        return taken;
    };

    skip(line.find_first_not_of(kBlanks));
    record.tag = takeUntil(kBlanks);
    record.fields.clear();
    for (skip(line.find_first_not_of(kBlanks)); !line.empty(); skip(line.find_first_not_of(kBlanks))) {
        const std::string_view key = takeUntil("= \t");
        if (!line.starts_with('=')) continue;
        const bool quoted = line.starts_with("=\"");
        skip(quoted ? 2 : 1);
        record.fields.emplace_back(key, takeUntil(quoted ? "\"" : kBlanks));
        skip(1);
    }
}

BitmapFont parseTextFont(std::string_view text, const std::string& file) {
    BitmapFont font{.lineHeight = kNoLineHeight};
    FontRecord record{.location = {file}};
    for (const std::string_view line : lines(text)) {
        ++record.location.line;
        splitRecord(line, record);
        addRecord(font, record);
    }
    return font;
}

BitmapFont parseXmlFont(std::string_view text, const std::string& file) {
    const XmlDocument document(std::string(text), file);
    BitmapFont font{.lineHeight = kNoLineHeight};
    const auto add = [&](const XmlElement& element) {
        addRecord(font, {element.location(), element.name(), element.attributes()});
    };
    for (const XmlElement& section : document.root("font").children()) {
        add(section);
        for (const XmlElement& element : section.children()) add(element);
    }
    return font;
}

BitmapFont parseWrittenFont(std::string_view bytes, const std::string& file) {
    const std::string text = decodeText(std::string(bytes));
    return trim(text).starts_with('<') ? parseXmlFont(text, file) : parseTextFont(text, file);
}

void addBlock(BitmapFont& font, int type, BinaryCursor block) {
    enum { kInfo = 1, kCommon, kPages, kCharacters, kKernings };
    if (type == kInfo) font.size = std::abs(block.read<int16_t>());
    if (type == kCommon) font.lineHeight = block.read<uint16_t>();
    while (type == kPages && block.remaining() > 0) font.pages.push_back(block.readUntil('\0'));
    while (type == kCharacters && block.remaining() > 0) {
        font.glyphs.push_back({block.read<char32_t>(), block.read<uint16_t>(), block.read<uint16_t>(),
                               block.read<uint16_t>(), block.read<uint16_t>(), block.read<int16_t>(),
                               block.read<int16_t>(), block.read<int16_t>(), block.read<uint8_t>()});
        block.take(1);  // The channels.
    }
    while (type == kKernings && block.remaining() > 0)
        font.kernings.push_back({block.read<char32_t>(), block.read<char32_t>(), block.read<int16_t>()});
}

BitmapFont parseBinaryFont(std::string_view content, const std::string& file) {
    BinaryCursor bytes(content, file);
    bytes.take(3);
    if (const int version = bytes.read<uint8_t>(); version != 3)
        throw InputError({file}, fmt::format("binary BMFont version {} is not supported, only version 3", version));

    BitmapFont font{.isBinary = true, .lineHeight = kNoLineHeight};
    while (bytes.remaining() > 0) {
        const int type = bytes.read<uint8_t>();
        addBlock(font, type, {bytes.take(bytes.read<uint32_t>()), file});
    }
    return font;
}

void checkPages(const BitmapFont& font, const std::string& file) {
    if (font.pages.empty()) throw InputError({file}, "not a BMFont description: it names no page image");
    if (const auto unnamed = std::ranges::find(font.pages, ""); unnamed != font.pages.end())
        throw InputError({file}, fmt::format("page {} names no image", unnamed - font.pages.begin()));
    for (const auto& glyph : font.glyphs)
        if (glyph.page < 0 || glyph.page >= std::ssize(font.pages))
            throw InputError({file}, fmt::format("character {} is on page {}, but the last page is {}",
                                                 uint32_t{glyph.character}, glyph.page, font.pages.size() - 1));
}

}  // namespace

BitmapFont parseBitmapFont(std::string_view bytes, const std::string& file) {
    BitmapFont font = bytes.starts_with("BMF") ? parseBinaryFont(bytes, file) : parseWrittenFont(bytes, file);
    checkPages(font, file);
    if (font.lineHeight == kNoLineHeight && !font.glyphs.empty())
        throw InputError({file}, R"(there is no "common" record, which gives the height of a line)");
    font.lineHeight = std::max(font.lineHeight, 0);
    for (auto& page : font.pages) std::ranges::replace(page, '\\', '/');
    return font;
}

}  // namespace dailies::formats
