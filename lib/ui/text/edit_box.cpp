#include "dailies/ui/text/edit_box.h"

#include <algorithm>

#include "dailies/render/conversions.h"
#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {

using dailies::widgets::createSprite;

/// Tells the box's delegate of each change once it has happened.
class EditBox::Field final : public TextFieldTTF {
    using Action = EditBoxDelegate::EditBoxEndAction;

    /// The delegate may remove the box, or unset itself.
    template <class Method, class... Arguments>
    void tell(Method method, const Arguments&... arguments) {
        auto* box = static_cast<EditBox*>(getParent());
        if (!box || !box->_delegate) return;
        const dailies::widgets::Lifeline lifeline(*box);
        (box->_delegate->*method)(box, arguments...);
    }

    void didAttachWithIME() override {
        TextFieldTTF::didAttachWithIME();
        tell(&EditBoxDelegate::editBoxEditingDidBegin);
    }

    void didDetachWithIME() override {
        TextFieldTTF::didDetachWithIME();
        tell(&EditBoxDelegate::editBoxEditingDidEndWithAction, std::exchange(_endAction, Action::UNKNOWN));
        tell(&EditBoxDelegate::editBoxEditingDidEnd);
        tell(&EditBoxDelegate::editBoxReturn);
    }

    void insertText(const char* text, size_t length) override {
        const size_t line = std::find(text, text + length, '\n') - text;
        edit([&] { TextFieldTTF::insertText(text, line); });
        if (line == length) return;
        _endAction = Action::RETURN;
        detachWithIME();
    }

    void deleteBackward() override {
        edit([this] { TextFieldTTF::deleteBackward(); });
    }

    template <class Change>
    void edit(Change change) {
        const std::string before = _inputText;
        change();
        if (_inputText != before) tell(&EditBoxDelegate::editBoxTextChanged, std::string(_inputText));
    }

    Action _endAction = Action::UNKNOWN;
};

EditBox* EditBox::create(const Size& size, Scale9Sprite* normalSprite, Scale9Sprite* pressedSprite,
                         Scale9Sprite* disabledSprite) {
    auto* box = new EditBox();
    return dailies::autoreleasedIf(
        box->initWithSizeAndBackgroundSprite(size, normalSprite, pressedSprite, disabledSprite), box);
}

EditBox* EditBox::create(const Size& size, const std::string& normalImage, const std::string& pressedImage,
                         const std::string& disabledImage, TextureResType texType) {
    Scale9Sprite* normal = createSprite<Scale9Sprite>(normalImage, texType);
    Scale9Sprite* pressed = createSprite<Scale9Sprite>(pressedImage, texType);
    return create(size, normal, pressed, createSprite<Scale9Sprite>(disabledImage, texType));
}

EditBox::EditBox() : _field(dailies::newRef<Field>()), _placeholder(Label::create()) {
    _placeholder->setTextColor(Color4B::GRAY);
    for (Label* label : {static_cast<Label*>(_field), _placeholder}) {
        label->setVerticalAlignment(TextVAlignment::CENTER);
        label->enableWrap(false);
        label->setOverflow(Label::Overflow::CLAMP);
        ProtectedNode::addProtectedChild(label, 1, INVALID_TAG);
    }
    Widget::setTouchEnabled(true);
}

EditBox::~EditBox() = default;

bool EditBox::initWithSizeAndBackgroundSprite(const Size& size, Scale9Sprite* normalSprite, Scale9Sprite* pressedSprite,
                                              Scale9Sprite* disabledSprite) {
    if (!Widget::init()) return false;
    _backgrounds = {normalSprite, pressedSprite, disabledSprite};
    for (Scale9Sprite*& sprite : _backgrounds) {
        if (!sprite || sprite->getParent() == this) continue;
        addProtectedChild(sprite, -2);
        if (sprite->getParent() != this) sprite = nullptr;
    }
    setFontSize(dailies::truncated(size.height * 2 / 3));
    setPlaceholderFontSize(getFontSize());
    setContentSize(size);
    return true;
}

bool EditBox::initWithSizeAndBackgroundSprite(const Size& size, const std::string& normalImage,
                                              TextureResType texType) {
    return initWithSizeAndBackgroundSprite(size, createSprite<Scale9Sprite>(normalImage, texType));
}

void EditBox::setTextHorizontalAlignment(TextHAlignment alignment) {
    _field->setHorizontalAlignment(alignment);
    _placeholder->setHorizontalAlignment(alignment);
}

void EditBox::setFont(const char* fontName, int fontSize) {
    if (fontName) _field->setSystemFontName(fontName);
    setFontSize(fontSize);
}

void EditBox::setFontColor(const Color4B& color) {
    _fontColor = color;
    _field->setTextColor(color);
}

void EditBox::setPlaceholderFont(const char* fontName, int fontSize) {
    if (fontName) _placeholder->setSystemFontName(fontName);
    setPlaceholderFontSize(fontSize);
}

void EditBox::setInputFlag(InputFlag inputFlag) {
    _inputFlag = inputFlag;
    _field->setSecureTextEntry(inputFlag == InputFlag::PASSWORD);
}

bool EditBox::onTouchBegan(Touch* touch, Event* event) {
    const bool claimed = Widget::onTouchBegan(touch, event);
    if (!claimed) _field->detachWithIME();
    return claimed;
}

void EditBox::releaseUpEvent() {
    Widget::releaseUpEvent();
    openKeyboard();
}

void EditBox::onExit() {
    // The delegate is usually a parent that is on its way out too.
    EditBoxDelegate* delegate = std::exchange(_delegate, nullptr);
    _field->detachWithIME();
    _delegate = delegate;
    Widget::onExit();
}

void EditBox::adaptRenderers() {
    _placeholder->setVisible(_field->getString().empty());
    Scale9Sprite* own = _backgrounds[!_bright ? 2 : _highlight ? 1 : 0];
    for (Scale9Sprite* sprite : _backgrounds)
        if (sprite) sprite->setVisible(sprite == (own ? own : _backgrounds[0]));
}

void EditBox::arrangeParts() {
    constexpr float kPadding = 5;
    for (Scale9Sprite* sprite : _backgrounds) {
        if (!sprite) continue;
        sprite->setPreferredSize(_contentSize);
        sprite->setPosition(_contentSize / 2);
    }
    for (Label* label : {static_cast<Label*>(_field), _placeholder}) {
        label->setDimensions(_contentSize.width - 2 * kPadding, _contentSize.height);
        label->setPosition(_contentSize / 2);
    }
}

}  // namespace cocos2d::ui
