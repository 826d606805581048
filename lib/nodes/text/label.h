// Text in a TrueType font, a bitmap font, a character map or a system font.
//
//     auto* title = Label::createWithTTF("Game over", "fonts/title.ttf", 48);
//     title->enableOutline(Color4B::BLACK, 2);
#pragma once

#include <memory>
#include <string>

#include "dailies/base/pimpl.h"
#include "dailies/math/types.h"
#include "dailies/nodes/text/label_protocol.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/scene/node.h"

namespace dailies::text {
class Font;
struct LabelState;
struct LayoutRules;
}  // namespace dailies::text

#define CC_DEFAULT_FONT_LABEL_SIZE 12

namespace cocos2d {

class FontAtlas;
class Sprite;
class Texture2D;

enum class LabelEffect { NORMAL, OUTLINE, SHADOW, GLOW, ITALICS, BOLD, UNDERLINE, STRIKETHROUGH, ALL };

struct _ttfConfig {
    std::string fontFilePath;
    float fontSize;
    GlyphCollection glyphs;  ///< Has no effect: glyphs are drawn when first used.
    const char* customGlyphs;
    bool distanceFieldEnabled;
    int outlineSize;
    bool italics, bold, underline, strikethrough;

    _ttfConfig(const std::string& filePath = "", float size = CC_DEFAULT_FONT_LABEL_SIZE,
               const GlyphCollection& glyphCollection = GlyphCollection::DYNAMIC,
               const char* customGlyphCollection = nullptr, bool useDistanceField = false, int outline = 0,
               bool useItalics = false, bool useBold = false, bool useUnderline = false, bool useStrikethrough = false);
};
using TTFConfig = _ttfConfig;

/// Anchored at its centre. Layout waits until the label is visited or measured.
class Label : public Node, public LabelProtocol, public BlendProtocol {
public:
    enum class Overflow {
        NONE,           ///< Only the top and bottom of the dimensions crop.
        CLAMP,          ///< Letters beyond the sides are dropped too.
        SHRINK,         ///< The font gets smaller until the text fits.
        RESIZE_HEIGHT,  ///< The height follows the text.
    };
    enum class LabelType { TTF, BMFONT, CHARMAP, STRING_TEXTURE };

    /// In the system font Helvetica, at 12 points.
    static Label* create();
    /// `font` is a TrueType file if there is one of that name, and otherwise a system font.
    static Label* create(const std::string& text, const std::string& font, float fontSize,
                         const Size& dimensions = Size::ZERO, TextHAlignment hAlignment = TextHAlignment::LEFT,
                         TextVAlignment vAlignment = TextVAlignment::TOP);
    static Label* createWithSystemFont(const std::string& text, const std::string& font, float fontSize,
                                       const Size& dimensions = Size::ZERO,
                                       TextHAlignment hAlignment = TextHAlignment::LEFT,
                                       TextVAlignment vAlignment = TextVAlignment::TOP);

    // These give null, and report the problem, if the font is missing or broken.
    static Label* createWithTTF(const std::string& text, const std::string& fontFilePath, float fontSize,
                                const Size& dimensions = Size::ZERO, TextHAlignment hAlignment = TextHAlignment::LEFT,
                                TextVAlignment vAlignment = TextVAlignment::TOP);
    static Label* createWithTTF(const TTFConfig& ttfConfig, const std::string& text,
                                TextHAlignment hAlignment = TextHAlignment::LEFT, int maxLineWidth = 0);
    static Label* createWithBMFont(const std::string& bmfontPath, const std::string& text,
                                   const TextHAlignment& hAlignment = TextHAlignment::LEFT, int maxLineWidth = 0,
                                   const Vec2& imageOffset = Vec2::ZERO);
    static Label* createWithCharMap(const std::string& charMapFile, int itemWidth, int itemHeight, int startCharMap);
    static Label* createWithCharMap(Texture2D* texture, int itemWidth, int itemHeight, int startCharMap);
    static Label* createWithCharMap(const std::string& plistFile);

    Label(TextHAlignment hAlignment = TextHAlignment::LEFT, TextVAlignment vAlignment = TextVAlignment::TOP);
    ~Label() override;
    bool initWithTTF(const std::string& text, const std::string& fontFilePath, float fontSize,
                     const Size& dimensions = Size::ZERO, TextHAlignment hAlignment = TextHAlignment::LEFT,
                     TextVAlignment vAlignment = TextVAlignment::TOP);
    bool initWithTTF(const TTFConfig& ttfConfig, const std::string& text,
                     TextHAlignment hAlignment = TextHAlignment::LEFT, int maxLineWidth = 0);

