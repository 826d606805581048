#include "dailies/studio/timeline/bone_node.h"

#include <utility>

#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/shared/node_extras.h"
#include "dailies/studio/timeline/frame.h"

namespace cocostudio::timeline {

using cocos2d::Node;
using cocos2d::Rect;
using cocos2d::Vector;

namespace {

/// Rect::ZERO stands for nothing.
Rect enclosing(const Rect& a, const Rect& b) {
    return a.equals(Rect::ZERO) ? b : b.equals(Rect::ZERO) ? a : a.unionWithRect(b);
}

}  // namespace

BoneNode* BoneNode::create(int length) {
    BoneNode* bone = create();
    bone->setDebugDrawLength(static_cast<float>(length));
    return bone;
}

void BoneNode::addChild(Node* child, int localZOrder, int tag) {
    enlist(child);
    Node::addChild(child, localZOrder, tag);
}

void BoneNode::addChild(Node* child, int localZOrder, const std::string& name) {
    enlist(child);
    Node::addChild(child, localZOrder, name);
}

// This comes before the adding, since a child may remove itself as it enters.
void BoneNode::enlist(Node* child) {
    if (!child || child->getParent()) return;
    for (const Node* above = this; above; above = above->getParent())
        if (above == child) return;
    if (auto* bone = dynamic_cast<BoneNode*>(child)) {
        _childBones.pushBack(bone);
        return noteChangeOfBones();
    }
    _boneSkins.pushBack(child);
    BlendFuncFrame::show(*child, _blendFunc);
}

void BoneNode::removeChild(Node* child, bool cleanup) {
    if (auto* bone = dynamic_cast<BoneNode*>(child)) {
        _childBones.eraseObject(bone);
        noteChangeOfBones();
    } else if (child) {
        _boneSkins.eraseObject(child);
    }
    Node::removeChild(child, cleanup);
}

void BoneNode::removeAllChildrenWithCleanup(bool cleanup) {
    _childBones.clear();
    _boneSkins.clear();
    noteChangeOfBones();
    Node::removeAllChildrenWithCleanup(cleanup);
}

void BoneNode::setName(const std::string& name) {
    Node::setName(name);
    noteChangeOfBones();
}

void BoneNode::noteChangeOfBones() {
    for (BoneNode* bone = this; bone; bone = dynamic_cast<BoneNode*>(bone->getParent()))
        if (auto* skeleton = dynamic_cast<SkeletonNode*>(bone)) skeleton->_bonesByName.clear();
}

SkeletonNode* BoneNode::getRootSkeletonNode() const {
    SkeletonNode* root = nullptr;
    for (auto* bone = const_cast<BoneNode*>(this); bone; bone = dynamic_cast<BoneNode*>(bone->getParent()))
        if (auto* skeleton = dynamic_cast<SkeletonNode*>(bone)) root = skeleton;
    return root;
}

void BoneNode::appendSubBones(Vector<BoneNode*>& bones) const {
    for (BoneNode* bone : _childBones) {
        bones.pushBack(bone);
        bone->appendSubBones(bones);
    }
}

Vector<BoneNode*> BoneNode::getAllSubBones() const {
    Vector<BoneNode*> bones;
    appendSubBones(bones);
    return bones;
}

Vector<Node*> BoneNode::getAllSubSkins() const {
    Vector<Node*> skins;
    for (const BoneNode* bone : getAllSubBones()) skins.pushBack(bone->_boneSkins);
    return skins;
}

void BoneNode::addSkin(Node* skin, bool display, bool hideOthers) {
    displaySkin(nullptr, hideOthers);
    if (skin) skin->setVisible(display);
    addChild(skin);
}

void BoneNode::displaySkin(Node* skin, bool hideOthers) {
    for (Node* each : _boneSkins)
        if (each == skin || hideOthers) each->setVisible(each == skin);
}

void BoneNode::displaySkin(const std::string& skinName, bool hideOthers) {
    for (Node* each : _boneSkins)
        if (each->getName() == skinName || hideOthers) each->setVisible(each->getName() == skinName);
}

Vector<Node*> BoneNode::getVisibleSkins() const {
    Vector<Node*> skins;
    for (Node* skin : _boneSkins)
        if (skin->isVisible()) skins.pushBack(skin);
    return skins;
}

Rect BoneNode::getVisibleSkinsRect() const {
    Rect box;
    for (const Node* skin : getVisibleSkins()) box = enclosing(box, skin->getBoundingBox());
    return box;
}

Rect BoneNode::getBoundingBox() const {
    return RectApplyAffineTransform(getVisibleSkinsRect(), getNodeToParentAffineTransform());
}

void BoneNode::setBlendFunc(const cocos2d::BlendFunc& blendFunc) {
    if (std::exchange(_blendFunc, blendFunc) == blendFunc) return;
    for (Node* skin : _boneSkins) BlendFuncFrame::show(*skin, blendFunc);
}

void BoneNode::updateDisplayedColor(const cocos2d::Color3B& /*parentColor*/) {
    if (!_cascadeColorEnabled) return;
    for (Node* skin : _boneSkins) skin->updateDisplayedColor(_displayedColor);
}

void BoneNode::updateDisplayedOpacity(GLubyte /*parentOpacity*/) {
    if (!_cascadeOpacityEnabled) return;
    for (Node* skin : _boneSkins) skin->updateDisplayedOpacity(_displayedOpacity);
}

void BoneNode::poseSubBones(uint32_t flags, Vector<Node*>& bones) {
    _visitFlags = flags;
    for (BoneNode* bone : _childBones) {
        if (!bone->_visible) continue;
        bones.pushBack(bone);
        bone->poseSubBones(bone->processParentFlags(_modelViewTransform, flags), bones);
    }
}

void BoneNode::visitSkins(cocos2d::Renderer* renderer) {
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *this, getNodeId());
    const dailies::MatrixStack::Scope modelView(renderer->modelViewStack(), _modelViewTransform);
    sortNodes(_boneSkins);
    dailies::forEachOf(_boneSkins, [&](Node* skin) { visitNode(skin, renderer, _modelViewTransform, _visitFlags); });
}

