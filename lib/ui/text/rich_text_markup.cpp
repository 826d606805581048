// RichText: from XML to elements.
#include <fmt/format.h>

#include <charconv>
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

[[noreturn]] void failMarkup(const std::string& cause) { throw dailies::InputError({"RichText's XML"}, cause); }

/// "#RGB" or "#RRGGBB"; digits for an alpha are ignored.
Color3B parseHexColor(std::string_view text) {
    const size_t digits = text.size() == 4 ? 1 : 2;
    const auto channel = [&](size_t index) {
        const char* start = text.data() + 1 + index * digits;
        unsigned value = 0;
        if (!text.starts_with('#') || text.size() < 1 + 3 * digits ||
            std::from_chars(start, start + digits, value, 16).ptr != start + digits)
            failMarkup(fmt::format("{} is not a colour such as #ff8000", dailies::quote(text)));
        return static_cast<GLubyte>(digits == 1 ? value * 17 : value);
    };
    return {channel(0), channel(1), channel(2)};
}

template <class Number>
Number numberOf(pugi::xml_node tag, const char* name, Number otherwise) {
    const pugi::xml_attribute attribute = tag.attribute(name);
    return attribute.empty() ? otherwise : dailies::leadingNumber<Number>(attribute.value());
}

Markup styledBy(pugi::xml_node tag, Markup markup) {
    using Flags = RichElementText;
    const std::string_view name = tag.name();
    dailies::widgets::RunStyle& style = markup.style;
    const auto takeColor = [tag](Color3B& color) {
        if (const auto attribute = tag.attribute("color")) color = parseHexColor(attribute.value());
    };

    constexpr std::pair<std::string_view, uint32_t> kFlagTags[] = {
        {"b", Flags::BOLD_FLAG},        {"i", Flags::ITALICS_FLAG},
        {"u", Flags::UNDERLINE_FLAG},   {"del", Flags::STRIKETHROUGH_FLAG},
        {"a", Flags::URL_FLAG},         {"outline", Flags::OUTLINE_FLAG},
        {"shadow", Flags::SHADOW_FLAG}, {"glow", Flags::GLOW_FLAG}};
    const uint32_t flag = [&] {
        for (const auto& entry : kFlagTags)
            if (entry.first == name) return entry.second;
        return 0u;
    }();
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

void addContent(RichText& text, pugi::xml_node parent, const Markup& markup, int depth) {
    if (depth > dailies::limits::kNesting)
        failMarkup(fmt::format("tags are nested more than {} deep", dailies::limits::kNesting));
    for (const pugi::xml_node node : parent) {
        const std::string_view name = node.name();
        if (node.type() != pugi::node_element) {
            text.pushBackElement(dailies::newRef<RichElementText>(0, markup.color, 255, node.value(), markup.style));
        } else if (name == "br") {
            text.pushBackElement(RichElementNewLine::create(0, Color3B::WHITE, 255));
        } else if (name == "img") {
            auto* image =
                RichElementImage::create(0, Color3B::WHITE, 255, node.attribute("src").value(), markup.style.url);
            image->setWidth(numberOf(node, "width", -1));
            image->setHeight(numberOf(node, "height", -1));
            text.pushBackElement(image);
        } else {
            addContent(text, node, styledBy(node, markup), depth + 1);
        }
    }
}

}  // namespace

RichText* RichText::createWithXML(const std::string& xml, const ValueMap& defaults,
                                  const OpenUrlHandler& handleOpenUrl) {
    auto* text = new RichText();
    return dailies::autoreleasedIf(text->initWithXML(xml, defaults, handleOpenUrl), text);
}

bool RichText::initWithXML(const std::string& xml, const ValueMap& defaults, const OpenUrlHandler& handleOpenUrl) {
    _handleOpenUrl = handleOpenUrl;
    return init() && dailies::attempt([&] {
               Markup markup;
               if (defaults.contains(KEY_FONT_FACE)) markup.style.font = defaults.at(KEY_FONT_FACE).asString();
               if (defaults.contains(KEY_FONT_SIZE)) markup.style.size = defaults.at(KEY_FONT_SIZE).asFloat();
               if (defaults.contains(KEY_FONT_COLOR_STRING))
                   markup.color = parseHexColor(defaults.at(KEY_FONT_COLOR_STRING).asString());

               pugi::xml_document document;
               constexpr unsigned kOptions = pugi::parse_default | pugi::parse_fragment | pugi::parse_ws_pcdata;
               if (const auto result = document.load_string(xml.c_str(), kOptions); !result)
                   throw dailies::InputError(dailies::locate("RichText's XML", xml, result.offset),
                                             result.description());
               addContent(*this, document, markup, 0);
           });
}

}  // namespace cocos2d::ui
