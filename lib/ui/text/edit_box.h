// A line of editable text on a nine-slice background.
#pragma once

#include "dailies/nodes/text/text_field_ttf.h"
#include "dailies/ui/scale9_sprite.h"
#include "dailies/ui/widget.h"

namespace cocos2d::ui {

class EditBox;

class EditBoxDelegate {
public:
    enum class EditBoxEndAction { UNKNOWN, TAB_TO_NEXT, TAB_TO_PREVIOUS, RETURN };

    virtual ~EditBoxDelegate() = default;
    virtual void editBoxEditingDidBegin(EditBox* /*editBox*/) {}
    virtual void editBoxTextChanged(EditBox* /*editBox*/, const std::string& /*text*/) {}
    // These three are called, in this order, whenever editing ends.
    virtual void editBoxEditingDidEndWithAction(EditBox* /*editBox*/, EditBoxEndAction /*action*/) {}
    virtual void editBoxEditingDidEnd(EditBox* /*editBox*/) {}
    virtual void editBoxReturn(EditBox* editBox) = 0;
};

/// Where the engine opens a native control, this takes text from the IMEDispatcher.
class EditBox : public Widget {
public:
    enum class KeyboardReturnType { DEFAULT, DONE, SEND, SEARCH, GO, NEXT };
    enum class InputMode { ANY, EMAIL_ADDRESS, NUMERIC, PHONE_NUMBER, URL, DECIMAL, SINGLE_LINE };
    enum class InputFlag {
        PASSWORD,
        SENSITIVE,
        INITIAL_CAPS_WORD,
        INITIAL_CAPS_SENTENCE,
        INITIAL_CAPS_ALL_CHARACTERS,
        LOWERCASE_ALL_CHARACTERS,
    };

    static EditBox* create(const Size& size, Scale9Sprite* normalSprite, Scale9Sprite* pressedSprite = nullptr,
                           Scale9Sprite* disabledSprite = nullptr);
    static EditBox* create(const Size& size, const std::string& normalImage, TextureResType texType) {
        return create(size, normalImage, "", "", texType);
    }
    static EditBox* create(const Size& size, const std::string& normalImage, const std::string& pressedImage = "",
                           const std::string& disabledImage = "", TextureResType texType = TextureResType::LOCAL);
    EditBox();
    ~EditBox() override;
    bool initWithSizeAndBackgroundSprite(const Size& size, Scale9Sprite* normalSprite,
                                         Scale9Sprite* pressedSprite = nullptr, Scale9Sprite* disabledSprite = nullptr);
    bool initWithSizeAndBackgroundSprite(const Size& size, const std::string& normalImage,
                                         TextureResType texType = TextureResType::LOCAL);

    void setDelegate(EditBoxDelegate* delegate) { _delegate = delegate; }
    EditBoxDelegate* getDelegate() { return _delegate; }
    void openKeyboard() const { _field->attachWithIME(); }

    void setText(const char* text) { _field->setString(text ? text : ""); }
    const char* getText() const { return _field->getString().c_str(); }
    /// Negative for no limit, as at first.
    void setMaxLength(int maxLength) { _field->setMaxLength(maxLength); }
    int getMaxLength() const { return _field->getMaxLength(); }
    void setTextHorizontalAlignment(TextHAlignment alignment);
    TextHAlignment getTextHorizontalAlignment() const { return _field->getHorizontalAlignment(); }

    void setFont(const char* fontName, int fontSize);
    void setFontName(const char* fontName) { setFont(fontName, getFontSize()); }
    const char* getFontName() const { return _field->getSystemFontName().c_str(); }
    void setFontSize(int fontSize) { _field->setSystemFontSize(static_cast<float>(fontSize)); }
    int getFontSize() const { return static_cast<int>(_field->getSystemFontSize()); }
    void setFontColor(const Color3B& color) { setFontColor(Color4B(color)); }
    void setFontColor(const Color4B& color);
    const Color4B& getFontColor() const { return _fontColor; }

    void setPlaceHolder(const char* text) { _placeholder->setString(text ? text : ""); }
    const char* getPlaceHolder() const { return _placeholder->getString().c_str(); }
    void setPlaceholderFont(const char* fontName, int fontSize);
    void setPlaceholderFontName(const char* fontName) { setPlaceholderFont(fontName, getPlaceholderFontSize()); }
    const char* getPlaceholderFontName() const { return _placeholder->getSystemFontName().c_str(); }
    void setPlaceholderFontSize(int fontSize) { _placeholder->setSystemFontSize(static_cast<float>(fontSize)); }
    int getPlaceholderFontSize() const { return static_cast<int>(_placeholder->getSystemFontSize()); }
    void setPlaceholderFontColor(const Color3B& color) { _placeholder->setTextColor(Color4B(color)); }
    void setPlaceholderFontColor(const Color4B& color) { _placeholder->setTextColor(color); }
    const Color4B& getPlaceholderFontColor() const { return _placeholder->getTextColor(); }

    /// Only PASSWORD has an effect; the rest, like the mode and the return type, are hints to a soft keyboard.
    void setInputFlag(InputFlag inputFlag);
    InputFlag getInputFlag() const { return _inputFlag; }
    void setInputMode(InputMode inputMode) { _inputMode = inputMode; }
    InputMode getInputMode() const { return _inputMode; }
    void setReturnType(KeyboardReturnType returnType) { _returnType = returnType; }
    KeyboardReturnType getReturnType() const { return _returnType; }

    bool onTouchBegan(Touch* touch, Event* event) override;
    void onExit() override;
    std::string getDescription() const override { return "EditBox"; }

protected:
    void releaseUpEvent() override;
    void adaptRenderers() override;
    void arrangeParts() override;

    EditBoxDelegate* _delegate = nullptr;

private:
    class Field;

    RefPtr<TextFieldTTF> _field;
    Label* _placeholder;
    std::array<Scale9Sprite*, 3> _backgrounds{};  // Normal, pressed, disabled.
    Color4B _fontColor = Color4B::WHITE;
    InputFlag _inputFlag = InputFlag::LOWERCASE_ALL_CHARACTERS;
    InputMode _inputMode = InputMode::SINGLE_LINE;
    KeyboardReturnType _returnType = KeyboardReturnType::DEFAULT;
};

}  // namespace cocos2d::ui
