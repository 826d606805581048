// A push button: a picture for each state, and a title.
#pragma once

#include "dailies/nodes/text/label.h"
#include "dailies/ui/parts.h"

namespace cocos2d::ui {

/// Without a pressed picture it swells when held, and without a disabled one it turns grey.
class Button : public dailies::widgets::SlicedWidget {
public:
    CREATE_FUNC(Button);
    static Button* create(const std::string& normalImage, const std::string& selectedImage = "",
                          const std::string& disableImage = "", TextureResType texType = TextureResType::LOCAL);
    Button() { Widget::setTouchEnabled(true); }
    using Widget::init;
    virtual bool init(const std::string& normalImage, const std::string& selectedImage = "",
                      const std::string& disableImage = "", TextureResType texType = TextureResType::LOCAL);

    void loadTextures(const std::string& normal, const std::string& selected, const std::string& disabled = "",
                      TextureResType texType = TextureResType::LOCAL);
    void loadTextureNormal(const std::string& normal, TextureResType texType = TextureResType::LOCAL);
    void loadTexturePressed(const std::string& selected, TextureResType texType = TextureResType::LOCAL);
    void loadTextureDisabled(const std::string& disabled, TextureResType texType = TextureResType::LOCAL);
    void resetNormalRender() { loadTextureNormal(""); }
    void resetPressedRender() { loadTexturePressed(""); }
    void resetDisabledRender() { loadTextureDisabled(""); }
    ResourceData getNormalFile() const { return _skin.normal.source(); }
    ResourceData getPressedFile() const { return _skin.pressed.source(); }
    ResourceData getDisabledFile() const { return _skin.disabled.source(); }
    Scale9Sprite* getRendererNormal() const { return _skin.normal.get(); }
    Scale9Sprite* getRendererClicked() const { return _skin.pressed.get(); }
    Scale9Sprite* getRendererDisabled() const { return _skin.disabled.get(); }
    Size getNormalTextureSize() const { return _skin.normal.naturalSize(); }

    void setCapInsets(const Rect& capInsets);
    void setCapInsetsNormalRenderer(const Rect& capInsets) { _skin.normal.setCapInsets(capInsets); }
    void setCapInsetsPressedRenderer(const Rect& capInsets) { _skin.pressed.setCapInsets(capInsets); }
    void setCapInsetsDisabledRenderer(const Rect& capInsets) { _skin.disabled.setCapInsets(capInsets); }
    const Rect& getCapInsetsNormalRenderer() const { return _skin.normal.capInsets(); }
    const Rect& getCapInsetsPressedRenderer() const { return _skin.pressed.capInsets(); }
    const Rect& getCapInsetsDisabledRenderer() const { return _skin.disabled.capInsets(); }

    /// Makes a pressed picture swell too.
    void setPressedActionEnabled(bool enabled) { _pressedActionEnabled = enabled; }
    /// What is added to the scale; 0.1 at first.
    void setZoomScale(float scale) { _skin.zoom = scale; }
    float getZoomScale() const { return _skin.zoom; }

    void setTitleText(const std::string& text);
    std::string getTitleText() const { return _titleRenderer ? _titleRenderer->getString() : ""; }
    void setTitleColor(const Color3B& color) { title().setTextColor(Color4B(color)); }
    Color3B getTitleColor() const { return _titleRenderer ? Color3B(_titleRenderer->getTextColor()) : Color3B::WHITE; }
    /// A TrueType file, a .fnt file or a system font.
    void setTitleFontName(const std::string& fontName);
    std::string getTitleFontName() const { return _titleRenderer ? _titleRenderer->getFontFileOrName() : ""; }
    /// Bitmap fonts keep their size.
    void setTitleFontSize(float size);
    float getTitleFontSize() const { return _titleRenderer ? _titleRenderer->getRenderingFontSize() : -1; }
    void setTitleAlignment(TextHAlignment hAlignment) { title().setAlignment(hAlignment); }
    void setTitleAlignment(TextHAlignment hAlignment, TextVAlignment vAlignment) {
        title().setAlignment(hAlignment, vAlignment);
    }
    void setTitleLabel(Label* label);
    /// Null until something about the title is set.
    Label* getTitleLabel() const { return _titleRenderer; }
    Label* getTitleRenderer() const { return _titleRenderer; }

    Node* getVirtualRenderer() override;
    /// That of the normal picture, or without one that of the title.
    Size getVirtualRendererSize() const override;
    std::string getDescription() const override { return "Button"; }

protected:
    void onPressStateChangedToNormal() override;
    void onPressStateChangedToPressed() override;
    void onPressStateChangedToDisabled() override;
    void arrangeParts() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    dailies::widgets::Skin _skin{*this, -2};
    // What subclasses know its parts as.
    Scale9Sprite* _buttonNormalRenderer = _skin.normal.get();
    Scale9Sprite* _buttonClickedRenderer = _skin.pressed.get();
    Scale9Sprite* _buttonDisabledRenderer = _skin.disabled.get();
    Label* _titleRenderer = nullptr;
    bool _pressedActionEnabled = false;

private:
    Label& title();
    void resize() { updateContentSizeWithTextureSize(getVirtualRendererSize()); }
    /// Of the title and the pressed picture.
    void zoom(float scale, bool animated);
};

}  // namespace cocos2d::ui
