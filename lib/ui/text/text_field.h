// A widget that takes typed text after a tap.
#pragma once

#include <array>

#include "dailies/nodes/text/text_field_ttf.h"
#include "dailies/ui/widget.h"

namespace cocos2d::ui {

// The deprecated form of callback, with the engine's spelling.
enum TextFiledEventType {
    TEXTFIELD_EVENT_ATTACH_WITH_IME,
    TEXTFIELD_EVENT_DETACH_WITH_IME,
    TEXTFIELD_EVENT_INSERT_TEXT,
    TEXTFIELD_EVENT_DELETE_BACKWARD,
};
using SEL_TextFieldEvent = void (Ref::*)(Ref*, TextFiledEventType);
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define textfieldeventselector(method) static_cast<cocos2d::ui::SEL_TextFieldEvent>(&method)

/// Text comes from the IMEDispatcher. Events wait for the next update, and a tap elsewhere ends the input.
class TextField : public Widget, private TextFieldDelegate {
public:
    enum class EventType { ATTACH_WITH_IME, DETACH_WITH_IME, INSERT_TEXT, DELETE_BACKWARD };
    using ccTextFieldCallback = std::function<void(Ref*, EventType)>;

    CREATE_FUNC(TextField);
    static TextField* create(const std::string& placeholder, const std::string& fontName, int fontSize);
    TextField();
    ~TextField() override;

    /// Cut to the maximum length.
    void setString(const std::string& text);
    const std::string& getString() const { return _field->getString(); }
    int getStringLength() const { return static_cast<int>(_field->getCharCount()); }
    void setText(const std::string& text) { setString(text); }
    const std::string& getStringValue() const { return getString(); }
    void setMaxLengthEnabled(bool enable) { _maxLengthEnabled = enable; }
    bool isMaxLengthEnabled() const { return _maxLengthEnabled; }
    void setMaxLength(int length);
    int getMaxLength() const { return _maxLength; }

    void setPlaceHolder(const std::string& value);
    const std::string& getPlaceHolder() const { return _field->getPlaceHolder(); }
    void setPlaceHolderColor(const Color3B& color) { _field->setColorSpaceHolder(color); }
    void setPlaceHolderColor(const Color4B& color) { _field->setColorSpaceHolder(color); }
    const Color4B& getPlaceHolderColor() const { return _field->getColorSpaceHolder(); }
    void setTextColor(const Color4B& textColor) { _field->setTextColor(textColor); }
    const Color4B& getTextColor() const { return _field->getTextColor(); }

    /// A TrueType file, a .fnt file or a system font.
    void setFontName(const std::string& name) { setFont(name, _fontSize); }
    const std::string& getFontName() const { return _fontName; }
    void setFontSize(int size) { setFont(_fontName, size); }
    int getFontSize() const { return _fontSize; }

    void setPasswordEnabled(bool enable);
    bool isPasswordEnabled() const { return _field->isSecureTextEntry(); }
    void setPasswordStyleText(const char* styleText);
    const char* getPasswordStyleText() const { return _field->getPasswordTextStyle().c_str(); }
    void setCursorEnabled(bool enabled) { _field->setCursorEnabled(enabled); }
    void setCursorChar(char cursor) { _field->setCursorChar(cursor); }
    void setCursorPosition(size_t cursorPosition) { _field->setCursorPosition(cursorPosition); }

    void setTextAreaSize(const Size& size) { setContentSize(size); }
    void setTextHorizontalAlignment(TextHAlignment alignment) { _field->setHorizontalAlignment(alignment); }
    TextHAlignment getTextHorizontalAlignment() const { return _field->getHorizontalAlignment(); }
    void setTextVerticalAlignment(TextVAlignment alignment) { _field->setVerticalAlignment(alignment); }
    TextVAlignment getTextVerticalAlignment() const { return _field->getVerticalAlignment(); }

    /// An area about the anchor that takes touches in place of the content size.
    void setTouchSize(const Size& size) { _touchSize = size; }
    Size getTouchSize() const { return _touchSize; }
    void setTouchAreaEnabled(bool enable) { _useTouchArea = enable; }

    void attachWithIME() { _field->attachWithIME(); }
    virtual void didNotSelectSelf() { _field->detachWithIME(); }
    void addEventListener(const ccTextFieldCallback& callback) { _eventCallback = callback; }
    void addEventListenerTextField(Ref* target, SEL_TextFieldEvent selector) {
        addEventListener(dailies::widgets::eventCallback<EventType>(target, selector));
    }

    // Whether each event is waiting for the next update.
    bool getAttachWithIME() const { return _pending[static_cast<int>(EventType::ATTACH_WITH_IME)]; }
    bool getDetachWithIME() const { return _pending[static_cast<int>(EventType::DETACH_WITH_IME)]; }
    bool getInsertText() const { return _pending[static_cast<int>(EventType::INSERT_TEXT)]; }
    bool getDeleteBackward() const { return _pending[static_cast<int>(EventType::DELETE_BACKWARD)]; }
    void setAttachWithIME(bool pending) { _pending[static_cast<int>(EventType::ATTACH_WITH_IME)] = pending; }
    void setDetachWithIME(bool pending) { _pending[static_cast<int>(EventType::DETACH_WITH_IME)] = pending; }
    void setInsertText(bool pending) { _pending[static_cast<int>(EventType::INSERT_TEXT)] = pending; }
    void setDeleteBackward(bool pending) { _pending[static_cast<int>(EventType::DELETE_BACKWARD)] = pending; }

    using Widget::hitTest;
    bool hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const override;
    bool onTouchBegan(Touch* touch, Event* event) override;
    void onEnter() override;
    void update(float dt) override;
    Node* getVirtualRenderer() override { return _field; }
    Size getVirtualRendererSize() const override { return _field->getContentSize(); }
    std::string getDescription() const override { return "TextField"; }

protected:
    void arrangeParts() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    std::string _fontName = "Thonburi";
    int _fontSize = 20, _maxLength = 0;
    bool _maxLengthEnabled = false, _useTouchArea = false;
    Size _touchSize;
    ccTextFieldCallback _eventCallback;

private:
    bool onTextFieldAttachWithIME(TextFieldTTF* sender) override;
    bool onTextFieldDetachWithIME(TextFieldTTF* sender) override;
    bool onTextFieldInsertText(TextFieldTTF* sender, const char* text, size_t length) override;
    bool onTextFieldDeleteBackward(TextFieldTTF* sender, const char* text, size_t length) override;
    void setFont(const std::string& name, int size);
    void resize() { updateContentSizeWithTextureSize(getVirtualRendererSize()); }

    RefPtr<TextFieldTTF> _field;
    std::array<bool, 4> _pending{};  // By EventType.
};

}  // namespace cocos2d::ui
