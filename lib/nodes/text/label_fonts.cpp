// Label: choosing, loading and resizing its font.
#include <algorithm>

#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/font/system_fonts.h"
#include "dailies/nodes/text/internal/label_state.h"
#include "dailies/nodes/text/label.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/shaders/gl_program_state.h"

namespace cocos2d {
namespace {

/// Looking in vain for a file called "Arial" would list every asset folder, for each label.
bool isFontFile(const std::string& name) {
    return name.find_first_of("./\\") != std::string::npos && FileUtils::getInstance()->isFileExist(name);
}

}  // namespace

template <class Load>
bool Label::loadFont(LabelType type, Load load) {
    std::shared_ptr<dailies::text::Font> font;
    const bool loaded = dailies::attempt([&] { font = load(); });
    _currentLabelType = loaded ? type : LabelType::STRING_TEXTURE;
    useFont(std::move(font));
    updateShaderProgram();
    return loaded;
}

void Label::useFont(std::shared_ptr<dailies::text::Font> font) {
    _contentDirty = true;
    if (font && font != _state->font) {
        _lineHeight = font->lineHeight();
        _isOpacityModifyRGB = font->isPremultiplied();
        if (!_state->hasOwnBlendFunc)
            _blendFunc = _isOpacityModifyRGB ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED;
    }
    _state->font = std::move(font);
}

void Label::updateShaderProgram() {
    const bool lasts = hasOwnProgramState() && (isSystemFont() || getGLProgramState()->isAlwaysSent());
    if (!lasts) useStockProgram(isTrueType() ? dailies::StockProgram::Label : dailies::StockProgram::TextureColorNoMvp);
}

void Label::useSystemFont() {
    _currentLabelType = LabelType::STRING_TEXTURE;
    requestSystemFontRefresh();
}

bool Label::reloadTrueTypeFont() {
    return loadFont(_currentLabelType, [this] {
        const float scale = dailies::contentScale(), outline = std::max(_fontConfig.outlineSize, 0) * scale;
        if (!isSystemFont())
            return dailies::text::trueTypeFont(
                _fontConfig.fontFilePath, {_fontConfig.fontSize * scale, outline, _fontConfig.distanceFieldEnabled});
        const std::string file = isFontFile(_systemFont) ? _systemFont : dailies::formats::systemFontFile(_systemFont);
        return dailies::text::trueTypeFont(file, {_systemFontSize * scale, outline});
    });
}

bool Label::setTTFConfig(const TTFConfig& ttfConfig) {
    dailies::noteSet(*this, "font");
    _fontConfig = ttfConfig;
    _originalFontSize = ttfConfig.fontSize;
    _currentLabelType = LabelType::TTF;
    _glowEnabled = false;
    if (!reloadTrueTypeFont()) return false;

    if (_fontConfig.italics) enableItalics();
    if (_fontConfig.bold) enableBold();
    if (_fontConfig.underline) enableUnderline();
    if (_fontConfig.strikethrough) enableStrikethrough();
    return true;
}

bool Label::setBMFontFilePath(const std::string& bmfontFilePath, const Vec2& imageOffset, float fontSize) {
    dailies::noteSet(*this, "font");
    const float scale = dailies::contentScale();
    if (!loadFont(LabelType::BMFONT, [&] { return dailies::text::bitmapFont(bmfontFilePath, imageOffset * scale); }))
        return false;
    _bmFontPath = bmfontFilePath;
    setBMFontSize(fontSize > 0 ? fontSize : _state->font->nominalSize() / scale);
    return true;
}

void Label::setBMFontSize(float fontSize) {
    dailies::noteSet(*this, "fontSize");
    if (_currentLabelType != LabelType::BMFONT) return;
    _originalFontSize = fontSize;
    resizeFont(fontSize);
}

bool Label::setCharMap(Texture2D* texture, int itemWidth, int itemHeight, int startCharMap) {
    return texture && loadFont(LabelType::CHARMAP, [&] {
               return dailies::text::characterMapFont(*texture, itemWidth, itemHeight, startCharMap);
           });
}

bool Label::setCharMap(const std::string& charMapFile, int itemWidth, int itemHeight, int startCharMap) {
    return setCharMap(TextureCache::getInstance()->addImage(charMapFile), itemWidth, itemHeight, startCharMap);
}

bool Label::setCharMap(const std::string& plistFile) {
    dailies::text::CharacterMap map;
    return dailies::attempt([&] { map = dailies::text::readCharacterMap(plistFile); }) &&
           setCharMap(map.image, map.cellWidth, map.cellHeight, map.firstCharacter);
}

void Label::setSystemFontName(const std::string& font) {
    dailies::noteSet(*this, "font");
    if (font == _systemFont) return;
    _systemFont = font;
    useSystemFont();
}

void Label::setSystemFontSize(float fontSize) {
    dailies::noteSet(*this, "fontSize");
    if (fontSize == _systemFontSize) return;
    _systemFontSize = _originalFontSize = fontSize;
    useSystemFont();
}

void Label::requestSystemFontRefresh() {
    if (isSystemFont()) useFont(nullptr);
}

void Label::setFontFileOrName(const std::string& font, float fontSize) {
    if (isFontFile(font)) {
        TTFConfig config = _fontConfig;
        config.fontFilePath = font;
        config.fontSize = fontSize;
        if (setTTFConfig(config)) return;
    }
    _systemFont = font;
    _systemFontSize = _originalFontSize = fontSize;
    useSystemFont();
}

const std::string& Label::getFontFileOrName() const {
    switch (_currentLabelType) {
        case LabelType::TTF: return _fontConfig.fontFilePath;
        case LabelType::BMFONT: return _bmFontPath;
        case LabelType::STRING_TEXTURE: return _systemFont;
        default: return STD_STRING_EMPTY;
    }
}

void Label::copySettingsFrom(const Label& model) {
    _currentLabelType = model._currentLabelType;
    _fontConfig = model._fontConfig;
    _bmFontPath = model._bmFontPath;
    _bmFontSize = model._bmFontSize;
    _systemFont = model._systemFont;
    _systemFontSize = model._systemFontSize;
    _originalFontSize = model._originalFontSize;
    useFont(model._state->font);
    Label::setString(model._utf8Text);

    _labelDimensions = model._labelDimensions;
    _labelWidth = model._labelWidth;
    _labelHeight = model._labelHeight;
    _maxLineWidth = model._maxLineWidth;
    _lineHeight = model._lineHeight;
    _lineSpacing = model._lineSpacing;
    _additionalKerning = model._additionalKerning;
    _overflow = model._overflow;
    _enableWrap = model._enableWrap;
    _lineBreakWithoutSpaces = model._lineBreakWithoutSpaces;
    setAlignment(model._hAlignment, model._vAlignment);

    _textColor = model._textColor;
    _effectColor = model._effectColor;
    _glowEnabled = model._glowEnabled;
    _boldEnabled = model._boldEnabled;
    if (model._shadowEnabled) enableShadow(model._shadowColor, model._shadowOffset, model._shadowBlurRadius);
}

void Label::setFontDefinition(const FontDefinition& definition) {
    setSystemFontName(definition._fontName);
    setSystemFontSize(definition._fontSize);
    setAlignment(definition._alignment, definition._vertAlignment);
    setDimensions(definition._dimensions.width, definition._dimensions.height);
    setTextColor(Color4B(definition._fontFillColor, definition._fontAlpha));
    if (const FontStroke& stroke = definition._stroke; stroke._strokeEnabled)
        enableOutline(Color4B(stroke._strokeColor, stroke._strokeAlpha), static_cast<int>(stroke._strokeSize));
    if (const FontShadow& shadow = definition._shadow; shadow._shadowEnabled)
        enableShadow(Color4B(Color4F(0, 0, 0, shadow._shadowOpacity)), shadow._shadowOffset, shadow._shadowBlur);
}

FontDefinition Label::getFontDefinition() const {
    return {_systemFont,
            static_cast<int>(_systemFontSize),
            _hAlignment,
            _vAlignment,
            _labelDimensions,
            Color3B(_textColor),
            _textColor.a,
            {_shadowEnabled, _shadowOffset, _shadowBlurRadius, getShadowColor().a},
            {_fontConfig.outlineSize > 0, Color3B(_effectColor), _effectColor.a, getOutlineSize()},
            _enableWrap,
            static_cast<int>(_overflow)};
}

float Label::getRenderingFontSize() const {
    switch (_currentLabelType) {
        case LabelType::TTF: return _fontConfig.fontSize;
        case LabelType::BMFONT: return _bmFontSize;
        case LabelType::STRING_TEXTURE: return _systemFontSize;
        default: return getLineHeight();
    }
}

float Label::getLineHeight() const { return _lineHeight * fontScale(); }

float Label::fontScale() const {
    if (_currentLabelType != LabelType::BMFONT || _state->font->nominalSize() == 0) return 1;
    return _bmFontSize * dailies::contentScale() / _state->font->nominalSize();
}

void Label::resizeFont(float fontSize) {
    if (_currentLabelType == LabelType::BMFONT) changeLayout(_bmFontSize, fontSize);
    if (!isTrueType() || fontSize == getRenderingFontSize()) return;
    (isSystemFont() ? _systemFontSize : _fontConfig.fontSize) = fontSize;
    reloadTrueTypeFont();
}

void Label::restoreFontSize() {
    _contentDirty = true;
    if (_originalFontSize > 0) resizeFont(_originalFontSize);
}

}  // namespace cocos2d