    // Fonts. A label whose new font cannot be loaded falls back to its system font.

    virtual bool setTTFConfig(const TTFConfig& ttfConfig);
    virtual const TTFConfig& getTTFConfig() const { return _fontConfig; }

    /// A size of 0 is the file's own.
    virtual bool setBMFontFilePath(const std::string& bmfontFilePath, const Vec2& imageOffset = Vec2::ZERO,
                                   float fontSize = 0);
    const std::string& getBMFontFilePath() const { return _bmFontPath; }
    void setBMFontSize(float fontSize);
    float getBMFontSize() const { return _bmFontSize; }

    virtual bool setCharMap(const std::string& charMapFile, int itemWidth, int itemHeight, int startCharMap);
    virtual bool setCharMap(Texture2D* texture, int itemWidth, int itemHeight, int startCharMap);
    virtual bool setCharMap(const std::string& plistFile);

    /// Changing the name or the size makes this a system-font label.
    virtual void setSystemFontName(const std::string& font);
    virtual const std::string& getSystemFontName() const { return _systemFont; }
    virtual void setSystemFontSize(float fontSize);
    virtual float getSystemFontSize() const { return _systemFontSize; }
    virtual void requestSystemFontRefresh();
    void setFontDefinition(const FontDefinition& definition);
    FontDefinition getFontDefinition() const;

    LabelType getLabelType() const { return _currentLabelType; }
    /// Null for a system font.
    FontAtlas* getFontAtlas();
    /// Smaller than was asked for, once Overflow::SHRINK has acted.
    float getRenderingFontSize() const;

    // Text.

    /// Text that is not valid UTF-8 leaves the letters as they were, as in the engine.
    void setString(const std::string& text) override;
    const std::string& getString() const override { return _utf8Text; }
    int getStringNumLines();
    /// In code points.
    int getStringLength() { return static_cast<int>(_utf32Text.size()); }
    /// A child that stands for one code point, to move, tint or hide. Null for a newline and in system fonts.
    virtual Sprite* getLetter(int letterIndex);

    // Colours and effects. Bitmap fonts and character maps have no text colour, outline or glow.

    virtual void setTextColor(const Color4B& color);
    const Color4B& getTextColor() const { return _textColor; }
    /// The blur is kept but not drawn, as in the engine.
    virtual void enableShadow(const Color4B& shadowColor = Color4B::BLACK, const Size& offset = Size(2, -2),
                              int blurRadius = 0);
    /// Without a size, changes only the colour of an outline that is there.
    virtual void enableOutline(const Color4B& outlineColor, int outlineSize = -1);
    virtual void enableGlow(const Color4B& glowColor);
    void enableItalics();
    void enableBold();
    void enableUnderline();
    void enableStrikethrough();
    virtual void disableEffect();
    virtual void disableEffect(LabelEffect effect);

    bool isShadowEnabled() const { return _shadowEnabled; }
    Size getShadowOffset() const { return _shadowOffset; }
    float getShadowBlurRadius() const { return _shadowBlurRadius; }
    Color4F getShadowColor() const { return Color4F(_shadowColor); }
    float getOutlineSize() const { return static_cast<float>(_fontConfig.outlineSize); }
    LabelEffect getLabelEffectType() const;
    Color4F getEffectColor() const { return Color4F(_effectColor); }

    // Layout.

    void setAlignment(TextHAlignment hAlignment) { setAlignment(hAlignment, _vAlignment); }
    void setAlignment(TextHAlignment hAlignment, TextVAlignment vAlignment);
    void setHorizontalAlignment(TextHAlignment hAlignment) { setAlignment(hAlignment, _vAlignment); }
    void setVerticalAlignment(TextVAlignment vAlignment) { setAlignment(_hAlignment, vAlignment); }
    TextHAlignment getTextAlignment() const { return _hAlignment; }
    TextHAlignment getHorizontalAlignment() const { return _hAlignment; }
    TextVAlignment getVerticalAlignment() const { return _vAlignment; }

    /// A side of 0 follows the text.
    void setDimensions(float width, float height);
    const Size& getDimensions() const { return _labelDimensions; }
    void setWidth(float width) { setDimensions(width, getHeight()); }
    float getWidth() const { return _labelWidth; }
    void setHeight(float height) { setDimensions(getWidth(), height); }
    float getHeight() const { return _labelHeight; }
    /// Ignored while the dimensions have a width.
    void setMaxLineWidth(float maxLineWidth);
    float getMaxLineWidth() const { return _maxLineWidth; }

