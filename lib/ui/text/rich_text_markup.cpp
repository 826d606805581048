// RichText: from XML to elements.
#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <pugixml.hpp>

#include "dailies/base/internal/text.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/ui/text/rich_text.h"

namespace cocos2d::ui {
namespace {

struct Markup {
    dailies::widgets::RunStyle style;
    Color3B color = Color3B::WHITE;
};

constexpr const char* kMarkupSource = "RichText's XML";

[[noreturn]] void failMarkup(const std::string& cause) { throw dailies::InputError({kMarkupSource}, cause); }

/// "#RGB" or "#RRGGBB"; digits for an alpha are ignored.
Color3B parseHexColor(std::string_view text) {
    const size_t digits = text.size() == 4 ? 1 : 2;
    const auto fail = [text] { failMarkup(fmt::format("{} is not a colour such as #ff8000", dailies::quote(text))); };
    if (!text.starts_with('#') || text.size() < 1 + 3 * digits) fail();
    const auto channel = [&](size_t index) {
        const char* start = text.data() + 1 + index * digits;
        unsigned value = 0;
        if (std::from_chars(start, start + digits, value, 16).ptr != start + digits) fail();
        return static_cast<GLubyte>(digits == 1 ? value * 0x11 : value);
    };
    return {channel(0), channel(1), channel(2)};
}

/// A unit such as "px" is ignored, as in the engine.
template <class Number>
Number numberOf(pugi::xml_node tag, const char* name, Number otherwise) {
    const pugi::xml_attribute attribute = tag.attribute(name);
    if (attribute.empty()) return otherwise;
    std::string_view rest = attribute.value();
    const std::optional<Number> number = dailies::takeNumber<Number>(rest);
    if (!number || !std::isfinite(*number) || rest.ends_with('%'))
        failMarkup(fmt::format("the {} of <{}> is {}, not a plain number", name, tag.name(),
                               dailies::quote(attribute.value())));
    return *number;
}

/// The flag that a tag switches on, or 0.
uint32_t flagOf(std::string_view tag) {
    using Flags = RichElementText;
    constexpr std::pair<std::string_view, uint32_t> kFlagTags[] = {
        {"b", Flags::BOLD_FLAG},        {"i", Flags::ITALICS_FLAG},
        {"u", Flags::UNDERLINE_FLAG},   {"del", Flags::STRIKETHROUGH_FLAG},
        {"a", Flags::URL_FLAG},         {"outline", Flags::OUTLINE_FLAG},
        {"shadow", Flags::SHADOW_FLAG}, {"glow", Flags::GLOW_FLAG}};
    for (const auto& [name, flag] : kFlagTags)
        if (name == tag) return flag;
    return 0;
}

Markup styledBy(pugi::xml_node tag, Markup markup) {
    const std::string_view name = tag.name();
    dailies::widgets::RunStyle& style = markup.style;
    const auto takeColor = [tag](Color3B& color) {
        if (const auto attribute = tag.attribute("color")) color = parseHexColor(attribute.value());
    };

    const uint32_t flag = flagOf(name);
    style.flags |= flag;

    if (name == "font") {
        if (const auto face = tag.attribute("face")) style.font = face.value();
        style.size = numberOf(tag, "size", style.size);
        takeColor(markup.color);
    } else if (name == "small" || name == "big") {
        style.size *= name == "big" ? 1.25f : 0.8f;
    } else if (name == "a") {
        style.url = tag.attribute("href").value();
    } else if (name == "outline") {
        takeColor(style.outlineColor);
        style.outlineSize = numberOf(tag, "size", 1);
    } else if (name == "shadow") {
        takeColor(style.shadowColor);
        style.shadowOffset = Size(numberOf(tag, "offsetWidth", 2.0f), numberOf(tag, "offsetHeight", -2.0f));
    } else if (name == "glow") {
        takeColor(style.glowColor);
    } else if (flag == 0) {
        failMarkup(fmt::format("there is no tag {}", dailies::quote(name)));
    }
    return markup;
}

Markup defaultMarkup(const ValueMap& defaults) {
    Markup markup;
    if (const auto face = defaults.find(RichText::KEY_FONT_FACE); face != defaults.end())
        markup.style.font = face->second.asString();
    if (const auto size = defaults.find(RichText::KEY_FONT_SIZE); size != defaults.end())
        markup.style.size = size->second.asFloat();
    if (const auto color = defaults.find(RichText::KEY_FONT_COLOR_STRING); color != defaults.end())
        markup.color = parseHexColor(color->second.asString());
    return markup;
}

RichElementImage* imageOf(pugi::xml_node tag, const Markup& markup) {
    const std::string source = tag.attribute("src").value();
    if (source.empty()) failMarkup("an <img> has no src");
    const TextureResType type = numberOf(tag, "type", 0) == 0 ? TextureResType::LOCAL : TextureResType::PLIST;
    auto* image = RichElementImage::create(0, Color3B::WHITE, 255, source, markup.style.url, type);
    image->setWidth(numberOf(tag, "width", -1));
    image->setHeight(numberOf(tag, "height", -1));
    return image;
}

void collectElements(pugi::xml_node parent, const Markup& markup, int depth, Vector<RichElement*>& elements) {
    if (depth > dailies::limits::kNesting)
        failMarkup(fmt::format("tags are nested more than {} deep", dailies::limits::kNesting));
    for (const pugi::xml_node node : parent) {
        if (elements.size() >= dailies::widgets::kMostRichPieces)
            failMarkup(fmt::format("there are more than {} elements", dailies::widgets::kMostRichPieces));
        const std::string_view name = node.name();
        if (node.type() != pugi::node_element) {
            elements.pushBack(dailies::newRef<RichElementText>(0, markup.color, 255, node.value(), markup.style));
        } else if (name == "br") {
            elements.pushBack(RichElementNewLine::create(0, Color3B::WHITE, 255));
        } else if (name == "img") {
            elements.pushBack(imageOf(node, markup));
        } else {
            collectElements(node, styledBy(node, markup), depth + 1, elements);
        }
    }
}

Vector<RichElement*> parseMarkup(const std::string& xml, const ValueMap& defaults) {
    pugi::xml_document document;
    constexpr unsigned kOptions = pugi::parse_default | pugi::parse_fragment | pugi::parse_ws_pcdata;
    if (const auto result = document.load_string(xml.c_str(), kOptions); !result)
        throw dailies::InputError(dailies::locate(kMarkupSource, xml, result.offset), result.description());
    Vector<RichElement*> elements;
    collectElements(document, defaultMarkup(defaults), 0, elements);
    return elements;
}

}  // namespace

RichText* RichText::createWithXML(const std::string& xml, const ValueMap& defaults,
                                  const OpenUrlHandler& handleOpenUrl) {
    auto* text = new RichText();
    return dailies::autoreleasedIf(text->initWithXML(xml, defaults, handleOpenUrl), text);
}

bool RichText::initWithXML(const std::string& xml, const ValueMap& defaults, const OpenUrlHandler& handleOpenUrl) {
    _handleOpenUrl = handleOpenUrl;
    _formatTextDirty = true;
    return init() && dailies::attempt([&] { _richElements.pushBack(parseMarkup(xml, defaults)); });
}

}  // namespace cocos2d::ui
