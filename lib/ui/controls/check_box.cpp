#include "dailies/ui/controls/check_box.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d::ui {

bool AbstractCheckButton::init(const std::string& backGround, const std::string& backGroundSelected,
                               const std::string& cross, const std::string& backGroundDisabled,
                               const std::string& frontCrossDisabled, TextureResType texType) {
    if (!Widget::init()) return false;
    loadTextures(backGround, backGroundSelected, cross, backGroundDisabled, frontCrossDisabled, texType);
    return true;
}

void AbstractCheckButton::loadTextures(const std::string& background, const std::string& backgroundSelected,
                                       const std::string& cross, const std::string& backgroundDisabled,
                                       const std::string& frontCrossDisabled, TextureResType texType) {
    loadTextureBackGround(background, texType);
    loadTextureBackGroundSelected(backgroundSelected, texType);
    loadTextureFrontCross(cross, texType);
    loadTextureBackGroundDisabled(backgroundDisabled, texType);
    loadTextureFrontCrossDisabled(frontCrossDisabled, texType);
}

void AbstractCheckButton::loadTextureBackGround(const std::string& name, TextureResType texType) {
    _box.load(State::Normal, name, texType);
    updateContentSizeWithTextureSize(_box.normal.naturalSize());
}

void AbstractCheckButton::loadTextureBackGroundSelected(const std::string& name, TextureResType texType) {
    _box.load(State::Pressed, name, texType);
    arrangeParts();
}

void AbstractCheckButton::loadTextureBackGroundDisabled(const std::string& name, TextureResType texType) {
    _box.load(State::Disabled, name, texType);
    arrangeParts();
}

void AbstractCheckButton::loadTextureFrontCross(const std::string& name, TextureResType texType) {
    _cross.load(name, texType);
    arrangeParts();
}

void AbstractCheckButton::loadTextureFrontCrossDisabled(const std::string& name, TextureResType texType) {
    _disabledCross.load(name, texType);
    arrangeParts();
}

void AbstractCheckButton::setSelected(bool selected) {
    dailies::noteSet(*this, "selected");
    _isSelected = selected;
    _cross->setVisible(selected);
}

void AbstractCheckButton::show(State state) {
    const bool disabled = state == State::Disabled;
    _box.show(state);
    _cross->setVisible(_isSelected && !disabled);
    _cross->setGrey(disabled && !(_box.disabled.isLoaded() && _disabledCross.isLoaded()));
    _cross->setScale(_box.normal->getScale());
    _disabledCross->setVisible(_isSelected && disabled);
}

void AbstractCheckButton::arrangeParts() {
    for (dailies::widgets::Picture* picture : {&_box.normal, &_box.pressed, &_box.disabled, &_cross, &_disabledCross}) {
        picture->cover(_ignoreSize ? picture->naturalSize() : _contentSize);
        picture->get()->setPosition(_contentSize / 2);
    }
}

void AbstractCheckButton::copySpecialProperties(Widget* model) {
    const auto& button = *static_cast<AbstractCheckButton*>(model);
    _box.copyFrom(button._box);
    _cross.copyFrom(button._cross);
    _disabledCross.copyFrom(button._disabledCross);
    setSelected(button._isSelected);
}

CheckBox* CheckBox::create(const std::string& backGround, const std::string& backGroundSelected,
                           const std::string& cross, const std::string& backGroundDisabled,
                           const std::string& frontCrossDisabled, TextureResType texType) {
    CheckBox* box = create();
    box->loadTextures(backGround, backGroundSelected, cross, backGroundDisabled, frontCrossDisabled, texType);
    return box;
}

void CheckBox::onTouchEnded(Touch* touch, Event* event) {
    const bool wasHeld = _highlight;
    AbstractCheckButton::onTouchEnded(touch, event);
    if (!wasHeld) return;
    setSelected(!_isSelected);
    dispatchSelectChangedEvent(_isSelected);
}

void CheckBox::copySpecialProperties(Widget* model) {
    AbstractCheckButton::copySpecialProperties(model);
    _checkBoxEventCallback = static_cast<CheckBox*>(model)->_checkBoxEventCallback;
}