    void setLineBreakWithoutSpace(bool breakWithoutSpace) { changeLayout(_lineBreakWithoutSpaces, breakWithoutSpace); }
    void enableWrap(bool enable);
    bool isWrapEnabled() const { return _enableWrap; }
    void setOverflow(Overflow overflow);
    Overflow getOverflow() const { return _overflow; }
    void setClipMarginEnabled(bool clipEnabled) { _clipEnabled = clipEnabled; }
    bool isClipMarginEnabled() const { return _clipEnabled; }

    /// In pixels. Holds until the font changes.
    void setLineHeight(float height);
    float getLineHeight() const;
    int getCommonLineHeight() const { return static_cast<int>(getLineHeight()); }
    void setLineSpacing(float height);
    float getLineSpacing() const { return _lineSpacing; }
    void setAdditionalKerning(float space);
    float getAdditionalKerning() const { return _additionalKerning; }

    /// Lays the text out now.
    virtual void updateContent();

    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blendFunc) override;
    bool isOpacityModifyRGB() const override { return _isOpacityModifyRGB; }
    void setOpacityModifyRGB(bool isOpacityModifyRGB) override;
    void updateDisplayedColor(const Color3B& parentColor) override;
    void updateDisplayedOpacity(GLubyte parentOpacity) override;
    const Size& getContentSize() const override;
    Rect getBoundingBox() const override;
    void setGlobalZOrder(float globalZOrder) override;
    std::string getDescription() const override;

    using Node::draw;
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

    // These are not the engine's.

    /// Takes the text, font, layout and effects of `model`, but nothing that it has as a Node.
    void copySettingsFrom(const Label& model);
    /// The TrueType file `font` if there is one, and otherwise the system font of that name.
    void setFontFileOrName(const std::string& font, float fontSize);
    /// Of the font in use; empty for a character map.
    const std::string& getFontFileOrName() const;

protected:
    void updateColor() override;

    LabelType _currentLabelType = LabelType::STRING_TEXTURE;
    bool _contentDirty = false;
    std::string _utf8Text;
    std::u32string _utf32Text;

    TTFConfig _fontConfig;  // Its outline also serves system fonts.
    std::string _bmFontPath;
    float _bmFontSize = -1;
    std::string _systemFont = "Helvetica";
    float _systemFontSize = CC_DEFAULT_FONT_LABEL_SIZE;
    float _originalFontSize = 0;  // Before shrinking.

    Size _labelDimensions;
    float _labelWidth = 0, _labelHeight = 0;      // The same, and what the layout reads.
    int _lengthOfString = 0, _numberOfLines = 0;  // As of the last layout.
    float _maxLineWidth = 0, _lineHeight = 0, _lineSpacing = 0, _additionalKerning = 0;
    TextHAlignment _hAlignment;
    TextVAlignment _vAlignment;
    Overflow _overflow = Overflow::NONE;
    bool _enableWrap = true, _lineBreakWithoutSpaces = false, _clipEnabled = false;

    Color4B _textColor = Color4B::WHITE, _effectColor = Color4B::BLACK, _shadowColor = Color4B::BLACK;
    Size _shadowOffset;
    float _shadowBlurRadius = 0;
    bool _shadowEnabled = false, _glowEnabled = false, _boldEnabled = false, _strikethroughEnabled = false;
    BlendFunc _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
    bool _isOpacityModifyRGB = false;

private:
    template <class T>
    void changeLayout(T& setting, const T& value) {
        _contentDirty |= setting != value;
        setting = value;
    }
    bool isTrueType() const { return _currentLabelType == LabelType::TTF || isSystemFont(); }
    bool isSystemFont() const { return _currentLabelType == LabelType::STRING_TEXTURE; }

    template <class Load>
    bool loadFont(LabelType type, Load load);
    void useFont(std::shared_ptr<dailies::text::Font> font);
    void useSystemFont();
    /// Goes back to the stock program for its kind of font.
    void updateShaderProgram();
    void chooseShaders();
    bool reloadTrueTypeFont();
    void resizeFont(float fontSize);
    void restoreFontSize();
    float fontScale() const;

    void layOutIfNeeded() const;
    dailies::text::LayoutRules layoutRules() const;
    void shrinkToFit();
    void placeLetter(Sprite& sprite, size_t index);
    void placeLetters();
    void drawRules();
    void buildMeshes();

    dailies::Pimpl<dailies::text::LabelState> _state;
};

}  // namespace cocos2d