const cocos2d::Map<std::string, BoneNode*>& SkeletonNode::getAllSubBonesMap() const {
    if (_bonesByName.empty())
        for (BoneNode* bone : getAllSubBones()) _bonesByName.insert(bone->getName(), bone);
    return _bonesByName;
}

void SkeletonNode::changeSkins(const std::map<std::string, std::string>& skinsByBone) {
    for (const auto& [boneName, skinName] : skinsByBone)
        if (BoneNode* bone = getBoneNode(boneName)) bone->displaySkin(skinName, true);
}

Rect SkeletonNode::getBoundingBox() const {
    Rect box = getVisibleSkinsRect();
    for (const BoneNode* bone : getAllSubBones()) {
        const Rect skins = bone->getVisibleSkinsRect();
        if (skins.equals(Rect::ZERO)) continue;
        const auto toSkeleton = bone->getNodeToParentAffineTransform(const_cast<SkeletonNode*>(this));
        box = enclosing(box, RectApplyAffineTransform(skins, toSkeleton));
    }
    return RectApplyAffineTransform(box, getNodeToParentAffineTransform());
}

void SkeletonNode::visit(cocos2d::Renderer* renderer, const cocos2d::Mat4& parentTransform, uint32_t parentFlags) {
    if (!_visible) return;
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *this, getNodeId());
    Vector<Node*> bones;
    poseSubBones(processParentFlags(parentTransform, parentFlags), bones);
    sortNodes(bones);
    visitSkins(renderer);
    for (Node* bone : bones) static_cast<BoneNode*>(bone)->visitSkins(renderer);
}

}  // namespace cocostudio::timeline
