#include "dailies/nodes/menu/menu_item.h"

#include <fmt/format.h>

#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/actions/tween.h"
#include "dailies/base/context.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/text/label.h"
#include "dailies/nodes/text/label_atlas.h"
#include "dailies/render/shared/origins.h"

namespace dailies {

cocos2d::ccMenuCallback menuCallback(cocos2d::Ref* target, cocos2d::SEL_MenuHandler selector) {
    if (!target || !selector) return nullptr;
    return [target, selector](cocos2d::Ref* sender) { (target->*selector)(sender); };
}

}  // namespace dailies

namespace cocos2d {
namespace {

constexpr int kZoomActionTag = static_cast<int>(0xC0C05002);

struct MenuFont {
    std::string name = "Marker Felt";
    int size = kItemSize;
};

}  // namespace

MenuItem* MenuItem::create(const ccMenuCallback& callback) {
    auto* item = new MenuItem();
    return dailies::autoreleasedIf(item->initWithCallback(callback), item);
}

bool MenuItem::initWithCallback(const ccMenuCallback& callback) {
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    _callback = callback;
    _enabled = true;
    _selected = false;
    return true;
}

Rect MenuItem::rect() const { return {_position - _anchorPointInPoints, _contentSize}; }

void MenuItem::activate() {
    // A copy, since the callback may replace itself or destroy the item.
    if (_enabled && _callback) ccMenuCallback{_callback}(this);
}

std::string MenuItem::getDescription() const { return fmt::format("<MenuItem | tag = {}>", _tag); }

void MenuItem::replacePart(Node*& slot, Node* part) {
    if (part == slot) return;
    if (part) {
        part->setAnchorPoint(Vec2::ZERO);
        addChild(part);
    }
    if (slot) removeChild(slot, true);
    holdPart(std::exchange(slot, part), part);
}

void MenuItem::holdPart(Node* old, Node* part) {
    if (part) _parts.pushBack(part);
    if (old) _parts.eraseObject(old);
}

void MenuItem::cascadeToParts() {
    setCascadeColorEnabled(true);
    setCascadeOpacityEnabled(true);
}

MenuItemLabel* MenuItemLabel::create(Node* label, const ccMenuCallback& callback) {
    auto* item = new MenuItemLabel();
    return dailies::autoreleasedIf(item->initWithLabel(label, callback), item);
}

bool MenuItemLabel::initWithLabel(Node* label, const ccMenuCallback& callback) {
    setLabel(label);
    cascadeToParts();
    return initWithCallback(callback);
}

void MenuItemLabel::setLabel(Node* label) {
    replacePart(_label, label);
    if (label) setContentSize(label->getContentSize());
}

void MenuItemLabel::setString(const std::string& text) {
    if (auto* label = dynamic_cast<LabelProtocol*>(_label)) {
        label->setString(text);
        setContentSize(_label->getContentSize());
    }
}

std::string MenuItemLabel::getString() const {
    const auto* label = dynamic_cast<const LabelProtocol*>(_label);
    return label ? label->getString() : "";
}

void MenuItemLabel::activate() {
    if (!_enabled) return;
    stopAllActions();
    setScale(_originalScale);
    MenuItem::activate();
}

void MenuItemLabel::selected() {
    if (!_enabled) return;
    MenuItem::selected();
    if (!getActionByTag(kZoomActionTag)) _originalScale = getScale();
    zoomTo(_originalScale * 1.2f);
}

void MenuItemLabel::unselected() {
    if (!_enabled) return;
    MenuItem::unselected();
    zoomTo(_originalScale);
}

void MenuItemLabel::zoomTo(float scale) {
    stopActionByTag(kZoomActionTag);
    Action* zoom = ScaleTo::create(0.1f, scale);
    zoom->setTag(kZoomActionTag);
    runAction(zoom);
}

void MenuItemLabel::setEnabled(bool enabled) {
    if (_label && enabled != _enabled) {
        if (!enabled) _colorBackup = getColor();
        setColor(enabled ? _colorBackup : _disabledColor);
    }
    MenuItem::setEnabled(enabled);
}

MenuItemAtlasFont* MenuItemAtlasFont::create(const std::string& value, const std::string& charMapFile, int itemWidth,
                                             int itemHeight, char startCharMap, const ccMenuCallback& callback) {
    auto* item = new MenuItemAtlasFont();
    return dailies::autoreleasedIf(
        item->initWithString(value, charMapFile, itemWidth, itemHeight, startCharMap, callback), item);
}

bool MenuItemAtlasFont::initWithString(const std::string& value, const std::string& charMapFile, int itemWidth,
                                       int itemHeight, char startCharMap, const ccMenuCallback& callback) {
    return initWithLabel(LabelAtlas::create(value, charMapFile, itemWidth, itemHeight, startCharMap), callback);
}

MenuItemFont* MenuItemFont::create(const std::string& value, const ccMenuCallback& callback) {
    auto* item = new MenuItemFont();
    return dailies::autoreleasedIf(item->initWithString(value, callback), item);
}

bool MenuItemFont::initWithString(const std::string& value, const ccMenuCallback& callback) {
    _fontName = getFontName();
    _fontSize = getFontSize();
    return initWithLabel(Label::createWithSystemFont(value, _fontName, _fontSize), callback);
}

void MenuItemFont::setFontSize(int size) { dailies::service<MenuFont>().size = size; }

int MenuItemFont::getFontSize() { return dailies::service<MenuFont>().size; }

void MenuItemFont::setFontName(const std::string& name) { dailies::service<MenuFont>().name = name; }

const std::string& MenuItemFont::getFontName() { return dailies::service<MenuFont>().name; }

void MenuItemFont::setFontSizeObj(int size) {
    _fontSize = size;
    applyFont();
}

void MenuItemFont::setFontNameObj(const std::string& name) {
    _fontName = name;
    applyFont();
}

void MenuItemFont::applyFont() {
    if (auto* label = dynamic_cast<Label*>(_label)) {
        label->setSystemFontName(_fontName);
        label->setSystemFontSize(_fontSize);
        setContentSize(label->getContentSize());
    }
}

MenuItemSprite* MenuItemSprite::create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                                       const ccMenuCallback& callback) {
    auto* item = new MenuItemSprite();
    return dailies::autoreleasedIf(item->initWithNormalSprite(normalSprite, selectedSprite, disabledSprite, callback),
                                   item);
}

