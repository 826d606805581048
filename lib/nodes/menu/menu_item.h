// What a Menu holds: items that show a label, pictures, or one of several other items.
#pragma once

#include <climits>
#include <cstdarg>
#include <functional>
#include <string>

#include "dailies/scene/node.h"

#define kItemSize 32

namespace cocos2d {

class SpriteFrame;

using ccMenuCallback = std::function<void(Ref*)>;

}  // namespace cocos2d

namespace dailies {

/// For the deprecated overloads that take a target, which is not retained, and a method.
cocos2d::ccMenuCallback menuCallback(cocos2d::Ref* target, cocos2d::SEL_MenuHandler selector);

}  // namespace dailies

namespace cocos2d {

/// Anchored at its centre.
class MenuItem : public Node {
public:
    static MenuItem* create() { return create(nullptr); }
    static MenuItem* create(const ccMenuCallback& callback);
    static MenuItem* create(Ref* target, SEL_MenuHandler selector) {
        return create(dailies::menuCallback(target, selector));
    }
    bool initWithCallback(const ccMenuCallback& callback);
    bool initWithTarget(Ref* target, SEL_MenuHandler selector) {
        return initWithCallback(dailies::menuCallback(target, selector));
    }

    void setCallback(const ccMenuCallback& callback);
    const ccMenuCallback& getCallback() const { return _callback; }
    void setTarget(Ref* target, SEL_MenuHandler selector) { _callback = dailies::menuCallback(target, selector); }

    /// In the parent's space, ignoring scale and rotation.
    Rect rect() const;

    /// Calls back, if enabled.
    virtual void activate();
    virtual void selected() { _selected = true; }
    virtual void unselected() { _selected = false; }
    virtual bool isSelected() const { return _selected; }
    virtual void setEnabled(bool enabled);
    virtual bool isEnabled() const { return _enabled; }
    std::string getDescription() const override;

protected:
    /// Puts `part`, which may be null, in the place of the child in `slot`, with its corner at the origin.
    void replacePart(Node*& slot, Node* part);
    /// Holds `part` instead of `old`, so that it outlives a game's removing it from the children. Either may be null.
    void holdPart(Node* old, Node* part);
    void cascadeToParts();

    bool _selected = false, _enabled = false;
    ccMenuCallback _callback;

private:
    Vector<Node*> _parts;
};

/// Swells while it is selected, and turns grey when disabled.
class MenuItemLabel : public MenuItem {
public:
    static MenuItemLabel* create(Node* label) { return create(label, nullptr); }
    static MenuItemLabel* create(Node* label, const ccMenuCallback& callback);
    static MenuItemLabel* create(Node* label, Ref* target, SEL_MenuHandler selector) {
        return create(label, dailies::menuCallback(target, selector));
    }
    bool initWithLabel(Node* label, const ccMenuCallback& callback);
    bool initWithLabel(Node* label, Ref* target, SEL_MenuHandler selector) {
        return initWithLabel(label, dailies::menuCallback(target, selector));
    }

    void setLabel(Node* label);
    Node* getLabel() const { return _label; }
    /// These need a label that is a LabelProtocol.
    void setString(const std::string& text);
    std::string getString() const;
    void setDisabledColor(const Color3B& color) { _disabledColor = color; }
    const Color3B& getDisabledColor() const { return _disabledColor; }

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    Node* _label = nullptr;
    Color3B _colorBackup = Color3B::WHITE, _disabledColor{126, 126, 126};
    float _originalScale = 1;

private:
    void zoomTo(float scale);
};

class MenuItemAtlasFont : public MenuItemLabel {
public:
    static MenuItemAtlasFont* create(const std::string& value, const std::string& charMapFile, int itemWidth,
                                     int itemHeight, char startCharMap, const ccMenuCallback& callback = nullptr);
    static MenuItemAtlasFont* create(const std::string& value, const std::string& charMapFile, int itemWidth,
                                     int itemHeight, char startCharMap, Ref* target, SEL_MenuHandler selector) {
        return create(value, charMapFile, itemWidth, itemHeight, startCharMap, dailies::menuCallback(target, selector));
    }
    bool initWithString(const std::string& value, const std::string& charMapFile, int itemWidth, int itemHeight,
                        char startCharMap, const ccMenuCallback& callback);
};

/// A label item in a system font.
class MenuItemFont : public MenuItemLabel {
public:
    static MenuItemFont* create(const std::string& value = "") { return create(value, nullptr); }
    static MenuItemFont* create(const std::string& value, const ccMenuCallback& callback);
    static MenuItemFont* create(const std::string& value, Ref* target, SEL_MenuHandler selector) {
        return create(value, dailies::menuCallback(target, selector));
    }
    bool initWithString(const std::string& value, const ccMenuCallback& callback);

    /// For items made from now on: Marker Felt at 32 points, at first.
    static void setFontSize(int size);
    static int getFontSize();
    static int fontSize() { return getFontSize(); }
    static void setFontName(const std::string& name);
    static const std::string& getFontName();
    static const std::string& fontName() { return getFontName(); }

