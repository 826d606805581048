// RichText: from XML to elements.
#include <fmt/format.h>

#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/ui/internal/markup.h"
#include "dailies/ui/text/rich_text.h"

namespace cocos2d::ui {
namespace {

using dailies::widgets::failMarkup;
using dailies::widgets::kMarkupSource;
using dailies::widgets::parseHexColor;

struct Markup {
    dailies::widgets::RunStyle style;
    Color3B color = Color3B::WHITE;
};

struct CustomTag {
    bool isFontElement = false;
    RichText::VisitEnterHandler handler;
};

struct CustomTags {
    std::map<std::string, CustomTag, std::less<>> byName;
};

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

/// Applies those of `styles` whose keys begin with `prefix`: "KEY_", or for a link's styles "KEY_ANCHOR_".
void restyle(Markup& markup, const ValueMap& styles, const std::string& prefix) {
    using Flags = RichElementText;
    dailies::widgets::RunStyle& style = markup.style;
    const auto valueOf = [&](const char* name) -> const Value& {
        const auto found = styles.find(prefix + name);
        return found != styles.end() ? found->second : Value::Null;
    };
    const auto takeText = [&](const char* name, std::string& text) {
        if (!valueOf(name).isNull()) text = valueOf(name).asString();
    };
    const auto takeNumber = [&](const char* name, float& number) {
        if (!valueOf(name).isNull()) number = valueOf(name).asFloat();
    };
    const auto takeColor = [&](const char* name, Color3B& color) {
        if (!valueOf(name).isNull()) color = parseHexColor(valueOf(name).asString());
    };

    takeText("FONT_FACE", style.font);
    takeText("URL", style.url);
    takeNumber("FONT_SIZE", style.size);
    if (!valueOf("FONT_SMALL").isNull()) style.size *= 0.8f;
    if (!valueOf("FONT_BIG").isNull()) style.size *= 1.25f;
    takeColor("FONT_COLOR_STRING", markup.color);

    const std::string line = valueOf("TEXT_LINE").asString(), effect = valueOf("TEXT_STYLE").asString();
    if (valueOf("TEXT_BOLD").asBool()) style.flags |= Flags::BOLD_FLAG;
    if (valueOf("TEXT_ITALIC").asBool()) style.flags |= Flags::ITALICS_FLAG;
    if (line == RichText::VALUE_TEXT_LINE_DEL) style.flags |= Flags::STRIKETHROUGH_FLAG;
    if (line == RichText::VALUE_TEXT_LINE_UNDER) style.flags |= Flags::UNDERLINE_FLAG;
    if (effect == RichText::VALUE_TEXT_STYLE_OUTLINE) {
        style.flags |= Flags::OUTLINE_FLAG;
        takeColor("TEXT_OUTLINE_COLOR", style.outlineColor);
        style.outlineSize = std::max(valueOf("TEXT_OUTLINE_SIZE").asInt(), 1);
    } else if (effect == RichText::VALUE_TEXT_STYLE_SHADOW) {
        style.flags |= Flags::SHADOW_FLAG;
        takeColor("TEXT_SHADOW_COLOR", style.shadowColor);
        takeNumber("TEXT_SHADOW_OFFSET_WIDTH", style.shadowOffset.width);
        takeNumber("TEXT_SHADOW_OFFSET_HEIGHT", style.shadowOffset.height);
    } else if (effect == RichText::VALUE_TEXT_STYLE_GLOW) {
        style.flags |= Flags::GLOW_FLAG;
        takeColor("TEXT_GLOW_COLOR", style.glowColor);
    }
}

/// What a built-in tag stands for, in the words that a game's own tags use.
ValueMap stylesOf(pugi::xml_node tag) {
    using Key = RichText;
    ValueMap styles;
    const auto passText = [&](const char* attribute, const std::string& key) {
        if (const auto given = tag.attribute(attribute)) styles[key] = given.value();
    };
    const auto passNumber = [&](const char* attribute, const std::string& key) {
        if (!tag.attribute(attribute).empty()) styles[key] = numberOf(tag, attribute, 0.0f);
    };

    const std::string_view name = tag.name();
    if (name == "font") {
        passText("face", Key::KEY_FONT_FACE);
        passNumber("size", Key::KEY_FONT_SIZE);
        passText("color", Key::KEY_FONT_COLOR_STRING);
    } else if (name == "b" || name == "i") {
        styles[name == "b" ? Key::KEY_TEXT_BOLD : Key::KEY_TEXT_ITALIC] = true;
    } else if (name == "small" || name == "big") {
        styles[name == "big" ? Key::KEY_FONT_BIG : Key::KEY_FONT_SMALL] = true;
    } else if (name == "u" || name == "del") {
        styles[Key::KEY_TEXT_LINE] = name == "u" ? Key::VALUE_TEXT_LINE_UNDER : Key::VALUE_TEXT_LINE_DEL;
    } else if (name == "a") {
        styles[Key::KEY_URL] = tag.attribute("href").value();
    } else if (name == "outline") {
        styles[Key::KEY_TEXT_STYLE] = Key::VALUE_TEXT_STYLE_OUTLINE;
        passText("color", Key::KEY_TEXT_OUTLINE_COLOR);
        passNumber("size", Key::KEY_TEXT_OUTLINE_SIZE);
    } else if (name == "shadow") {
        styles[Key::KEY_TEXT_STYLE] = Key::VALUE_TEXT_STYLE_SHADOW;
        passText("color", Key::KEY_TEXT_SHADOW_COLOR);
        passNumber("offsetWidth", Key::KEY_TEXT_SHADOW_OFFSET_WIDTH);
        passNumber("offsetHeight", Key::KEY_TEXT_SHADOW_OFFSET_HEIGHT);
    } else if (name == "glow") {
        styles[Key::KEY_TEXT_STYLE] = Key::VALUE_TEXT_STYLE_GLOW;
        passText("color", Key::KEY_TEXT_GLOW_COLOR);
    } else {
        dailies::service<dailies::Problems>().notice(
            {kMarkupSource}, fmt::format("there is no tag {}, so it has no effect", dailies::quote(name)));
    }
    return styles;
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

struct MarkupReader {
    void readContent(pugi::xml_node parent, const Markup& markup, int depth) {
        if (depth > dailies::limits::kNesting)
            failMarkup(fmt::format("tags are nested more than {} deep", dailies::limits::kNesting));
        for (const pugi::xml_node node : parent) {
            if (elements.size() >= dailies::widgets::kMostRichPieces)
                failMarkup(fmt::format("there are more than {} elements", dailies::widgets::kMostRichPieces));
            if (node.type() == pugi::node_element) {
                readContent(node, styled(markup, enter(node, markup)), depth + 1);
            } else {
                elements.pushBack(dailies::newRef<RichElementText>(0, markup.color, 255, node.value(), markup.style));
            }
        }
    }

    /// Adds the element that a tag stands for, if any, and returns the styles of its content.
    ValueMap enter(pugi::xml_node tag, const Markup& markup) {
        const std::string_view name = tag.name();
        const auto& customTags = dailies::service<CustomTags>().byName;
        if (const auto custom = customTags.find(name); custom != customTags.end())
            return enterCustom(tag, CustomTag(custom->second));
        if (name != "br" && name != "img") return stylesOf(tag);
        if (name == "br") elements.pushBack(RichElementNewLine::create(0, Color3B::WHITE, 255));
        if (name == "img") elements.pushBack(imageOf(tag, markup));
        return {};
    }

    ValueMap enterCustom(pugi::xml_node tag, const CustomTag& custom) {
        if (!custom.handler) return {};
        ValueMap attributes;
        for (const pugi::xml_attribute attribute : tag.attributes()) attributes[attribute.name()] = attribute.value();
        const auto [styles, element] = custom.handler(attributes);
        if (element) elements.pushBack(element);
        return custom.isFontElement ? styles : ValueMap();
    }

    Markup styled(Markup markup, const ValueMap& styles) const {
        restyle(markup, styles, "KEY_");
        if (styles.contains(RichText::KEY_URL)) restyle(markup, defaults, "KEY_ANCHOR_");
        return markup;
    }

    const ValueMap& defaults;
    Vector<RichElement*> elements;
};

Vector<RichElement*> parseMarkup(const std::string& xml, const ValueMap& defaults) {
    pugi::xml_document document;
    constexpr unsigned kOptions = pugi::parse_default | pugi::parse_fragment;
    if (const auto result = document.load_string(xml.c_str(), kOptions); !result)
        throw dailies::InputError(dailies::locate(kMarkupSource, xml, result.offset), result.description());
    MarkupReader reader{defaults};
    reader.readContent(document, reader.styled({}, defaults), 0);
    return reader.elements;
}

}  // namespace

RichText* RichText::createWithXML(const std::string& xml, const ValueMap& defaults,
                                  const OpenUrlHandler& handleOpenUrl) {
    auto* text = new RichText();
    return dailies::autoreleasedIf(text->initWithXML(xml, defaults, handleOpenUrl), text);
}

bool RichText::initWithXML(const std::string& xml, const ValueMap& defaults, const OpenUrlHandler& handleOpenUrl) {
    _handleOpenUrl = handleOpenUrl;
    setDefaults(defaults);
    return init() && dailies::attempt([&] { _richElements.pushBack(parseMarkup(xml, _defaults)); });
}

void RichText::setTagDescription(const std::string& tag, bool isFontElement, const VisitEnterHandler& handler) {
    dailies::service<CustomTags>().byName[tag] = {isFontElement, handler};
}

void RichText::removeTagDescription(const std::string& tag) { dailies::service<CustomTags>().byName.erase(tag); }

}  // namespace cocos2d::ui
