#include "dailies/nodes/text/text_field_ttf.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/base/ref_ptr.h"
#include "dailies/base/strings.h"
#include "dailies/nodes/menu/hit_test.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {

TextFieldTTF* TextFieldTTF::textFieldWithPlaceHolder(const std::string& placeholder, const Size& dimensions,
                                                     TextHAlignment alignment, const std::string& fontName,
                                                     float fontSize) {
    auto* field = new TextFieldTTF();
    return dailies::autoreleasedIf(field->initWithPlaceHolder(placeholder, dimensions, alignment, fontName, fontSize),
                                   field);
}

TextFieldTTF* TextFieldTTF::textFieldWithPlaceHolder(const std::string& placeholder, const std::string& fontName,
                                                     float fontSize) {
    auto* field = new TextFieldTTF();
    return dailies::autoreleasedIf(field->initWithPlaceHolder(placeholder, fontName, fontSize), field);
}

bool TextFieldTTF::initWithPlaceHolder(const std::string& placeholder, const Size& dimensions, TextHAlignment alignment,
                                       const std::string& fontName, float fontSize) {
    setDimensions(dimensions.width, dimensions.height);
    setAlignment(alignment, TextVAlignment::CENTER);
    return initWithPlaceHolder(placeholder, fontName, fontSize);
}

bool TextFieldTTF::initWithPlaceHolder(const std::string& placeholder, const std::string& fontName, float fontSize) {
    setFontFileOrName(fontName, fontSize);
    setPlaceHolder(placeholder);
    return true;
}

void TextFieldTTF::setString(const std::string& text) {
    _inputText = _maxLength < 0 ? text : StringUtils::StringUTF8(text).getAsCharSequence(0, _maxLength);
    _cursorPosition = getCharCount();
    showText();
}

size_t TextFieldTTF::getCharCount() const { return StringUtils::getCharacterCountInUTF8String(_inputText); }

void TextFieldTTF::setTextColor(const Color4B& textColor) {
    _colorText = textColor;
    showText();
}

void TextFieldTTF::setPlaceHolder(const std::string& text) {
    dailies::noteSet(*this, "placeHolder");
    _placeHolder = text;
    showText();
}

void TextFieldTTF::setColorSpaceHolder(const Color4B& color) {
    _colorSpaceHolder = color;
    showText();
}

void TextFieldTTF::setSecureTextEntry(bool value) {
    dailies::noteSet(*this, "secureTextEntry");
    _secureTextEntry = value;
    showText();
}

void TextFieldTTF::setPasswordTextStyle(const std::string& text) {
    if (!text.empty()) _passwordStyleText = text;
    showText();
}

void TextFieldTTF::setCursorEnabled(bool enabled) {
    _cursorEnabled = enabled;
    _cursorPosition = getCharCount();
    enabled ? scheduleUpdate() : unscheduleUpdate();
    showText();
}

void TextFieldTTF::setCursorChar(char cursor) {
    _cursorChar = cursor;
    showText();
}

void TextFieldTTF::setCursorPosition(size_t cursorPosition) {
    if (!_cursorEnabled || cursorPosition > getCharCount()) return;
    _cursorPosition = cursorPosition;
    _cursorShowingTime = 0;
    showText();
}

void TextFieldTTF::setCursorFromPoint(const Vec2& point, const Camera* camera) {
    if (!_cursorEnabled) return;
    // The cursor is a letter too, so it is hidden while the others are counted.
    const bool wasEditing = std::exchange(_isAttachWithIME, false);
    showText();
    Vec3 hit;
    const bool isInside =
        isScreenPointInRect(point, camera, getWorldToNodeTransform(), {Vec2::ZERO, getContentSize()}, &hit);
    size_t position = 0;
    for (; isInside && position < getCharCount(); ++position) {
        const Sprite* letter = getLetter(static_cast<int>(position));
        if (letter != nullptr && letter->getBoundingBox().containsPoint({hit.x, hit.y})) break;
    }
    _isAttachWithIME = wasEditing;
    setCursorPosition(isInside ? position : _cursorPosition);
}

