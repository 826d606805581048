#include "dailies/nodes/text/label_wrappers.h"

#include <fmt/format.h>

#include "dailies/nodes/sprites/sprite.h"

namespace dailies::text {

LabelWrapper::LabelWrapper() : _label(cocos2d::Label::create()) {
    Node::setAnchorPoint(cocos2d::Vec2::ANCHOR_MIDDLE);
    Node::setCascadeColorEnabled(true);
    Node::setCascadeOpacityEnabled(true);
    Node::addChild(_label);
}

void LabelWrapper::takeLabelSize() const {
    const cocos2d::Size& size = _label->getContentSize();
    _label->setPosition(size / 2);
    const_cast<LabelWrapper*>(this)->setContentSize(size);
}

const cocos2d::Size& LabelWrapper::getContentSize() const {
    takeLabelSize();
    return Node::getContentSize();
}

cocos2d::Rect LabelWrapper::getBoundingBox() const {
    takeLabelSize();
    return Node::getBoundingBox();
}

void LabelWrapper::visit(cocos2d::Renderer* renderer, const cocos2d::Mat4& parentTransform, uint32_t parentFlags) {
    if (_visible) takeLabelSize();
    Node::visit(renderer, parentTransform, parentFlags);
}

}  // namespace dailies::text

namespace cocos2d {

LabelTTF* LabelTTF::create() { return dailies::autoreleasedIf(true, new LabelTTF()); }

LabelTTF* LabelTTF::create(const std::string& string, const std::string& fontName, float fontSize,
                           const Size& dimensions, TextHAlignment hAlignment, TextVAlignment vAlignment) {
    auto* label = new LabelTTF();
    return dailies::autoreleasedIf(
        label->initWithString(string, fontName, fontSize, dimensions, hAlignment, vAlignment), label);
}

LabelTTF* LabelTTF::createWithFontDefinition(const std::string& string, const FontDefinition& textDefinition) {
    auto* label = new LabelTTF();
    return dailies::autoreleasedIf(label->initWithStringAndTextDefinition(string, textDefinition), label);
}

bool LabelTTF::initWithString(const std::string& string, const std::string& fontName, float fontSize,
                              const Size& dimensions, TextHAlignment hAlignment, TextVAlignment vAlignment) {
    setFontName(fontName);
    setFontSize(fontSize);
    setDimensions(dimensions);
    _label->setAlignment(hAlignment, vAlignment);
    setString(string);
    return true;
}

bool LabelTTF::initWithStringAndTextDefinition(const std::string& string, const FontDefinition& textDefinition) {
    setTextDefinition(textDefinition);
    setString(string);
    return true;
}

void LabelTTF::enableShadow(const Size& shadowOffset, float shadowOpacity, float shadowBlur,
                            bool /*mustUpdateTexture*/) {
    _label->enableShadow(Color4B(Color4F(0, 0, 0, shadowOpacity)), shadowOffset, static_cast<int>(shadowBlur));
}

void LabelTTF::enableStroke(const Color3B& strokeColor, float strokeSize, bool /*mustUpdateTexture*/) {
    _label->enableOutline(Color4B(strokeColor), static_cast<int>(strokeSize));
}

std::string LabelTTF::getDescription() const {
    return fmt::format("<LabelTTF | FontName = {}, FontSize = {:f}, Label = '{}'>", getFontName(), getFontSize(),
                       getString());
}

LabelBMFont* LabelBMFont::create() { return dailies::autoreleasedIf(true, new LabelBMFont()); }

LabelBMFont* LabelBMFont::create(const std::string& string, const std::string& fntFile, float width,
                                 TextHAlignment alignment, const Vec2& imageOffset) {
    auto* label = new LabelBMFont();
    return dailies::autoreleasedIf(label->initWithString(string, fntFile, width, alignment, imageOffset), label);
}

bool LabelBMFont::initWithString(const std::string& string, const std::string& fntFile, float width,
                                 TextHAlignment alignment, const Vec2& imageOffset) {
    if (!_label->setBMFontFilePath(fntFile, imageOffset)) return false;
    setWidth(width);
    setAlignment(alignment);
    setString(string);
    return true;
}

Node* LabelBMFont::getChildByTag(int tag) const { return _label->getLetter(tag); }

std::string LabelBMFont::getDescription() const {
    return fmt::format("<LabelBMFont | Tag = {}, Label = '{}'>", getTag(), getString());
}

}  // namespace cocos2d
