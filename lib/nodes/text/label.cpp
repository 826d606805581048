// Label: creation, text, effects and layout settings.
#include "dailies/nodes/text/label.h"

#include <fmt/format.h>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"
#include "dailies/nodes/text/internal/label_state.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {

_ttfConfig::_ttfConfig(const std::string& filePath, float size, const GlyphCollection& glyphCollection,
                       const char* customGlyphCollection, bool useDistanceField, int outline, bool useItalics,
                       bool useBold, bool useUnderline, bool useStrikethrough)
    : fontFilePath(filePath),
      fontSize(size),
      glyphs(glyphCollection),
      customGlyphs(customGlyphCollection),
      distanceFieldEnabled(useDistanceField && outline <= 0),
      outlineSize(outline),
      italics(useItalics),
      bold(useBold),
      underline(useUnderline),
      strikethrough(useStrikethrough) {}

Label* Label::create() { return dailies::autoreleasedIf(true, new Label()); }

Label* Label::create(const std::string& text, const std::string& font, float fontSize, const Size& dimensions,
                     TextHAlignment hAlignment, TextVAlignment vAlignment) {
    Label* label = createWithSystemFont(text, font, fontSize, dimensions, hAlignment, vAlignment);
    label->setFontFileOrName(font, fontSize);
    return label;
}

Label* Label::createWithSystemFont(const std::string& text, const std::string& font, float fontSize,
                                   const Size& dimensions, TextHAlignment hAlignment, TextVAlignment vAlignment) {
    auto* label = new Label(hAlignment, vAlignment);
    label->setSystemFontName(font);
    label->setSystemFontSize(fontSize);
    label->setDimensions(dimensions.width, dimensions.height);
    label->setString(text);
    return dailies::autoreleasedIf(true, label);
}

Label* Label::createWithTTF(const std::string& text, const std::string& fontFilePath, float fontSize,
                            const Size& dimensions, TextHAlignment hAlignment, TextVAlignment vAlignment) {
    auto* label = new Label();
    return dailies::autoreleasedIf(label->initWithTTF(text, fontFilePath, fontSize, dimensions, hAlignment, vAlignment),
                                   label);
}

Label* Label::createWithTTF(const TTFConfig& ttfConfig, const std::string& text, TextHAlignment hAlignment,
                            int maxLineWidth) {
    auto* label = new Label();
    return dailies::autoreleasedIf(label->initWithTTF(ttfConfig, text, hAlignment, maxLineWidth), label);
}

Label* Label::createWithBMFont(const std::string& bmfontPath, const std::string& text, const TextHAlignment& hAlignment,
                               int maxLineWidth, const Vec2& imageOffset) {
    auto* label = new Label(hAlignment);
    label->setMaxLineWidth(maxLineWidth);
    label->setString(text);
    return dailies::autoreleasedIf(label->setBMFontFilePath(bmfontPath, imageOffset), label);
}

Label* Label::createWithCharMap(const std::string& charMapFile, int itemWidth, int itemHeight, int startCharMap) {
    auto* label = new Label();
    return dailies::autoreleasedIf(label->setCharMap(charMapFile, itemWidth, itemHeight, startCharMap), label);
}

Label* Label::createWithCharMap(Texture2D* texture, int itemWidth, int itemHeight, int startCharMap) {
    auto* label = new Label();
    return dailies::autoreleasedIf(label->setCharMap(texture, itemWidth, itemHeight, startCharMap), label);
}

Label* Label::createWithCharMap(const std::string& plistFile) {
    auto* label = new Label();
    return dailies::autoreleasedIf(label->setCharMap(plistFile), label);
}

Label::Label(TextHAlignment hAlignment, TextVAlignment vAlignment)
    : _hAlignment(hAlignment), _vAlignment(vAlignment), _state(std::make_unique<dailies::text::LabelState>()) {
    Node::setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    useStockProgram(dailies::StockProgram::Label);
}

Label::~Label() = default;

bool Label::initWithTTF(const std::string& text, const std::string& fontFilePath, float fontSize,
                        const Size& dimensions, TextHAlignment hAlignment, TextVAlignment vAlignment) {
    setDimensions(dimensions.width, dimensions.height);
    setVerticalAlignment(vAlignment);
    return initWithTTF(TTFConfig(fontFilePath, fontSize), text, hAlignment);
}

bool Label::initWithTTF(const TTFConfig& ttfConfig, const std::string& text, TextHAlignment hAlignment,
                        int maxLineWidth) {
    if (!setTTFConfig(ttfConfig)) return false;
    setHorizontalAlignment(hAlignment);
    setMaxLineWidth(maxLineWidth);
    setString(text);
    return true;
}

void Label::setString(const std::string& text) {
    dailies::noteSet(*this, "string");
    if (text == _utf8Text) return;
    _utf8Text = text;
    _contentDirty = true;
    if (!StringUtils::UTF8ToUTF32(text, _utf32Text))
        dailies::service<dailies::Problems>().notice(
            {}, fmt::format("the label text {} is not valid UTF-8, and is not drawn", dailies::quote(text)));
}

int Label::getStringNumLines() {
    layOutIfNeeded();
    return _numberOfLines;
}

void Label::setTextColor(const Color4B& color) {
    dailies::noteSet(*this, "textColor");
    _textColor = color;
    updateColor();
}

void Label::enableShadow(const Color4B& shadowColor, const Size& offset, int blurRadius) {
    dailies::noteSet(*this, "shadow");
    _shadowEnabled = true;
    _shadowColor = shadowColor;
    _shadowOffset = offset;
    _shadowBlurRadius = blurRadius;
    updateColor();
}

