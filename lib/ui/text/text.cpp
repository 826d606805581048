#include "dailies/ui/text/text.h"

namespace dailies::widgets {

LabelWidget::LabelWidget() : _labelRenderer(cocos2d::Label::create()) {
    ProtectedNode::addProtectedChild(_labelRenderer, -1, INVALID_TAG);
}

void LabelWidget::setString(const std::string& text) {
    if (text == getString()) return;
    _labelRenderer->setString(text);
    resize();
}

void LabelWidget::arrangeParts() {
    const cocos2d::Size natural = getVirtualRendererSize();
    const bool stretches = !_ignoreSize && natural.width > 0 && natural.height > 0;
    _labelRenderer->setScale(stretches ? _contentSize.width / natural.width : 1,
                             stretches ? _contentSize.height / natural.height : 1);
    _labelRenderer->setPosition(_contentSize / 2);
}

void LabelWidget::copySpecialProperties(Widget* model) {
    _labelRenderer->copySettingsFrom(*static_cast<LabelWidget*>(model)->_labelRenderer);
}

}  // namespace dailies::widgets

namespace cocos2d::ui {

Text* Text::create(const std::string& textContent, const std::string& fontName, float fontSize) {
    auto* text = new Text();
    return dailies::autoreleasedIf(text->init(textContent, fontName, fontSize), text);
}

bool Text::init(const std::string& textContent, const std::string& fontName, float fontSize) {
    if (!Widget::init()) return false;
    setFont(fontName, fontSize);
    setString(textContent);
    return true;
}

void Text::setFont(const std::string& name, float size) {
    _fontName = name;
    _fontSize = size;
    _labelRenderer->setFontFileOrName(name, size);
    resize();
}

void Text::setTextAreaSize(const Size& size) {
    _labelRenderer->setDimensions(size.width, size.height);
    if (!_ignoreSize) _customSize = size;
    resize();
}

Size Text::getAutoRenderSize() {
    const Size area = getTextAreaSize();
    _labelRenderer->setDimensions(0, 0);
    const Size natural = getVirtualRendererSize();
    _labelRenderer->setDimensions(area.width, area.height);
    return natural;
}

void Text::enableOutline(const Color4B& outlineColor, int outlineSize) {
    _labelRenderer->enableOutline(outlineColor, outlineSize);
    resize();
}

void Text::disableEffect(LabelEffect effect) {
    _labelRenderer->disableEffect(effect);
    resize();
}

void Text::arrangeParts() {
    if (!_ignoreSize) _labelRenderer->setDimensions(_contentSize.width, _contentSize.height);
    _labelRenderer->setScale(_touchScaleChangeEnabled && _brightStyle == BrightStyle::HIGHLIGHT ? 1.5f : 1);
    _labelRenderer->setPosition(_contentSize / 2);
}

void Text::copySpecialProperties(Widget* model) {
    const auto& text = *static_cast<Text*>(model);
    LabelWidget::copySpecialProperties(model);
    _fontName = text._fontName;
    _fontSize = text._fontSize;
    _touchScaleChangeEnabled = text._touchScaleChangeEnabled;
}

TextBMFont* TextBMFont::create(const std::string& text, const std::string& filename) {
    TextBMFont* widget = create();
    widget->setFntFile(filename);
    widget->setString(text);
    return widget;
}

void TextBMFont::setFntFile(const std::string& fileName) {
    if (fileName.empty()) return;
    _labelRenderer->setBMFontFilePath(fileName);
    resize();
}

TextAtlas* TextAtlas::create(const std::string& stringValue, const std::string& charMapFile, int itemWidth,
                             int itemHeight, const std::string& startCharMap) {
    TextAtlas* widget = create();
    widget->setProperty(stringValue, charMapFile, itemWidth, itemHeight, startCharMap);
    return widget;
}

void TextAtlas::setProperty(const std::string& stringValue, const std::string& charMapFile, int itemWidth,
                            int itemHeight, const std::string& startCharMap) {
    _labelRenderer->setCharMap(charMapFile, itemWidth, itemHeight, static_cast<uint8_t>(*startCharMap.c_str()));
    _labelRenderer->setString(stringValue);
    resize();
}

}  // namespace cocos2d::ui
