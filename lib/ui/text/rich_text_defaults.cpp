// RichText: the styles that its XML starts from, and colours as text.
#include <fmt/core.h>

#include <charconv>

#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/ui/internal/markup.h"
#include "dailies/ui/text/rich_text.h"

namespace dailies::widgets {

void failMarkup(const std::string& cause) { throw InputError({kMarkupSource}, cause); }

cocos2d::Color3B parseHexColor(std::string_view text) {
    const size_t digits = text.size() == 4 ? 1 : 2;
    const auto fail = [text] { failMarkup(fmt::format("{} is not a colour such as #ff8000", quote(text))); };
    if (!text.starts_with('#') || text.size() < 1 + 3 * digits) fail();
    const auto channel = [&](size_t index) {
        const char* start = text.data() + 1 + index * digits;
        unsigned value = 0;
        if (std::from_chars(start, start + digits, value, 16).ptr != start + digits) fail();
        return static_cast<GLubyte>(digits == 1 ? value * 0x11 : value);
    };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace dailies::widgets

namespace cocos2d::ui {

Color3B RichText::color3BWithString(const std::string& color) {
    Color3B parsed = Color3B::WHITE;
    if (!color.empty()) dailies::attempt([&] { parsed = dailies::widgets::parseHexColor(color); });
    return parsed;
}

std::string RichText::stringWithColor3B(const Color3B& color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::string RichText::stringWithColor4B(const Color4B& color) {
    return fmt::format("{}{:02x}", stringWithColor3B(Color3B(color)), color.a);
}

void RichText::setDefaults(const ValueMap& defaults) {
    for (const auto& [key, value] : defaults) _defaults[key] = value;
    _formatTextDirty = true;
}

Value RichText::preset(const std::string& key, const Value& otherwise) const {
    const auto found = _defaults.find(key);
    return found != _defaults.end() ? found->second : otherwise;
}

void RichText::choose(const std::string& key, const std::string& choice, bool enable) {
    if (enable || isChosen(key, choice)) _defaults[key] = enable ? choice : "";
}

void RichText::setAnchorTextOutline(bool enable, const Color3B& outlineColor, int outlineSize) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_OUTLINE, enable);
    _defaults[KEY_ANCHOR_TEXT_OUTLINE_COLOR] = stringWithColor3B(outlineColor);
    _defaults[KEY_ANCHOR_TEXT_OUTLINE_SIZE] = outlineSize;
}

void RichText::setAnchorTextShadow(bool enable, const Color3B& shadowColor, const Size& offset, int blurRadius) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_SHADOW, enable);
    _defaults[KEY_ANCHOR_TEXT_SHADOW_COLOR] = stringWithColor3B(shadowColor);
    _defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_WIDTH] = offset.width;
    _defaults[KEY_ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT] = offset.height;
    _defaults[KEY_ANCHOR_TEXT_SHADOW_BLUR_RADIUS] = blurRadius;
}

Size RichText::getAnchorTextShadowOffset() const {
    return {preset(KEY_ANCHOR_TEXT_SHADOW_OFFSET_WIDTH, Value(2)).asFloat(),
            preset(KEY_ANCHOR_TEXT_SHADOW_OFFSET_HEIGHT, Value(-2)).asFloat()};
}

void RichText::setAnchorTextGlow(bool enable, const Color3B& glowColor) {
    choose(KEY_ANCHOR_TEXT_STYLE, VALUE_TEXT_STYLE_GLOW, enable);
    _defaults[KEY_ANCHOR_TEXT_GLOW_COLOR] = stringWithColor3B(glowColor);
}

}  // namespace cocos2d::ui
