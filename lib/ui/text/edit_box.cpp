#include "dailies/ui/text/edit_box.h"

#include <algorithm>
#include "dailies/render/conversions.h"

namespace cocos2d::ui {

/// Tells the box's delegate of each change once it has happened.
class EditBox::Field final : public TextFieldTTF {
    using Action = EditBoxDelegate::EditBoxEndAction;

    EditBox* box() { return static_cast<EditBox*>(getParent()); }
    EditBoxDelegate* listener() { return box() ? box()->_delegate : nullptr; }

    void didAttachWithIME() override {
        TextFieldTTF::didAttachWithIME();
        if (listener()) listener()->editBoxEditingDidBegin(box());
    }

    void didDetachWithIME() override {
        const RefPtr<EditBox> keepAlive(box());
        TextFieldTTF::didDetachWithIME();
        if (listener()) listener()->editBoxEditingDidEndWithAction(box(), std::exchange(_endAction, Action::UNKNOWN));
        if (listener()) listener()->editBoxEditingDidEnd(box());
        if (listener()) listener()->editBoxReturn(box());
    }

    void insertText(const char* text, size_t length) override {
        const RefPtr<EditBox> keepAlive(box());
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
        if (_inputText != before && listener()) listener()->editBoxTextChanged(box(), _inputText);
    }

    Action _endAction = Action::UNKNOWN;
};

namespace {

Scale9Sprite* loadBackground(const std::string& name, Widget::TextureResType type) {
    if (name.empty()) return nullptr;
    return type == Widget::TextureResType::LOCAL ? Scale9Sprite::create(name)
                                                 : Scale9Sprite::createWithSpriteFrameName(name);
}

}  // namespace

EditBox* EditBox::create(const Size& size, Scale9Sprite* normalSprite, Scale9Sprite* pressedSprite,
                         Scale9Sprite* disabledSprite) {
    auto* box = new EditBox();
    return dailies::autoreleasedIf(
        box->initWithSizeAndBackgroundSprite(size, normalSprite, pressedSprite, disabledSprite), box);
}

EditBox* EditBox::create(const Size& size, const std::string& normalImage, const std::string& pressedImage,
                         const std::string& disabledImage, TextureResType texType) {
    Scale9Sprite* normal = loadBackground(normalImage, texType);
    Scale9Sprite* pressed = loadBackground(pressedImage, texType);
    return create(size, normal, pressed, loadBackground(disabledImage, texType));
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
    for (Scale9Sprite* sprite : _backgrounds)
        if (sprite && !sprite->getParent()) addProtectedChild(sprite, -2);
    setFontSize(dailies::truncated(size.height * 2 / 3));
    setPlaceholderFontSize(getFontSize());
    setContentSize(size);
    return true;
}

bool EditBox::initWithSizeAndBackgroundSprite(const Size& size, const std::string& normalImage,
                                              TextureResType texType) {
    return initWithSizeAndBackgroundSprite(size, loadBackground(normalImage, texType));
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