bool MenuItemSprite::initWithNormalSprite(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                                          const ccMenuCallback& callback) {
    initWithCallback(callback);
    setNormalImage(normalSprite);
    setSelectedImage(selectedSprite);
    setDisabledImage(disabledSprite);
    cascadeToParts();
    return true;
}

void MenuItemSprite::setNormalImage(Node* image) {
    replacePart(_normalImage, image);
    if (image) setContentSize(image->getContentSize());
    updateImagesVisibility();
}

// Games do pass one sprite for several states, which a release build of the engine lets through.
void MenuItemSprite::setSelectedImage(Node* image) {
    replacePart(_selectedImage, image == _normalImage ? nullptr : image);
    updateImagesVisibility();
}

void MenuItemSprite::setDisabledImage(Node* image) {
    replacePart(_disabledImage, image == _normalImage || image == _selectedImage ? nullptr : image);
    updateImagesVisibility();
}

void MenuItemSprite::selected() {
    MenuItem::selected();
    showOnly(_selectedImage);
}

void MenuItemSprite::unselected() {
    MenuItem::unselected();
    updateImagesVisibility();
}

void MenuItemSprite::setEnabled(bool enabled) {
    if (enabled == _enabled) return;
    MenuItem::setEnabled(enabled);
    updateImagesVisibility();
}

void MenuItemSprite::updateImagesVisibility() { showOnly(_enabled ? _normalImage : _disabledImage); }

void MenuItemSprite::showOnly(Node* image) {
    for (Node* each : {_normalImage, _selectedImage, _disabledImage})
        if (each) each->setVisible(each == (image ? image : _normalImage));
}

MenuItemImage* MenuItemImage::create(const std::string& normalImage, const std::string& selectedImage,
                                     const std::string& disabledImage, const ccMenuCallback& callback) {
    auto* item = new MenuItemImage();
    return dailies::autoreleasedIf(item->initWithNormalImage(normalImage, selectedImage, disabledImage, callback),
                                   item);
}

