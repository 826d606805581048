// Widgets that show a label.
#pragma once

#include "dailies/nodes/text/label.h"
#include "dailies/ui/parts.h"

namespace dailies::widgets {

/// Has its label's size, or else scales the label to its own.
class LabelWidget : public cocos2d::ui::Widget {
public:
    void setString(const std::string& text);
    const std::string& getString() const { return _labelRenderer->getString(); }
    /// In code points.
    ssize_t getStringLength() const { return _labelRenderer->getStringLength(); }
    void setText(const std::string& text) { setString(text); }
    void setStringValue(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }

    Node* getVirtualRenderer() override { return _labelRenderer; }
    cocos2d::Size getVirtualRendererSize() const override { return _labelRenderer->getContentSize(); }

protected:
    LabelWidget();

    void resize() { updateContentSizeWithTextureSize(getVirtualRendererSize()); }
    void arrangeParts() override;
    void copySpecialProperties(Widget* model) override;

    cocos2d::Label* _labelRenderer;
};

}  // namespace dailies::widgets

namespace cocos2d::ui {

/// Text in a TrueType or system font. When it does not ignore its size, the text wraps within that.
class Text : public dailies::widgets::LabelWidget, public BlendProtocol {
public:
    enum class Type { SYSTEM, TTF };

    CREATE_FUNC(Text);
    static Text* create(const std::string& textContent, const std::string& fontName, float fontSize);
    using Widget::init;
    virtual bool init(const std::string& textContent, const std::string& fontName, float fontSize);

    /// A TrueType file if there is one of that name, and otherwise a system font.
    void setFontName(const std::string& name) { setFont(name, _fontSize); }
    const std::string& getFontName() const { return _fontName; }
    void setFontSize(float size) { setFont(_fontName, size); }
    float getFontSize() const { return _fontSize; }
    Type getType() const { return _labelRenderer->getLabelType() == Label::LabelType::TTF ? Type::TTF : Type::SYSTEM; }

    void setTextAreaSize(const Size& size);
    const Size& getTextAreaSize() const { return _labelRenderer->getDimensions(); }
    /// What the text would measure without an area.
    virtual Size getAutoRenderSize();
    void setTextHorizontalAlignment(TextHAlignment alignment) { _labelRenderer->setHorizontalAlignment(alignment); }
    TextHAlignment getTextHorizontalAlignment() const { return _labelRenderer->getHorizontalAlignment(); }
    void setTextVerticalAlignment(TextVAlignment alignment) { _labelRenderer->setVerticalAlignment(alignment); }
    TextVAlignment getTextVerticalAlignment() const { return _labelRenderer->getVerticalAlignment(); }

    void setTextColor(Color4B color) { _labelRenderer->setTextColor(color); }
    const Color4B& getTextColor() const { return _labelRenderer->getTextColor(); }
    void enableShadow(const Color4B& shadowColor = Color4B::BLACK, const Size& offset = Size(2, -2),
                      int blurRadius = 0) {
        _labelRenderer->enableShadow(shadowColor, offset, blurRadius);
    }
    void enableOutline(const Color4B& outlineColor, int outlineSize = 1);
    void enableGlow(const Color4B& glowColor) { _labelRenderer->enableGlow(glowColor); }
    void disableEffect(LabelEffect effect = LabelEffect::ALL);
    bool isShadowEnabled() const { return _labelRenderer->isShadowEnabled(); }
    Size getShadowOffset() const { return _labelRenderer->getShadowOffset(); }
    float getShadowBlurRadius() const { return _labelRenderer->getShadowBlurRadius(); }
    Color4B getShadowColor() const { return Color4B(_labelRenderer->getShadowColor()); }
    int getOutlineSize() const { return static_cast<int>(_labelRenderer->getOutlineSize()); }
    LabelEffect getLabelEffectType() const { return _labelRenderer->getLabelEffectType(); }
    Color4B getEffectColor() const { return Color4B(_labelRenderer->getEffectColor()); }
    virtual Sprite* getLetter(int letterIndex) { return _labelRenderer->getLetter(letterIndex); }

    /// Makes the text half as large again while it is held.
    void setTouchScaleChangeEnabled(bool enabled) { _touchScaleChangeEnabled = enabled; }
    bool isTouchScaleChangeEnabled() const { return _touchScaleChangeEnabled; }

    void setBlendFunc(const BlendFunc& blendFunc) override { _labelRenderer->setBlendFunc(blendFunc); }
    const BlendFunc& getBlendFunc() const override { return _labelRenderer->getBlendFunc(); }
    std::string getDescription() const override { return "Label"; }

protected:
    void onPressStateChangedToNormal() override { arrangeParts(); }
    void onPressStateChangedToPressed() override { arrangeParts(); }
    void arrangeParts() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    std::string _fontName = "Thonburi";
    float _fontSize = 10;
    bool _touchScaleChangeEnabled = false;

private:
    void setFont(const std::string& name, float size);
};

class TextBMFont : public dailies::widgets::LabelWidget {
public:
    CREATE_FUNC(TextBMFont);
    static TextBMFont* create(const std::string& text, const std::string& filename);

    /// An empty name is ignored.
    void setFntFile(const std::string& fileName);
    ResourceData getRenderFile() const { return {0, _labelRenderer->getBMFontFilePath(), ""}; }
    std::string getDescription() const override { return "TextBMFont"; }

protected:
    Widget* createCloneInstance() override { return create(); }
};

class TextAtlas : public dailies::widgets::LabelWidget {
public:
    CREATE_FUNC(TextAtlas);
    static TextAtlas* create(const std::string& stringValue, const std::string& charMapFile, int itemWidth,
                             int itemHeight, const std::string& startCharMap);

    /// The first byte of `startCharMap` is the character of the first cell.
    void setProperty(const std::string& stringValue, const std::string& charMapFile, int itemWidth, int itemHeight,
                     const std::string& startCharMap);
    std::string getDescription() const override { return "TextAtlas"; }

protected:
    Widget* createCloneInstance() override { return create(); }
};

}  // namespace cocos2d::ui