RadioButton* RadioButton::create(const std::string& backGround, const std::string& backGroundSelected,
                                 const std::string& cross, const std::string& backGroundDisabled,
                                 const std::string& frontCrossDisabled, TextureResType texType) {
    RadioButton* button = create();
    button->loadTextures(backGround, backGroundSelected, cross, backGroundDisabled, frontCrossDisabled, texType);
    return button;
}

void RadioButton::addEventListener(const ccRadioButtonCallback& callback) {
    _radioButtonEventCallback = [callback](Ref* sender, EventType type) {
        if (callback) callback(static_cast<RadioButton*>(sender), type);
    };
}

void RadioButton::dispatchSelectChangedEvent(bool selected) {
    announce(_radioButtonEventCallback, selected ? EventType::SELECTED : EventType::UNSELECTED);
    if (selected && _group) _group->setSelectedButton(this);
}

void RadioButton::releaseUpEvent() {
    Widget::releaseUpEvent();
    if (_isSelected) return;
    setSelected(true);
    dispatchSelectChangedEvent(true);
}

void RadioButton::copySpecialProperties(Widget* model) {
    AbstractCheckButton::copySpecialProperties(model);
    _radioButtonEventCallback = static_cast<RadioButton*>(model)->_radioButtonEventCallback;
}

RadioButtonGroup::~RadioButtonGroup() {
    for (RadioButton* button : _radioButtons) button->_group = nullptr;
}

void RadioButtonGroup::addRadioButton(RadioButton* radioButton) {
    if (!radioButton || radioButton->_group) return;
    radioButton->_group = this;
    _radioButtons.pushBack(radioButton);
    if (!_allowedNoSelection && !_selectedRadioButton) setSelectedButtonWithoutEvent(radioButton);
}

void RadioButtonGroup::removeRadioButton(RadioButton* radioButton) {
    if (!radioButton || radioButton->_group != this) return;
    const RefPtr<RadioButton> leaving = radioButton;
    radioButton->_group = nullptr;
    _radioButtons.eraseObject(radioButton);
    if (radioButton == _selectedRadioButton) deselect(*std::exchange(_selectedRadioButton, nullptr));
    setAllowedNoSelection(_allowedNoSelection);
}

void RadioButtonGroup::removeAllRadioButtons() {
    while (!_radioButtons.empty()) removeRadioButton(_radioButtons.back());
}

RadioButton* RadioButtonGroup::getRadioButtonByIndex(int index) const {
    return index >= 0 && index < _radioButtons.size() ? _radioButtons.at(index) : nullptr;
}

void RadioButtonGroup::setSelectedButton(RadioButton* radioButton) {
    setSelectedButtonWithoutEvent(radioButton);
    notify(_radioButtonGroupEventCallback, _selectedRadioButton, getSelectedButtonIndex(), EventType::SELECT_CHANGED);
    notify(_ccEventCallback, this, static_cast<int>(EventType::SELECT_CHANGED));
}

void RadioButtonGroup::setSelectedButtonWithoutEvent(RadioButton* radioButton) {
    if (radioButton == _selectedRadioButton || (radioButton ? radioButton->_group != this : !_allowedNoSelection))
        return;
    RadioButton* previous = std::exchange(_selectedRadioButton, radioButton);
    if (radioButton) radioButton->setSelected(true);
    if (previous) deselect(*previous);
}

void RadioButtonGroup::deselect(RadioButton& button) {
    const dailies::widgets::Lifeline lifeline(*this);
    button.setSelected(false);
    button.dispatchSelectChangedEvent(false);
}

void RadioButtonGroup::setAllowedNoSelection(bool allowedNoSelection) {
    _allowedNoSelection = allowedNoSelection;
    if (!allowedNoSelection && !_selectedRadioButton && !_radioButtons.empty()) setSelectedButton(0);
}

void RadioButtonGroup::copySpecialProperties(Widget* model) {
    _radioButtonGroupEventCallback = static_cast<RadioButtonGroup*>(model)->_radioButtonGroupEventCallback;
    _allowedNoSelection = static_cast<RadioButtonGroup*>(model)->_allowedNoSelection;
}

}  // namespace cocos2d::ui