void TextFieldTTF::update(float delta) {
    if (!_cursorEnabled || !_isAttachWithIME) return;
    _cursorShowingTime = std::fmod(_cursorShowingTime + delta, 1.0f);
    showText();
}

void TextFieldTTF::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (_delegate && _delegate->onVisit(this, renderer, parentTransform, parentFlags)) return;
    Label::visit(renderer, parentTransform, parentFlags);
}

void TextFieldTTF::didAttachWithIME() {
    _isAttachWithIME = true;
    _cursorShowingTime = 0;
    showText();
}

void TextFieldTTF::didDetachWithIME() {
    _isAttachWithIME = false;
    showText();
}

void TextFieldTTF::insertText(const char* text, size_t len) {
    const RefPtr<TextFieldTTF> keepAlive(this);  // The delegate may remove the field.
    const std::string_view typed(text, len);
    const std::string line(typed.substr(0, typed.find('\n')));
    if (!line.empty()) {
        if (_delegate && _delegate->onTextFieldInsertText(this, line.c_str(), line.size())) return;
        replaceBeforeCursor(0, line);
    }
    if (line.size() < len && !(_delegate && _delegate->onTextFieldInsertText(this, "\n", 1))) detachWithIME();
}

void TextFieldTTF::deleteBackward() {
    if (_cursorPosition == 0) return;
    const RefPtr<TextFieldTTF> keepAlive(this);
    const std::string doomed = StringUtils::StringUTF8(_inputText).getAsCharSequence(_cursorPosition - 1, 1);
    if (_delegate && _delegate->onTextFieldDeleteBackward(this, doomed.c_str(), doomed.size())) return;
    replaceBeforeCursor(1, "");
}

void TextFieldTTF::controlKey(EventKeyboard::KeyCode keyCode) {
    using Key = EventKeyboard::KeyCode;
    if (!_cursorEnabled) return;
    const RefPtr<TextFieldTTF> keepAlive(this);
    if (keyCode == Key::KEY_HOME || keyCode == Key::KEY_KP_HOME) setCursorPosition(0);
    if (keyCode == Key::KEY_END) setCursorPosition(getCharCount());
    if (keyCode == Key::KEY_LEFT_ARROW && _cursorPosition > 0) setCursorPosition(_cursorPosition - 1);
    if (keyCode == Key::KEY_RIGHT_ARROW) setCursorPosition(_cursorPosition + 1);
    if (keyCode == Key::KEY_ESCAPE) detachWithIME();
    if ((keyCode == Key::KEY_DELETE || keyCode == Key::KEY_KP_DELETE) && _cursorPosition < getCharCount()) {
        ++_cursorPosition;
        deleteBackward();
    }
}

void TextFieldTTF::replaceBeforeCursor(size_t count, const std::string& text) {
    const StringUtils::StringUTF8 old(_inputText);
    const size_t cursor = std::min(_cursorPosition, old.length());
    const std::string before = old.getAsCharSequence(0, cursor - std::min(count, cursor)) + text;
    setString(before + old.getAsCharSequence(cursor));
    setCursorPosition(StringUtils::getCharacterCountInUTF8String(before));
}

void TextFieldTTF::showText() {
    const bool editing = _cursorEnabled && _isAttachWithIME;
    const bool showsPlaceHolder = _inputText.empty() && !editing;
    Label::setTextColor(showsPlaceHolder ? _colorSpaceHolder : _colorText);
    if (showsPlaceHolder) return Label::setString(_placeHolder);

    StringUtils::StringUTF8 shown(_inputText);
    if (_secureTextEntry) std::ranges::fill(shown.getString(), StringUtils::StringUTF8::CharUTF8{_passwordStyleText});
    // After a backspace character, the cursor takes no room.
    if (editing) shown.insert(_cursorPosition, std::string{'\b', _cursorShowingTime < 0.5f ? _cursorChar : ' '});
    Label::setString(shown.getAsCharSequence());
}

}  // namespace cocos2d
