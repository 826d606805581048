#include "dailies/ui/text/text_field.h"

#include "dailies/nodes/menu/hit_test.h"
#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {

TextField* TextField::create(const std::string& placeholder, const std::string& fontName, int fontSize) {
    TextField* field = create();
    field->setFont(fontName, fontSize);
    field->setPlaceHolder(placeholder);
    return field;
}

TextField::TextField() : _field(TextFieldTTF::textFieldWithPlaceHolder("input words here", _fontName, _fontSize)) {
    _field->setDelegate(this);
    ProtectedNode::addProtectedChild(_field, -1, INVALID_TAG);
    Widget::setTouchEnabled(true);
}

TextField::~TextField() { _field->setDelegate(nullptr); }

void TextField::setString(const std::string& text) {
    _field->setMaxLength(_maxLengthEnabled ? _maxLength : -1);
    _field->setString(text);
    resize();
}

void TextField::setMaxLength(int length) {
    _maxLength = length;
    setString(getString());
}

void TextField::setPlaceHolder(const std::string& value) {
    _field->setPlaceHolder(value);
    resize();
}

void TextField::setFont(const std::string& name, int size) {
    _fontName = name;
    _fontSize = size;
    dailies::widgets::setAnyFont(*_field, name, size);
    resize();
}

void TextField::setPasswordEnabled(bool enable) {
    _field->setSecureTextEntry(enable);
    resize();
}

void TextField::setPasswordStyleText(const char* styleText) {
    _field->setPasswordTextStyle(styleText);
    resize();
}

bool TextField::hitTest(const Vec2& point, const Camera* camera, Vec3* hit) const {
    if (!_useTouchArea) return Widget::hitTest(point, camera, hit);
    const Size spare = _contentSize - _touchSize;
    const Rect area({spare.width * _anchorPoint.x, spare.height * _anchorPoint.y}, _touchSize);
    return isScreenPointInRect(point, camera, getWorldToNodeTransform(), area, hit);
}

bool TextField::onTouchBegan(Touch* touch, Event* event) {
    const bool claimed = Widget::onTouchBegan(touch, event);
    if (claimed && _focusEnabled) requestFocus();
    claimed ? attachWithIME() : didNotSelectSelf();
    return claimed;
}

void TextField::onEnter() {
    Widget::onEnter();
    scheduleUpdate();
}

void TextField::update(float /*dt*/) {
    using enum EventType;
    for (const EventType type : {DETACH_WITH_IME, ATTACH_WITH_IME, DELETE_BACKWARD, INSERT_TEXT}) {
        if (!std::exchange(_pending[static_cast<int>(type)], false)) continue;
        resize();
        announce(_eventCallback, type);
    }
}

bool TextField::onTextFieldAttachWithIME(TextFieldTTF* /*sender*/) {
    setAttachWithIME(true);
    return false;
}

bool TextField::onTextFieldDetachWithIME(TextFieldTTF* /*sender*/) {
    setDetachWithIME(true);
    return false;
}

bool TextField::onTextFieldInsertText(TextFieldTTF* /*sender*/, const char* text, size_t /*length*/) {
    _field->setMaxLength(_maxLengthEnabled ? _maxLength : -1);
    if (*text != '\n') setInsertText(true);
    return false;
}

bool TextField::onTextFieldDeleteBackward(TextFieldTTF* /*sender*/, const char* /*text*/, size_t /*length*/) {
    setDeleteBackward(true);
    return false;
}

void TextField::arrangeParts() {
    if (!_ignoreSize) _field->setDimensions(_contentSize.width, _contentSize.height);
    _field->setPosition(_contentSize / 2);
}

void TextField::copySpecialProperties(Widget* model) {
    const auto& field = *static_cast<TextField*>(model);
    _maxLength = field._maxLength;
    _maxLengthEnabled = field._maxLengthEnabled;
    _useTouchArea = field._useTouchArea;
    _touchSize = field._touchSize;
    _eventCallback = field._eventCallback;
    _field->setAlignment(field.getTextHorizontalAlignment(), field.getTextVerticalAlignment());
    setFont(field._fontName, field._fontSize);
    setPlaceHolder(field.getPlaceHolder());
    setPlaceHolderColor(field.getPlaceHolderColor());
    setPasswordStyleText(field.getPasswordStyleText());
    setPasswordEnabled(field.isPasswordEnabled());
    setString(field.getString());
}

}  // namespace cocos2d::ui
