// An instance of a mesh in the world.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dailies/formats/ogre/detail_levels.h"
#include "dailies/world/render/renderable.h"
#include "dailies/world/scene/movable_object.h"

namespace dailies::world {

class Entity;

/// One sub-mesh of an entity, with the material that it is drawn in.
class SubEntity final : public Renderable {
public:
    SubEntity(Entity& parent, uint32_t index, MaterialPtr material)
        : _parent(&parent), _material(std::move(material)), _index(index) {}

    Entity* getParent() const { return _parent; }
    const SubMesh* getSubMesh() const;

    void setMaterial(MaterialPtr material) { _material = std::move(material); }
    /// An unknown material is drawn white, with a notice. Throws InputError for a faulty one.
    void setMaterialName(const std::string& name);
    const std::string& getMaterialName() const;

    void setVisible(bool visible) { _visible = visible; }
    bool isVisible() const { return _visible; }

    /// The point of the mesh by whose distance it is sorted if transparent. OGRE always takes the origin.
    void setSortCentre(const Vector3& centre) { _sortCentre = centre; }

    const MaterialPtr& getMaterial() const override { return _material; }
    RenderOperation getRenderOperation() const override;
    const Matrix4& getWorldTransform() const override;
    float getSquaredViewDepth(const Vector3& eye) const override;
    Origin getOrigin() const override;

private:
    Entity* _parent;
    MaterialPtr _material;
    Vector3 _sortCentre;
    uint32_t _index;
    bool _visible = true;
};

class Entity : public MovableObject {
public:
    /// Each sub-entity gets `material`, or if that is null the one that its sub-mesh names.
    Entity(std::string name, MeshPtr mesh, const MaterialPtr& material);

    const MeshPtr& getMesh() const { return _mesh; }
    /// Shows another pose of its mesh, which has the same parts.
    void _setPosedMesh(MeshPtr mesh);
    size_t getNumSubEntities() const { return _subEntities.size(); }
    /// Throws std::out_of_range.
    SubEntity* getSubEntity(size_t index) { return &_subEntities.at(index); }
    const std::vector<SubEntity>& getSubEntities() const { return _subEntities; }

    /// For all its sub-entities.
    void setMaterial(const MaterialPtr& material);
    void setMaterialName(const std::string& name);

    std::string_view getMovableType() const override { return "Entity"; }
    AxisAlignedBox getBoundingBox() const override { return _mesh->bounds; }
    float getBoundingRadius() const override { return _mesh->radius; }
    void _notifyCurrentCamera(const Camera& camera, const Viewport& viewport) override;
    void _updateRenderQueue(RenderQueue& queue) override;

protected:
    /// Keeps the sub-entities that still have a sub-mesh, and adds those that are missing.
    void fitToMesh(const MaterialPtr& material);

private:
    friend class SubEntity;

    struct Detail {
        std::shared_ptr<const formats::DetailLevels> levels;
        const formats::DetailLevels::Level* current = nullptr;  ///< Null for the full mesh.
        bool hasNamedOmission = false;
    };

    MeshPtr _mesh;
    std::unique_ptr<Detail> _detail;  // Null if the mesh has no levels of detail.
    std::vector<SubEntity> _subEntities;
};

}  // namespace dailies::world