    void setFontSizeObj(int size);
    int getFontSizeObj() const { return _fontSize; }
    int fontSizeObj() const { return _fontSize; }
    void setFontNameObj(const std::string& name);
    const std::string& getFontNameObj() const { return _fontName; }
    const std::string& fontNameObj() const { return _fontName; }

protected:
    int _fontSize = 0;
    std::string _fontName;

private:
    void applyFont();
};

/// Shows one of three nodes. The normal one gives the size, and stands in for any that is missing.
class MenuItemSprite : public MenuItem {
public:
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite = nullptr) {
        return create(normalSprite, selectedSprite, disabledSprite, ccMenuCallback());
    }
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, const ccMenuCallback& callback) {
        return create(normalSprite, selectedSprite, nullptr, callback);
    }
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                                  const ccMenuCallback& callback);
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Ref* target, SEL_MenuHandler selector) {
        return create(normalSprite, selectedSprite, nullptr, target, selector);
    }
    static MenuItemSprite* create(Node* normalSprite, Node* selectedSprite, Node* disabledSprite, Ref* target,
                                  SEL_MenuHandler selector) {
        return create(normalSprite, selectedSprite, disabledSprite, dailies::menuCallback(target, selector));
    }
    bool initWithNormalSprite(Node* normalSprite, Node* selectedSprite, Node* disabledSprite,
                              const ccMenuCallback& callback);
    bool initWithNormalSprite(Node* normalSprite, Node* selectedSprite, Node* disabledSprite, Ref* target,
                              SEL_MenuHandler selector) {
        return initWithNormalSprite(normalSprite, selectedSprite, disabledSprite,
                                    dailies::menuCallback(target, selector));
    }

    void setNormalImage(Node* image);
    void setSelectedImage(Node* image);
    void setDisabledImage(Node* image);
    Node* getNormalImage() const { return _normalImage; }
    Node* getSelectedImage() const { return _selectedImage; }
    Node* getDisabledImage() const { return _disabledImage; }

    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;

protected:
    virtual void updateImagesVisibility();

    Node* _normalImage = nullptr;
    Node* _selectedImage = nullptr;
    Node* _disabledImage = nullptr;

private:
    void showOnly(Node* image);
};

/// A sprite item made from files. An empty name, or a file that cannot be loaded, leaves that picture out.
class MenuItemImage : public MenuItemSprite {
public:
    CREATE_FUNC(MenuItemImage);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage) {
        return create(normalImage, selectedImage, "", ccMenuCallback());
    }
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage) {
        return create(normalImage, selectedImage, disabledImage, ccMenuCallback());
    }
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const ccMenuCallback& callback) {
        return create(normalImage, selectedImage, "", callback);
    }
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage, const ccMenuCallback& callback);
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage, Ref* target,
                                 SEL_MenuHandler selector) {
        return create(normalImage, selectedImage, "", target, selector);
    }
    static MenuItemImage* create(const std::string& normalImage, const std::string& selectedImage,
                                 const std::string& disabledImage, Ref* target, SEL_MenuHandler selector) {
        return create(normalImage, selectedImage, disabledImage, dailies::menuCallback(target, selector));
    }

    bool init() override { return initWithNormalImage("", "", "", nullptr); }
    bool initWithNormalImage(const std::string& normalImage, const std::string& selectedImage,
                             const std::string& disabledImage, const ccMenuCallback& callback);
    bool initWithNormalImage(const std::string& normalImage, const std::string& selectedImage,
                             const std::string& disabledImage, Ref* target, SEL_MenuHandler selector) {
        return initWithNormalImage(normalImage, selectedImage, disabledImage, dailies::menuCallback(target, selector));
    }

    void setNormalSpriteFrame(SpriteFrame* frame);
    void setSelectedSpriteFrame(SpriteFrame* frame);
    void setDisabledSpriteFrame(SpriteFrame* frame);
};

/// Shows one of its items, and moves to the next before it calls back. Their own callbacks are not called.
class MenuItemToggle : public MenuItem {
public:
    static MenuItemToggle* create() { return create(nullptr); }
    static MenuItemToggle* create(MenuItem* item);
    static MenuItemToggle* createWithCallback(const ccMenuCallback& callback, const Vector<MenuItem*>& menuItems);
    /// The list ends with null.
    static MenuItemToggle* createWithCallback(const ccMenuCallback& callback, MenuItem* item, ...);
    static MenuItemToggle* createWithTarget(Ref* target, SEL_MenuHandler selector, const Vector<MenuItem*>& menuItems) {
        return createWithCallback(dailies::menuCallback(target, selector), menuItems);
    }
    static MenuItemToggle* createWithTarget(Ref* target, SEL_MenuHandler selector, MenuItem* item, ...);
    bool initWithCallback(const ccMenuCallback& callback, MenuItem* item, va_list args);
    bool initWithItem(MenuItem* item);

    void addSubItem(MenuItem* item);
    void setSubItems(const Vector<MenuItem*>& items);
    const Vector<MenuItem*>& getSubItems() const { return _subItems; }
    Vector<MenuItem*>& getSubItems() { return _subItems; }

    /// An index past the end is ignored.
    void setSelectedIndex(unsigned int index);
    unsigned int getSelectedIndex() const { return _selectedIndex; }
    MenuItem* getSelectedItem() { return _selectedItem; }
    MenuItem* selectedItem() { return _selectedItem; }

    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;
    void cleanup() override;

protected:
    unsigned int _selectedIndex = UINT_MAX;
    MenuItem* _selectedItem = nullptr;
    Vector<MenuItem*> _subItems;

private:
    bool initWithItems(const ccMenuCallback& callback, const Vector<MenuItem*>& items);
};

}  // namespace cocos2d
