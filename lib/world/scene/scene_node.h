// A place in the world's hierarchy, to which objects are attached.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/render/frame.h"
#include "dailies/world/types.h"

namespace dailies::world {

class MovableObject;
class SceneManager;

/// Owned by its SceneManager. As in OGRE, scales multiply per axis and orientations separately, so nothing
/// shears. Misuse, such as attaching an object twice or making a cycle, throws std::invalid_argument.
class SceneNode {
public:
    enum TransformSpace : uint8_t { TS_LOCAL, TS_PARENT, TS_WORLD };

    SceneNode(SceneManager& creator, std::string name);
    virtual ~SceneNode() = default;
    SceneNode(const SceneNode&) = delete;
    SceneNode& operator=(const SceneNode&) = delete;

    NodeId getId() const { return _id; }
    /// May be empty.
    const std::string& getName() const { return _name; }
    SceneManager* getCreator() const { return _creator; }

    SceneNode* createChildSceneNode(const Vector3& position = {}, const Quaternion& orientation = {});
    SceneNode* createChildSceneNode(std::string name, const Vector3& position = {}, const Quaternion& orientation = {});
    void addChild(SceneNode* child);
    /// The last child takes its place.
    void removeChild(SceneNode* child);
    void removeAllChildren();
    /// Destroys all its descendants. Their objects are detached.
    void removeAndDestroyAllChildren();
    SceneNode* getParentSceneNode() const { return _parent; }
    const std::vector<SceneNode*>& getChildren() const { return _children; }
    size_t numChildren() const { return _children.size(); }
    /// Whether it descends from the root.
    bool isInSceneGraph() const { return derived().inSceneGraph; }

    void attachObject(MovableObject* object);
    /// The last object takes its place.
    void detachObject(MovableObject* object);
    void detachAllObjects();
    const std::vector<MovableObject*>& getAttachedObjects() const { return _objects; }
    size_t numAttachedObjects() const { return _objects.size(); }
    /// Shows or hides the objects that are attached now.
    void setVisible(bool visible, bool cascade = true);

    void setPosition(const Vector3& position);
    void setPosition(float x, float y, float z) { setPosition({x, y, z}); }
    const Vector3& getPosition() const { return _position; }
    /// It is normalised.
    void setOrientation(const Quaternion& orientation);
    const Quaternion& getOrientation() const { return _orientation; }
    void setScale(const Vector3& scale);
    void setScale(float x, float y, float z) { setScale({x, y, z}); }
    const Vector3& getScale() const { return _scale; }

    void translate(const Vector3& offset, TransformSpace relativeTo = TS_PARENT);
    void rotate(const Quaternion& rotation, TransformSpace relativeTo = TS_LOCAL);
    void rotate(const Vector3& axis, Radian angle, TransformSpace relativeTo = TS_LOCAL);
    void pitch(Radian angle, TransformSpace relativeTo = TS_LOCAL) { rotate(Vector3::UNIT_X, angle, relativeTo); }
    void yaw(Radian angle, TransformSpace relativeTo = TS_LOCAL) { rotate(Vector3::UNIT_Y, angle, relativeTo); }
    void roll(Radian angle, TransformSpace relativeTo = TS_LOCAL) { rotate(Vector3::UNIT_Z, angle, relativeTo); }
    void scale(const Vector3& factors);

    /// Turns `localDirection` that way by the shortest arc, which rolls, unless the yaw axis is fixed.
    void setDirection(const Vector3& direction, TransformSpace relativeTo = TS_LOCAL,
                      const Vector3& localDirection = -Vector3::UNIT_Z);
    void lookAt(const Vector3& target, TransformSpace relativeTo, const Vector3& localDirection = -Vector3::UNIT_Z);
    /// Keeps the world's y axis up in `setDirection` and `lookAt`.
    void setFixedYawAxis(bool fixed) { _fixedYaw = fixed; }
    /// Looks at `offset`, in the space of `target`, before each frame.
    void setAutoTracking(bool enabled, SceneNode* target = nullptr, const Vector3& localDirection = -Vector3::UNIT_Z,
                         const Vector3& offset = {});

    void setInheritOrientation(bool inherit);
    bool getInheritOrientation() const { return _inheritOrientation; }
    void setInheritScale(bool inherit);
    bool getInheritScale() const { return _inheritScale; }
    /// Makes its transform the product of its parent's matrix and its own, as glTF has it.
    void setInheritShear(bool inherit);

    const Vector3& _getDerivedPosition() const { return derived().position; }
    const Quaternion& _getDerivedOrientation() const { return derived().orientation; }
    const Vector3& _getDerivedScale() const { return derived().scale; }
    const Matrix4& _getFullTransform() const { return derived().transform; }
    /// The radius in the world of a sphere that holds one of `radius` in its own space.
    float _scaledRadius(float radius) const;
    Vector3 convertLocalToWorldPosition(const Vector3& point) const;

    /// Around its own objects, not its children's, as of the last scene-graph update. Empty outside the graph.
    const AxisAlignedBox& _getWorldAABB() const { return _worldBox; }
    void showBoundingBox(bool show) { _showBoundingBox = show; }
    bool getShowBoundingBox() const { return _showBoundingBox; }

    /// Says that it moved, or that the bounds of one of its objects changed.
    void needUpdate();

protected:
    virtual void _updateBounds();

private:
    friend class SceneManager;
    template <class>
    friend class Registry;

    struct Derived {
        Vector3 position, scale{1, 1, 1};
        Quaternion orientation;
        Matrix4 transform;
        bool inSceneGraph = false;
    };
    static constexpr uint32_t kUnlisted = ~0U;

    const Derived& derived() const {
        if (_stale) refreshWithAncestors();
        return _derived;
    }
    void refreshWithAncestors() const;
    void refresh() const;
    void markStale();
    Quaternion parentOrientation() const;
    /// Itself first, and each node before its children.
    std::vector<SceneNode*> subtree();

    SceneManager* _creator;
    std::string _name;
    SceneNode* _parent = nullptr;
    std::vector<SceneNode*> _children;
    std::vector<MovableObject*> _objects;
    NodeId _id = newNodeId();
    uint32_t _registrySlot = 0, _parentSlot = 0, _movedSlot = kUnlisted;

    Vector3 _position, _scale{1, 1, 1};
    Quaternion _orientation;
    mutable Derived _derived;
    AxisAlignedBox _worldBox;
    mutable bool _stale = false;  // If so, its descendants are too, and all are on the creator's list of the moved.
    bool _inheritOrientation = true, _inheritScale = true, _inheritShear = false;
    bool _fixedYaw = false, _showBoundingBox = false;
};

}  // namespace dailies::world
