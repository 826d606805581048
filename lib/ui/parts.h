// What the built-in widgets are made of: a picture, a picture for each state, and nine-slicing.
#pragma once

#include <array>
#include <string>

#include "dailies/ui/scale9_sprite.h"
#include "dailies/ui/widget.h"

namespace cocos2d {

struct ResourceData {
    int type = 0;  ///< A TextureResType.
    std::string file, plist;
};

}  // namespace cocos2d

namespace dailies::widgets {

/// One picture of a widget, loaded by name.
class Picture {
public:
    /// Adds an empty, unsliced sprite to `owner`'s protected children.
    Picture(cocos2d::ProtectedNode& owner, int localZOrder);

    /// An empty name, or one that cannot be loaded, leaves no picture.
    void load(const std::string& name, cocos2d::ui::Widget::TextureResType type);
    void copyFrom(const Picture& model);
    bool isLoaded() const { return _size.width > 0; }
    const cocos2d::Size& naturalSize() const { return _size; }
    const cocos2d::ResourceData& source() const { return _source; }

    void setSliced(bool sliced);
    bool isSliced() const { return _sprite->isScale9Enabled(); }
    void setCapInsets(const cocos2d::Rect& capInsets);
    const cocos2d::Rect& capInsets() const { return _capInsets; }

    /// Stretches it over a box of `size` at the origin.
    void cover(const cocos2d::Size& size);
    /// Shows `share` of that box from its left or right side: cropped, or if sliced then narrowed.
    void coverPart(const cocos2d::Size& size, float share, bool fromRight);

    cocos2d::ui::Scale9Sprite* get() const { return _sprite; }
    cocos2d::ui::Scale9Sprite* operator->() const { return _sprite; }

private:
    cocos2d::RefPtr<cocos2d::ui::Scale9Sprite> _sprite;
    cocos2d::ResourceData _source;
    cocos2d::Size _size;
    cocos2d::Rect _capInsets;
};

/// A picture for each state. The normal one stands in for those that are missing: swollen for
/// pressed, and grey for disabled.
class Skin {
public:
    enum class State { Normal, Pressed, Disabled };

    Skin(cocos2d::ProtectedNode& owner, int localZOrder);

    /// Shows the state it is in again, as a picture may have come or gone.
    void load(State state, const std::string& name, cocos2d::ui::Widget::TextureResType type);
    void copyFrom(const Skin& model);
    void show(State state);
    std::array<Picture*, 3> all() { return {&normal, &pressed, &disabled}; }

    Picture normal, pressed, disabled;
    float zoom = 0.1f;  ///< Added to the scale of a normal picture that is pressed.

private:
    State _state = State::Normal;
};

/// A widget that can be nine-sliced, and then stops ignoring its size.
class SlicedWidget : public cocos2d::ui::Widget {
public:
    virtual void setScale9Enabled(bool enabled);
    bool isScale9Enabled() const { return _scale9Enabled; }
    void ignoreContentAdaptWithSize(bool ignore) override;

protected:
    void copyProperties(Widget* model) override;

    bool _scale9Enabled = false;
    bool _prevIgnoreSize = true;
};

}  // namespace dailies::widgets
