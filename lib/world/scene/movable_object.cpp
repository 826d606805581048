#include "dailies/world/scene/movable_object.h"

#include "dailies/world/scene/scene_node.h"

namespace dailies::world {

bool MovableObject::isInScene() const { return isAttached() && _parent->isInSceneGraph(); }

void MovableObject::detachFromParent() {
    if (isAttached()) _parent->detachObject(this);
}

AxisAlignedBox MovableObject::getWorldBoundingBox() const {
    return transformedBox(getBoundingBox(), _getParentNodeFullTransform());
}

Vector3 MovableObject::getDerivedPosition() const { return isAttached() ? _parent->_getDerivedPosition() : Vector3(); }

Quaternion MovableObject::getDerivedOrientation() const {
    return isAttached() ? _parent->_getDerivedOrientation() : Quaternion();
}

const Matrix4& MovableObject::_getParentNodeFullTransform() const {
    return isAttached() ? _parent->_getFullTransform() : Matrix4::IDENTITY;
}

}  // namespace dailies::world