bool MenuItemImage::initWithNormalImage(const std::string& normalImage, const std::string& selectedImage,
                                        const std::string& disabledImage, const ccMenuCallback& callback) {
    const auto load = [](const std::string& file) { return file.empty() ? nullptr : Sprite::create(file); };
    // Named, so that nodes are made in the same order under every compiler.
    Sprite* normal = load(normalImage);
    Sprite* selected = load(selectedImage);
    return initWithNormalSprite(normal, selected, load(disabledImage), callback);
}

void MenuItemImage::setNormalSpriteFrame(SpriteFrame* frame) { setNormalImage(Sprite::createWithSpriteFrame(frame)); }

void MenuItemImage::setSelectedSpriteFrame(SpriteFrame* frame) {
    setSelectedImage(Sprite::createWithSpriteFrame(frame));
}

void MenuItemImage::setDisabledSpriteFrame(SpriteFrame* frame) {
    setDisabledImage(Sprite::createWithSpriteFrame(frame));
}

MenuItemToggle* MenuItemToggle::create(MenuItem* item) {
    auto* toggle = new MenuItemToggle();
    return dailies::autoreleasedIf(toggle->initWithItem(item), toggle);
}

MenuItemToggle* MenuItemToggle::createWithCallback(const ccMenuCallback& callback, const Vector<MenuItem*>& menuItems) {
    auto* toggle = new MenuItemToggle();
    return dailies::autoreleasedIf(toggle->initWithItems(callback, menuItems), toggle);
}

MenuItemToggle* MenuItemToggle::createWithCallback(const ccMenuCallback& callback, MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    const Vector<MenuItem*> items = dailies::refsUpToNull(item, rest);
    va_end(rest);
    return createWithCallback(callback, items);
}

MenuItemToggle* MenuItemToggle::createWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, ...) {
    va_list rest;
    va_start(rest, item);
    const Vector<MenuItem*> items = dailies::refsUpToNull(item, rest);
    va_end(rest);
    return createWithTarget(target, selector, items);
}

bool MenuItemToggle::initWithCallback(const ccMenuCallback& callback, MenuItem* item, va_list args) {
    return initWithItems(callback, dailies::refsUpToNull(item, args));
}

bool MenuItemToggle::initWithItem(MenuItem* item) {
    cascadeToParts();
    return initWithItems(nullptr, item ? Vector<MenuItem*>{item} : Vector<MenuItem*>());
}

bool MenuItemToggle::initWithItems(const ccMenuCallback& callback, const Vector<MenuItem*>& items) {
    _subItems = items;
    setSelectedIndex(0);
    return MenuItem::initWithCallback(callback);
}

void MenuItemToggle::setSelectedIndex(unsigned int index) {
    dailies::noteSet(*this, "selectedIndex");
    if (index == _selectedIndex || index >= _subItems.size()) return;
    if (_selectedItem) removeChild(_selectedItem, false);
    _selectedIndex = index;
    holdPart(_selectedItem, _subItems.at(index));
    _selectedItem = _subItems.at(index);
    addChild(_selectedItem);
    setContentSize(_selectedItem->getContentSize());
    _selectedItem->setPosition(_contentSize / 2);
}

void MenuItemToggle::activate() {
    if (_enabled && !_subItems.empty()) setSelectedIndex((_selectedIndex + 1) % _subItems.size());
    MenuItem::activate();
}

void MenuItemToggle::selected() {
    MenuItem::selected();
    if (_selectedItem) _selectedItem->selected();
}

void MenuItemToggle::unselected() {
    MenuItem::unselected();
    if (_selectedItem) _selectedItem->unselected();
}

void MenuItemToggle::setEnabled(bool enabled) {
    if (enabled == _enabled) return;
    MenuItem::setEnabled(enabled);
    for (MenuItem* item : _subItems) item->setEnabled(enabled);
}

void MenuItemToggle::cleanup() {
    for (MenuItem* item : _subItems)
        if (item != _selectedItem) item->cleanup();
    MenuItem::cleanup();
}

void MenuItemToggle::addSubItem(MenuItem* item) { _subItems.pushBack(item); }

void MenuItemToggle::setSubItems(const Vector<MenuItem*>& items) { _subItems = items; }

void MenuItem::setCallback(const ccMenuCallback& callback) { _callback = callback; }

void MenuItem::setEnabled(bool enabled) {
    dailies::noteSet(*this, "enabled");
    _enabled = enabled;
}

}  // namespace cocos2d
