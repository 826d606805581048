#include "dailies/world/scene/entity.h"

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/world/material/material.h"
#include "dailies/world/render/render_queue.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/internal/level_of_detail.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {

const SubMesh* SubEntity::getSubMesh() const { return &_parent->getMesh()->parts[_index]; }

void SubEntity::setMaterialName(const std::string& name) {
    setMaterial(MaterialManager::getSingleton().getOrWhite(name));
}

const std::string& SubEntity::getMaterialName() const { return _material->getName(); }

RenderOperation SubEntity::getRenderOperation() const {
    const SubMesh& part = *getSubMesh();
    formats::DetailLevels::Range range{part.first, part.primitiveCount};
    if (const auto& detail = _parent->_detail; detail && detail->current != nullptr)
        range = detail->current->ranges[_index];
    return {part.topology, part.geometry, {range.first, range.primitiveCount}, &part.stored};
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
    if (const auto source = MeshManager::getSingleton()._getSource(_mesh); source && source->detail)
        _detail = std::make_unique<Detail>(Detail{source->detail});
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

void Entity::_notifyCurrentCamera(const Camera& camera, const Viewport& viewport) {
    if (!_detail) return;
    const formats::DetailLevels& levels = *_detail->levels;
    _detail->current = camera.getFullDetail() ? nullptr : chooseLevel(levels, *getParentSceneNode(), camera, viewport);
    if (_detail->current == nullptr || !_detail->current->ranges.empty()) return;

    _detail->current = nullptr;
    if (std::exchange(_detail->hasNamedOmission, true)) return;
    service<Problems>().notice({levels.file},
                               "levels of detail that are other meshes or have a custom strategy are left out, so the "
                               "mesh is drawn in full");
}

void Entity::_updateRenderQueue(RenderQueue& queue) {
    for (const SubEntity& part : _subEntities) {
        if (part.isVisible()) queue.addRenderable(part, getRenderQueueGroup(), getRenderQueuePriority());
    }
}

}  // namespace dailies::world
