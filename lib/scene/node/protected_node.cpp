#include "dailies/scene/protected_node.h"

#include <algorithm>

#include "dailies/scene/shared/node_extras.h"

namespace cocos2d {

ProtectedNode::~ProtectedNode() { dropChildren(_protectedChildren, true); }

void ProtectedNode::addProtectedChild(Node* child) {
    addProtectedChild(child, child != nullptr ? child->getLocalZOrder() : 0);
}

void ProtectedNode::addProtectedChild(Node* child, int localZOrder) {
    addProtectedChild(child, localZOrder, child != nullptr ? child->getTag() : INVALID_TAG);
}

void ProtectedNode::addProtectedChild(Node* child, int localZOrder, int tag) {
    if (child != nullptr) {
        child->setTag(tag);
        child->setGlobalZOrder(_globalZOrder);
    }
    _reorderProtectedChildDirty = true;
    adoptChild(_protectedChildren, child, localZOrder);
}

Node* ProtectedNode::getProtectedChildByTag(int tag) {
    const auto found = std::ranges::find(_protectedChildren, tag, &Node::getTag);
    return found != _protectedChildren.end() ? *found : nullptr;
}

void ProtectedNode::removeProtectedChild(Node* child, bool cleanup) { dropChild(_protectedChildren, child, cleanup); }

void ProtectedNode::removeProtectedChildByTag(int tag, bool cleanup) {
    removeProtectedChild(getProtectedChildByTag(tag), cleanup);
}

void ProtectedNode::removeAllProtectedChildrenWithCleanup(bool cleanup) { dropChildren(_protectedChildren, cleanup); }

void ProtectedNode::reorderProtectedChild(Node* child, int localZOrder) {
    _reorderProtectedChildDirty = true;
    child->updateOrderOfArrival();
    child->setLocalZOrder(localZOrder);
}

void ProtectedNode::sortAllProtectedChildren() {
    if (std::exchange(_reorderProtectedChildDirty, false)) sortNodes(_protectedChildren);
}

void ProtectedNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (_visible) sortAllProtectedChildren();
    visitAround(&_protectedChildren, renderer, parentTransform, parentFlags);
}

void ProtectedNode::onEnter() {
    Node::onEnter();
    dailies::forEachOf(_protectedChildren, [](Node* child) {
        if (!child->isRunning()) child->onEnter();
    });
}

void ProtectedNode::onEnterTransitionDidFinish() {
    Node::onEnterTransitionDidFinish();
    dailies::forEachOf(_protectedChildren, std::mem_fn(&Node::onEnterTransitionDidFinish));
}

void ProtectedNode::onExitTransitionDidStart() {
    Node::onExitTransitionDidStart();
    dailies::forEachOf(_protectedChildren, std::mem_fn(&Node::onExitTransitionDidStart));
}

void ProtectedNode::onExit() {
    Node::onExit();
    dailies::forEachOf(_protectedChildren, std::mem_fn(&Node::onExit));
}

void ProtectedNode::cleanup() {
    Node::cleanup();
    dailies::forEachOf(_protectedChildren, std::mem_fn(&Node::cleanup));
}

void ProtectedNode::updateDisplayedOpacity(GLubyte parentOpacity) {
    Node::updateDisplayedOpacity(parentOpacity);
    for (Node* child : _protectedChildren) child->updateDisplayedOpacity(_displayedOpacity);
}

void ProtectedNode::updateDisplayedColor(const Color3B& parentColor) {
    Node::updateDisplayedColor(parentColor);
    for (Node* child : _protectedChildren) child->updateDisplayedColor(_displayedColor);
}

void ProtectedNode::disableCascadeColor() {
    Node::disableCascadeColor();
    for (Node* child : _protectedChildren) child->updateDisplayedColor(Color3B::WHITE);
}

void ProtectedNode::disableCascadeOpacity() {
    Node::disableCascadeOpacity();
    for (Node* child : _protectedChildren) child->updateDisplayedOpacity(255);
}

void ProtectedNode::setCameraMask(unsigned short mask, bool applyChildren) {
    Node::setCameraMask(mask, applyChildren);
    if (!applyChildren) return;
    for (Node* child : _protectedChildren) child->setCameraMask(mask);
}

void ProtectedNode::setGlobalZOrder(float globalZOrder) {
    Node::setGlobalZOrder(globalZOrder);
    for (Node* child : _protectedChildren) child->setGlobalZOrder(globalZOrder);
}

}  // namespace cocos2d
