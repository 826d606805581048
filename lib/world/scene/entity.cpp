#include "dailies/world/scene/entity.h"

#include "dailies/world/material/material.h"
#include "dailies/world/render/render_queue.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {

const SubMesh* SubEntity::getSubMesh() const { return &_parent->getMesh()->parts[_index]; }

void SubEntity::setMaterialName(const std::string& name) {
    setMaterial(MaterialManager::getSingleton().getOrWhite(name));
}

const std::string& SubEntity::getMaterialName() const { return _material->getName(); }

RenderOperation SubEntity::getRenderOperation() const {
    const SubMesh& part = *getSubMesh();
    return {part.topology, part.geometry, {part.first, part.primitiveCount}, &part.stored};
}

const Matrix4& SubEntity::getWorldTransform() const { return _parent->_getParentNodeFullTransform(); }

float SubEntity::getSquaredViewDepth(const Vector3& eye) const {
    return eye.distanceSquared(math::transformedPoint(getWorldTransform(), _sortCentre));
}

Renderable::Origin SubEntity::getOrigin() const { return {_parent, _parent->getId(), _index}; }

Entity::Entity(std::string name, MeshPtr mesh, const MaterialPtr& material)
    : MovableObject(std::move(name)), _mesh(std::move(mesh)) {
    _subEntities.reserve(_mesh->parts.size());
    fitToMesh(material);
}

void Entity::fitToMesh(const MaterialPtr& material) {
    const std::vector<SubMesh>& parts = _mesh->parts;
    while (_subEntities.size() > parts.size()) _subEntities.pop_back();
    for (auto i = static_cast<uint32_t>(_subEntities.size()); i < parts.size(); ++i) {
        _subEntities.emplace_back(*this, i,
                                  material ? material : MaterialManager::getSingleton().getOrWhite(parts[i].material));
    }
    if (isAttached()) getParentSceneNode()->needUpdate();
}

void Entity::_setPosedMesh(MeshPtr mesh) {
    _mesh = std::move(mesh);
    fitToMesh(nullptr);
}

void Entity::setMaterial(const MaterialPtr& material) {
    for (SubEntity& part : _subEntities) part.setMaterial(material);
}

void Entity::setMaterialName(const std::string& name) { setMaterial(MaterialManager::getSingleton().getOrWhite(name)); }

void Entity::_updateRenderQueue(RenderQueue& queue) {
    for (const SubEntity& part : _subEntities) {
        if (part.isVisible()) queue.addRenderable(part, getRenderQueueGroup(), getRenderQueuePriority());
    }
}

}  // namespace dailies::world
