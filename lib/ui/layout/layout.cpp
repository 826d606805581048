#include "dailies/ui/layout/layout.h"

#include "dailies/nodes/composition/clips.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/ui/layout/internal/arrange.h"

namespace cocos2d::ui {

struct Layout::Clips {
    dailies::StencilClip stencil;
    dailies::ScissorClip scissor{dailies::ScissorClip::Nesting::Intersect};
    V3F_C4B_T2F_Quad shape;
    QuadCommand shapeCommand;
};

Layout::Layout() = default;

Layout::~Layout() = default;

bool Layout::init() {
    if (!Widget::init()) return false;
    ignoreContentAdaptWithSize(false);
    setAnchorPoint(Vec2::ZERO);
    return true;
}

void Layout::setLayoutType(Type type) {
    dailies::noteSet(*this, "layoutType");
    _layoutType = type;
    for (Node* child : _children) supplyLayoutParameter(child);
    _doLayoutDirty = true;
}

void Layout::supplyLayoutParameter(Node* child) const {
    auto* widget = _layoutType != Type::ABSOLUTE ? dynamic_cast<Widget*>(child) : nullptr;
    if (!widget) return;
    if (_layoutType == Type::RELATIVE) {
        if (!dynamic_cast<RelativeLayoutParameter*>(widget->getLayoutParameter()))
            widget->setLayoutParameter(RelativeLayoutParameter::create());
    } else if (!dynamic_cast<LinearLayoutParameter*>(widget->getLayoutParameter())) {
        widget->setLayoutParameter(LinearLayoutParameter::create());
    }
}

void Layout::forceDoLayout() {
    requestDoLayout();
    doLayout();
}

void Layout::doLayout() {
    if (!std::exchange(_doLayoutDirty, false)) return;
    sortAllChildren();
    if (_layoutType == Type::VERTICAL) dailies::widgets::arrangeColumn(_children, _contentSize);
    if (_layoutType == Type::HORIZONTAL) dailies::widgets::arrangeRow(_children, _contentSize);
    if (_layoutType == Type::RELATIVE) dailies::widgets::arrangeRelatively(_children, _contentSize);
}

void Layout::setBackGroundImage(const std::string& fileName, TextureResType texType) {
    if (fileName.empty()) return;
    if (!_image) _image.emplace(*this, -1);
    _image->load(fileName, texType);
    arrangeParts();
}

void Layout::removeBackGroundImage() {
    if (_image) removeProtectedChild(_image->get());
    _image.reset();
}

void Layout::setBackGroundColorType(BackGroundColorType type) {
    if (type == _colorType) return;
    _colorType = type;
    if (_colorLayer) removeProtectedChild(std::exchange(_colorLayer, nullptr));
    if (type == BackGroundColorType::NONE) return;
    _colorLayer = type == BackGroundColorType::SOLID ? LayerColor::create() : LayerGradient::create();
    addProtectedChild(_colorLayer, -2);
    arrangeParts();
}

void Layout::setBackGroundColor(const Color3B& startColor, const Color3B& endColor) {
    _backGround.start = startColor;
    restyle(_backGround.end, endColor);
}

void Layout::arrangeParts() {
    if (_image) {
        _image->setSliced(_backGround.sliced);
        _image->setCapInsets(_backGround.capInsets);
        _image->cover(_backGround.sliced ? _contentSize : _image->naturalSize());
        _image->get()->setPosition(_contentSize / 2);
        _image->get()->setColor(_backGround.imageColor);
        _image->get()->setOpacity(_backGround.imageOpacity);
    }
    if (!_colorLayer) return;
    auto* gradient = dynamic_cast<LayerGradient*>(_colorLayer);
    _colorLayer->setContentSize(_contentSize);
    _colorLayer->setOpacity(_backGround.opacity);
    _colorLayer->setColor(gradient ? _backGround.start : _backGround.solid);
    if (gradient) {
        gradient->setEndColor(_backGround.end);
        gradient->setVector(_backGround.direction);
    }
}

void Layout::onSizeChanged() {
    Widget::onSizeChanged();
    _doLayoutDirty = true;
}

void Layout::onEnter() {
    Widget::onEnter();
    _doLayoutDirty = true;
}

void Layout::admit(Node* child) {
    supplyLayoutParameter(child);
    if (child) child->setGlobalZOrder(_globalZOrder);
    _doLayoutDirty = true;
}

void Layout::addChild(Node* child, int localZOrder, int tag) {
    admit(child);
    Widget::addChild(child, localZOrder, tag);
}

void Layout::addChild(Node* child, int localZOrder, const std::string& name) {
    admit(child);
    Widget::addChild(child, localZOrder, name);
}

void Layout::removeChild(Node* child, bool cleanup) {
    Widget::removeChild(child, cleanup);
    _doLayoutDirty = true;
}

void Layout::removeAllChildrenWithCleanup(bool cleanup) {
    Widget::removeAllChildrenWithCleanup(cleanup);
    _doLayoutDirty = true;
}

void Layout::setGlobalZOrder(float globalZOrder) {
    if (globalZOrder == _globalZOrder) return;
    Widget::setGlobalZOrder(globalZOrder);
    for (Node* child : _children) child->setGlobalZOrder(globalZOrder);
}

void Layout::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (!_visible) return;
    adaptRenderers();
    doLayout();
    if (_clippingEnabled) return visitClipped(renderer, parentTransform, parentFlags);
    ProtectedNode::visit(renderer, parentTransform, parentFlags);
}

void Layout::visitClipped(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (!_clips) _clips = std::make_unique<Clips>();
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *this, getNodeId());
    const uint32_t flags = processParentFlags(parentTransform, parentFlags);
    const float width = _contentSize.width, height = _contentSize.height;
    const auto visitContent = [&] { ProtectedNode::visit(renderer, parentTransform, flags); };

    if (_clippingType == ClippingType::SCISSOR) {
        const Mat4 toWorld = getNodeToWorldTransform();
        const Rect area(toWorld.m[12], toWorld.m[13], width * toWorld.m[0], height * toWorld.m[5]);
        return _clips->scissor.submit(*renderer, _globalZOrder, area, std::cref(visitContent));
    }
    const auto drawShape = [&] {
        if (!isVisitableByVisitingCamera()) return;
        _clips->shape = {.tl = {{0, height, 0}}, .tr = {{width, height, 0}}, .br = {{width, 0, 0}}};
        _clips->shapeCommand.init(_globalZOrder, nullptr, BlendFunc::ALPHA_PREMULTIPLIED, &_clips->shape, 1,
                                  _modelViewTransform, flags);
        renderer->addCommand(&_clips->shapeCommand);
    };
    _clips->stencil.submit(*renderer, _globalZOrder, std::cref(drawShape), std::cref(visitContent));
}

void Layout::copySpecialProperties(Widget* model) {
    const auto& layout = *static_cast<Layout*>(model);
    _backGround = layout._backGround;
    if (layout._image) _image.emplace(*this, -1).copyFrom(*layout._image);
    setBackGroundColorType(layout._colorType);
    setLayoutType(layout.getLayoutType());
    _clippingEnabled = layout._clippingEnabled;
    _clippingType = layout._clippingType;
    _loopFocus = layout._loopFocus;
    _passFocusToChild = layout._passFocusToChild;
}

void Layout::setClippingEnabled(bool enabled) {
    dailies::noteSet(*this, "clippingEnabled");
    _clippingEnabled = enabled;
}

}  // namespace cocos2d::ui
