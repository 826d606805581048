#include "dailies/nodes/composition/clipping_node.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {

ClippingNode* ClippingNode::create() { return create(nullptr); }

ClippingNode* ClippingNode::create(Node* stencil) {
    return dailies::createWith<ClippingNode>([&](ClippingNode& node) { return node.init(stencil); });
}

ClippingNode::~ClippingNode() {
    if (_stencil) _stencil->stopAllActions();
}

bool ClippingNode::init(Node* stencil) {
    setStencil(stencil);
    return true;
}

void ClippingNode::setStencil(Node* stencil) {
    if (_stencil == stencil) return;
    borrow(stencil);
    if (_stencil && _stencil->isRunning()) {
        _stencil->onExitTransitionDidStart();
        _stencil->onExit();
    }
    _stencil = stencil;
    if (stencil == nullptr || !_running) return;
    stencil->onEnter();
    if (_isTransitionFinished) stencil->onEnterTransitionDidFinish();
}

void ClippingNode::onEnter() {
    Node::onEnter();
    if (_stencil) _stencil->onEnter();
}

void ClippingNode::onEnterTransitionDidFinish() {
    Node::onEnterTransitionDidFinish();
    if (_stencil) _stencil->onEnterTransitionDidFinish();
}

void ClippingNode::onExitTransitionDidStart() {
    if (_stencil) _stencil->onExitTransitionDidStart();
    Node::onExitTransitionDidStart();
}

void ClippingNode::onExit() {
    if (_stencil) _stencil->onExit();
    Node::onExit();
}

void ClippingNode::setCameraMask(unsigned short mask, bool applyChildren) {
    Node::setCameraMask(mask, applyChildren);
    if (_stencil) _stencil->setCameraMask(mask, applyChildren);
}

void ClippingNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (!_visible || !hasContent()) return;
    const uint32_t flags = processParentFlags(parentTransform, parentFlags);
    const auto visitStencil = [&] {
        if (_stencil) visitNode(_stencil, renderer, _modelViewTransform, flags);
    };
    const auto visitContent = [&] { Node::visit(renderer, parentTransform, flags); };
    _clip.submit(*renderer, _globalZOrder, std::cref(visitStencil), std::cref(visitContent));
}

void ClippingNode::setAlphaThreshold(GLfloat alphaThreshold) {
    dailies::noteSet(*this, "alphaThreshold");
    _clip.alphaThreshold = alphaThreshold;
}

void ClippingNode::setInverted(bool inverted) {
    dailies::noteSet(*this, "inverted");
    _clip.inverted = inverted;
}

ClippingRectangleNode* ClippingRectangleNode::create() { return create(Rect::ZERO); }

ClippingRectangleNode* ClippingRectangleNode::create(const Rect& clippingRegion) {
    auto* node = dailies::createPlain<ClippingRectangleNode>();
    node->setClippingRegion(clippingRegion);
    return node;
}

Rect ClippingRectangleNode::regionInWorld() const {
    Vec2 size = _clippingRegion.size;
    for (const Node* node = this; node != nullptr; node = node->getParent())
        size.scale(Vec2(node->getScaleX(), node->getScaleY()));
    return {convertToWorldSpace(_clippingRegion.origin), Size(size)};
}

void ClippingRectangleNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    const auto visitContent = [&] { Node::visit(renderer, parentTransform, parentFlags); };
    if (_clippingEnabled)
        _clip.submit(*renderer, _globalZOrder, regionInWorld(), std::cref(visitContent));
    else
        visitContent();
}

void ClippingRectangleNode::setClippingRegion(const Rect& clippingRegion) {
    dailies::noteSet(*this, "clippingRegion");
    _clippingRegion = clippingRegion;
}

void ClippingRectangleNode::setClippingEnabled(bool enabled) {
    dailies::noteSet(*this, "clippingEnabled");
    _clippingEnabled = enabled;
}

}  // namespace cocos2d
