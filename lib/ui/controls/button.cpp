#include "dailies/ui/controls/button.h"

#include "dailies/actions/tween.h"
#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {

Button* Button::create(const std::string& normalImage, const std::string& selectedImage,
                       const std::string& disableImage, TextureResType texType) {
    auto* button = new Button();
    return dailies::autoreleasedIf(button->init(normalImage, selectedImage, disableImage, texType), button);
}

bool Button::init(const std::string& normalImage, const std::string& selectedImage, const std::string& disableImage,
                  TextureResType texType) {
    if (!Widget::init()) return false;
    loadTextures(normalImage, selectedImage, disableImage, texType);
    return true;
}

void Button::loadTextures(const std::string& normal, const std::string& selected, const std::string& disabled,
                          TextureResType texType) {
    loadTextureNormal(normal, texType);
    loadTexturePressed(selected, texType);
    loadTextureDisabled(disabled, texType);
}

void Button::loadTextureNormal(const std::string& normal, TextureResType texType) {
    _skin.load(dailies::widgets::Skin::State::Normal, normal, texType);
    if (_customSize.equals(Size::ZERO)) _customSize = _skin.normal.naturalSize();
    resize();
}

void Button::loadTexturePressed(const std::string& selected, TextureResType texType) {
    _skin.load(dailies::widgets::Skin::State::Pressed, selected, texType);
    arrangeParts();
}

void Button::loadTextureDisabled(const std::string& disabled, TextureResType texType) {
    _skin.load(dailies::widgets::Skin::State::Disabled, disabled, texType);
    arrangeParts();
}

void Button::setCapInsets(const Rect& capInsets) {
    for (dailies::widgets::Picture* picture : _skin.all()) picture->setCapInsets(capInsets);
}

Label& Button::title() {
    if (!_titleRenderer) setTitleLabel(Label::create());
    return *_titleRenderer;
}

void Button::setTitleLabel(Label* label) {
    if (!label || label == _titleRenderer) return;
    addProtectedChild(label, -1);
    if (label->getParent() != this) return;
    if (Label* previous = std::exchange(_titleRenderer, label)) removeProtectedChild(previous);
    arrangeParts();
}

void Button::setTitleText(const std::string& text) {
    title().setString(text);
    resize();
}

void Button::setTitleFontName(const std::string& fontName) {
    dailies::widgets::setAnyFont(title(), fontName, title().getRenderingFontSize());
    resize();
}

void Button::setTitleFontSize(float size) {
    dailies::widgets::setScalableFontSize(title(), size);
    resize();
}

Node* Button::getVirtualRenderer() {
    if (!_bright) return getRendererDisabled();
    return _brightStyle == BrightStyle::HIGHLIGHT ? getRendererClicked() : getRendererNormal();
}

Size Button::getVirtualRendererSize() const {
    return _titleRenderer && !_skin.normal.isLoaded() ? _titleRenderer->getContentSize() : _skin.normal.naturalSize();
}

void Button::onPressStateChangedToNormal() {
    _skin.show(dailies::widgets::Skin::State::Normal);
    if (_pressedActionEnabled || !_skin.pressed.isLoaded()) zoom(1, false);
}

void Button::onPressStateChangedToPressed() {
    _skin.show(dailies::widgets::Skin::State::Pressed);
    if (_pressedActionEnabled || !_skin.pressed.isLoaded()) zoom(1 + _skin.zoom, _skin.pressed.isLoaded());
}

void Button::onPressStateChangedToDisabled() { _skin.show(dailies::widgets::Skin::State::Disabled); }

void Button::zoom(float scale, bool animated) {
    constexpr float kZoomSeconds = 0.05f;
    for (Node* part : std::initializer_list<Node*>{_skin.pressed.get(), _titleRenderer}) {
        if (!part) continue;
        part->stopAllActions();
        if (animated) {
            part->runAction(ScaleTo::create(kZoomSeconds, scale, scale));
        } else {
            part->setScale(scale);
        }
    }
}

void Button::arrangeParts() {
    for (dailies::widgets::Picture* picture : _skin.all()) {
        picture->setSliced(_scale9Enabled);
        picture->cover(_contentSize);
    }
    if (_titleRenderer) _titleRenderer->setPosition(_contentSize / 2);
}

void Button::copySpecialProperties(Widget* model) {
    const auto& button = *static_cast<Button*>(model);
    _skin.copyFrom(button._skin);
    _pressedActionEnabled = button._pressedActionEnabled;
    if (button._titleRenderer) title().copySettingsFrom(*button._titleRenderer);
}

}  // namespace cocos2d::ui
