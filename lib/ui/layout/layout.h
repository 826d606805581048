// A widget that holds others: it can arrange them, clip them, and paint a background.
#pragma once

#include <memory>
#include <optional>

#include "dailies/ui/parts.h"

namespace cocos2d {
class LayerColor;
}

namespace cocos2d::ui {

/// Anchored at its lower left corner. Children are arranged at the next visit.
class Layout : public Widget {
public:
    enum class Type { ABSOLUTE, VERTICAL, HORIZONTAL, RELATIVE };
    enum class ClippingType { STENCIL, SCISSOR };
    enum class BackGroundColorType { NONE, SOLID, GRADIENT };

    CREATE_FUNC(Layout);
    Layout();
    ~Layout() override;
    bool init() override;

    virtual void setLayoutType(Type type);
    virtual Type getLayoutType() const { return _layoutType; }
    virtual void requestDoLayout() { _doLayoutDirty = true; }
    virtual void forceDoLayout();

    /// Centred at its own size, unless it is sliced. An empty name is ignored.
    void setBackGroundImage(const std::string& fileName, TextureResType texType = TextureResType::LOCAL);
    void removeBackGroundImage();
    const Size& getBackGroundImageTextureSize() const { return _image ? _image->naturalSize() : Size::ZERO; }
    ResourceData getRenderFile() const { return _image ? _image->source() : ResourceData(); }
    void setBackGroundImageScale9Enabled(bool enabled) { restyle(_backGround.sliced, enabled); }
    bool isBackGroundImageScale9Enabled() const { return _backGround.sliced; }
    void setBackGroundImageCapInsets(const Rect& capInsets) { restyle(_backGround.capInsets, capInsets); }
    const Rect& getBackGroundImageCapInsets() const { return _backGround.capInsets; }
    void setBackGroundImageColor(const Color3B& color) { restyle(_backGround.imageColor, color); }
    const Color3B& getBackGroundImageColor() const { return _backGround.imageColor; }
    void setBackGroundImageOpacity(GLubyte opacity) { restyle(_backGround.imageOpacity, opacity); }
    GLubyte getBackGroundImageOpacity() const { return _backGround.imageOpacity; }

    void setBackGroundColorType(BackGroundColorType type);
    BackGroundColorType getBackGroundColorType() const { return _colorType; }
    void setBackGroundColor(const Color3B& color) { restyle(_backGround.solid, color); }
    const Color3B& getBackGroundColor() const { return _backGround.solid; }
    void setBackGroundColor(const Color3B& startColor, const Color3B& endColor);
    const Color3B& getBackGroundStartColor() const { return _backGround.start; }
    const Color3B& getBackGroundEndColor() const { return _backGround.end; }
    void setBackGroundColorOpacity(GLubyte opacity) { restyle(_backGround.opacity, opacity); }
    GLubyte getBackGroundColorOpacity() const { return _backGround.opacity; }
    void setBackGroundColorVector(const Vec2& vector) { restyle(_backGround.direction, vector); }
    const Vec2& getBackGroundColorVector() const { return _backGround.direction; }

    /// Clipped parts also take no touches. A scissor stays upright however the layout turns.
    virtual void setClippingEnabled(bool enabled);
    virtual bool isClippingEnabled() const { return _clippingEnabled; }
    void setClippingType(ClippingType type) { _clippingType = type; }
    ClippingType getClippingType() const { return _clippingType; }

    /// Whether the focus goes on from the last widget of a row or column to the first.
    void setLoopFocus(bool loop) { _loopFocus = loop; }
    bool isLoopFocus() const { return _loopFocus; }
    /// Whether focus that comes to the layout goes to one of its widgets. On at first.
    void setPassFocusToChild(bool pass) { _passFocusToChild = pass; }
    bool isPassFocusToChild() const { return _passFocusToChild; }

    /// The child takes the layout's global z order.
    void addChild(Node* child) override { Widget::addChild(child); }
    void addChild(Node* child, int localZOrder) override { Widget::addChild(child, localZOrder); }
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;
    void setGlobalZOrder(float globalZOrder) override;

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void onEnter() override;
    std::string getDescription() const override { return "Layout"; }

protected:
    virtual void doLayout();
    void onSizeChanged() override;
    void arrangeParts() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    Type _layoutType = Type::ABSOLUTE;
    bool _doLayoutDirty = true;
    bool _clippingEnabled = false, _loopFocus = false, _passFocusToChild = true;
    ClippingType _clippingType = ClippingType::STENCIL;
    BackGroundColorType _colorType = BackGroundColorType::NONE;

private:
    struct BackGround {
        Color3B solid = Color3B::WHITE, start = Color3B::WHITE, end = Color3B::WHITE, imageColor = Color3B::WHITE;
        GLubyte opacity = 255, imageOpacity = 255;
        Vec2 direction{0, -1};
        bool sliced = false;
        Rect capInsets;
    };
    struct Clips;

    template <class T>
    void restyle(T& setting, const T& value) {
        setting = value;
        arrangeParts();
    }
    void admit(Node* child);
    void supplyLayoutParameter(Node* child) const;
    void visitClipped(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags);

    BackGround _backGround;
    std::optional<dailies::widgets::Picture> _image;
    LayerColor* _colorLayer = nullptr;
    std::unique_ptr<Clips> _clips;
};

// Names from earlier versions of the engine.
using LayoutType = Layout::Type;
using LayoutClippingType = Layout::ClippingType;
using LayoutBackGroundColorType = Layout::BackGroundColorType;
inline constexpr auto LAYOUT_ABSOLUTE = LayoutType::ABSOLUTE, LAYOUT_LINEAR_VERTICAL = LayoutType::VERTICAL,
                      LAYOUT_LINEAR_HORIZONTAL = LayoutType::HORIZONTAL, LAYOUT_RELATIVE = LayoutType::RELATIVE;
inline constexpr auto LAYOUT_COLOR_NONE = LayoutBackGroundColorType::NONE,
                      LAYOUT_COLOR_SOLID = LayoutBackGroundColorType::SOLID,
                      LAYOUT_COLOR_GRADIENT = LayoutBackGroundColorType::GRADIENT;

}  // namespace cocos2d::ui

namespace dailies::widgets {

/// A Layout that starts with a type.
template <class Box, cocos2d::ui::Layout::Type kType>
class TypedLayout : public cocos2d::ui::Layout {
public:
    static Box* create(const cocos2d::Size& size = cocos2d::Size::ZERO) {
        auto* box = new Box();
        return autoreleasedIf(box->initWithSize(size), box);
    }
    bool init() override {
        setLayoutType(kType);
        return Layout::init();
    }
    virtual bool initWithSize(const cocos2d::Size& size) {
        if (!init()) return false;
        setContentSize(size);
        return true;
    }
};

}  // namespace dailies::widgets

namespace cocos2d::ui {

class HBox : public dailies::widgets::TypedLayout<HBox, Layout::Type::HORIZONTAL> {};
class VBox : public dailies::widgets::TypedLayout<VBox, Layout::Type::VERTICAL> {};
class RelativeBox : public dailies::widgets::TypedLayout<RelativeBox, Layout::Type::RELATIVE> {};

}  // namespace cocos2d::ui
