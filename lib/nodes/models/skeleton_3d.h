// A model's bones, which stay as its file poses them, and nodes that hang from them.
#pragma once

#include <string>

#include "dailies/base/vector.h"
#include "dailies/scene/node.h"

namespace cocos2d {

class Bone3D : public Ref {
public:
    Bone3D(std::string name, Bone3D* parent, const Mat4& localTransform);

    const std::string& getName() const { return _name; }
    /// To the space of the skeleton's sprite.
    const Mat4& getWorldMat() const { return _world; }
    Bone3D* getParentBone() const { return _parent; }
    ssize_t getChildBoneCount() const { return _children.size(); }
    Bone3D* getChildBoneByIndex(int index) const { return _children.at(index); }

protected:
    std::string _name;
    Bone3D* _parent;
    Vector<Bone3D*> _children;
    Mat4 _world;
};

class Skeleton3D : public Ref {
public:
    /// Its parent, if any, must have been added.
    void addBone(Bone3D* bone);

    ssize_t getBoneCount() const { return _bones.size(); }
    /// These two return null if there is no such bone.
    Bone3D* getBoneByIndex(unsigned int index) const { return index < _bones.size() ? _bones.at(index) : nullptr; }
    Bone3D* getBoneByName(const std::string& name) const;
    /// -1 if the bone is not in this skeleton.
    int getBoneIndex(Bone3D* bone) const;
    ssize_t getRootCount() const { return _rootBones.size(); }
    Bone3D* getRootBone(int index) const { return _rootBones.at(index); }

protected:
    Vector<Bone3D*> _bones, _rootBones;
};

/// A child of a Sprite3D whose space is that of one of the sprite's bones.
class AttachNode : public Node {
public:
    static AttachNode* create(Bone3D* attachBone);

    using Node::getNodeToParentTransform;
    const Mat4& getNodeToParentTransform() const override;

private:
    Mat4 _boneTransform;
    mutable Mat4 _transformToParent;
};

}  // namespace cocos2d