void Label::enableOutline(const Color4B& outlineColor, int outlineSize) {
    dailies::noteSet(*this, "outline");
    if (!isTrueType() || (outlineSize <= 0 && _fontConfig.outlineSize <= 0)) return;
    _effectColor = outlineColor;
    updateColor();
    if (outlineSize <= 0 || outlineSize == _fontConfig.outlineSize) return;
    _fontConfig.outlineSize = outlineSize;
    _fontConfig.distanceFieldEnabled = _glowEnabled = false;
    reloadTrueTypeFont();
}

void Label::enableGlow(const Color4B& glowColor) {
    dailies::noteSet(*this, "glow");
    if (_currentLabelType != LabelType::TTF) return;
    _effectColor = glowColor;
    _fontConfig.outlineSize = 0;
    _fontConfig.distanceFieldEnabled = _glowEnabled = true;
    reloadTrueTypeFont();
}

void Label::enableItalics() { setRotationSkewX(12); }

void Label::enableBold() {
    if (_boldEnabled) return;
    _boldEnabled = true;
    enableShadow(Color4B::WHITE, Size(0.9f, 0), 0);
    setAdditionalKerning(_additionalKerning + 1);
}

void Label::enableUnderline() {
    if (_state->rules) return;
    _state->rules = DrawNode::create();
    _state->rules->setGlobalZOrder(getGlobalZOrder());
    _state->rules->setCameraMask(getCameraMask());
    addChild(_state->rules, 100000);
    _contentDirty = true;
}

void Label::enableStrikethrough() {
    enableUnderline();
    changeLayout(_strikethroughEnabled, true);
}

void Label::disableEffect() { disableEffect(LabelEffect::ALL); }

void Label::disableEffect(LabelEffect effect) {
    const auto named = [effect](LabelEffect candidate) { return effect == candidate || effect == LabelEffect::ALL; };
    if (named(LabelEffect::OUTLINE) && _fontConfig.outlineSize > 0) {
        _fontConfig.outlineSize = 0;
        if (isTrueType()) reloadTrueTypeFont();
    }
    if (named(LabelEffect::GLOW)) _glowEnabled = false;
    if (named(LabelEffect::SHADOW)) _shadowEnabled = false;
    if (named(LabelEffect::ITALICS)) setRotationSkewX(0);
    if (named(LabelEffect::BOLD) && _boldEnabled) {
        _boldEnabled = _shadowEnabled = false;
        setAdditionalKerning(_additionalKerning - 1);
    }
    if ((named(LabelEffect::UNDERLINE) || named(LabelEffect::STRIKETHROUGH)) && _state->rules) {
        _state->rules->removeFromParent();
        _state->rules = nullptr;
        _strikethroughEnabled = false;
    }
    updateColor();
}

LabelEffect Label::getLabelEffectType() const {
    if (_fontConfig.outlineSize > 0) return LabelEffect::OUTLINE;
    return _glowEnabled ? LabelEffect::GLOW : LabelEffect::NORMAL;
}

void Label::setAlignment(TextHAlignment hAlignment, TextVAlignment vAlignment) {
    dailies::noteSet(*this, "horizontalAlignment");
    changeLayout(_hAlignment, hAlignment);
    changeLayout(_vAlignment, vAlignment);
}

void Label::setDimensions(float width, float height) {
    dailies::noteSet(*this, "dimensions");
    if (_overflow == Overflow::RESIZE_HEIGHT) height = 0;
    if (width == getWidth() && height == getHeight()) return;
    _labelDimensions = Size(width, height);
    _labelWidth = width;
    _labelHeight = height;
    _maxLineWidth = width;
    restoreFontSize();
}

void Label::setMaxLineWidth(float maxLineWidth) {
    dailies::noteSet(*this, "maxLineWidth");
    if (getWidth() == 0) changeLayout(_maxLineWidth, maxLineWidth);
}

void Label::enableWrap(bool enable) {
    dailies::noteSet(*this, "wrap");
    if (enable == _enableWrap || _overflow == Overflow::RESIZE_HEIGHT) return;
    _enableWrap = enable;
    restoreFontSize();
}

void Label::setOverflow(Overflow overflow) {
    dailies::noteSet(*this, "overflow");
    if (overflow == _overflow || (overflow == Overflow::SHRINK && _currentLabelType == LabelType::CHARMAP)) return;
    if (overflow == Overflow::RESIZE_HEIGHT) {
        setHeight(0);
        _enableWrap = true;
    }
    _overflow = overflow;
    restoreFontSize();
}

void Label::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blendFunc = blendFunc;
    _state->hasOwnBlendFunc = true;
}

void Label::setOpacityModifyRGB(bool isOpacityModifyRGB) {
    _isOpacityModifyRGB = isOpacityModifyRGB;
    updateColor();
}

void Label::setGlobalZOrder(float globalZOrder) {
    Node::setGlobalZOrder(globalZOrder);
    if (_state->rules) _state->rules->setGlobalZOrder(globalZOrder);
}

std::string Label::getDescription() const {
    return fmt::format("<Label | Tag = {}, Label = '{}'>", getTag(), _utf8Text);
}

void Label::setLineHeight(float height) {
    dailies::noteSet(*this, "lineHeight");
    changeLayout(_lineHeight, height);
}

void Label::setLineSpacing(float height) {
    dailies::noteSet(*this, "lineSpacing");
    changeLayout(_lineSpacing, height);
}

void Label::setAdditionalKerning(float space) {
    dailies::noteSet(*this, "additionalKerning");
    changeLayout(_additionalKerning, space);
}

}  // namespace cocos2d
