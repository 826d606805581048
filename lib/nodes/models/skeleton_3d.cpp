#include "dailies/nodes/models/skeleton_3d.h"

#include <algorithm>

namespace cocos2d {

Bone3D::Bone3D(std::string name, Bone3D* parent, const Mat4& localTransform)
    : _name(std::move(name)), _parent(parent), _world(parent ? parent->_world * localTransform : localTransform) {
    if (parent) parent->_children.pushBack(this);
}

void Skeleton3D::addBone(Bone3D* bone) {
    _bones.pushBack(bone);
    if (!bone->getParentBone()) _rootBones.pushBack(bone);
}

Bone3D* Skeleton3D::getBoneByName(const std::string& name) const {
    const auto found = std::ranges::find(_bones, name, &Bone3D::getName);
    return found != _bones.end() ? *found : nullptr;
}

AttachNode* AttachNode::create(Bone3D* attachBone) {
    auto* node = new AttachNode();
    if (attachBone) node->_boneTransform = attachBone->getWorldMat();
    return dailies::autoreleasedIf(attachBone != nullptr, node);
}

const Mat4& AttachNode::getNodeToParentTransform() const {
    return _transformToParent = _boneTransform * Node::getNodeToParentTransform();
}

int Skeleton3D::getBoneIndex(Bone3D* bone) const { return static_cast<int>(_bones.getIndex(bone)); }

}  // namespace cocos2d
