// Anything that can be attached to a scene node.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dailies/render/frame.h"
#include "dailies/world/types.h"

namespace dailies::world {

class Camera;
class RenderQueue;
class SceneNode;
class Viewport;

/// Owned by its SceneManager. An object that is attached to nothing stands at the origin.
class MovableObject {
public:
    explicit MovableObject(std::string name) : _name(std::move(name)) {}
    virtual ~MovableObject() = default;
    MovableObject(const MovableObject&) = delete;
    MovableObject& operator=(const MovableObject&) = delete;

    NodeId getId() const { return _id; }
    const std::string& getName() const { return _name; }
    /// False for a name that its SceneManager made up.
    bool hasGivenName() const { return _hasGivenName; }
    /// "Entity", "ManualObject", "Light" or "Camera".
    virtual std::string_view getMovableType() const = 0;

    SceneNode* getParentSceneNode() const { return _parent; }
    bool isAttached() const { return _parent != nullptr; }
    bool isInScene() const;
    void detachFromParent();

    void setVisible(bool visible) { _visible = visible; }
    bool getVisible() const { return _visible; }
    /// It shows in the viewports whose mask shares a bit with these.
    void setVisibilityFlags(uint32_t flags) { _visibilityFlags = flags; }
    uint32_t getVisibilityFlags() const { return _visibilityFlags; }

    void setRenderQueueGroup(uint8_t group) { _group = group; }
    void setRenderQueueGroupAndPriority(uint8_t group, uint16_t priority) {
        _group = group;
        _priority = priority;
    }
    uint8_t getRenderQueueGroup() const { return _group; }
    uint16_t getRenderQueuePriority() const { return _priority; }

    /// In its own space. Empty for what takes up no room.
    virtual AxisAlignedBox getBoundingBox() const { return {}; }
    /// Of a sphere about its own origin.
    virtual float getBoundingRadius() const { return 0; }
    AxisAlignedBox getWorldBoundingBox() const;

    Vector3 getDerivedPosition() const;
    Quaternion getDerivedOrientation() const;
    /// Its node's -z axis, down which lights shine and cameras look.
    Vector3 getDerivedDirection() const { return getDerivedOrientation() * -Vector3::UNIT_Z; }
    const Matrix4& _getParentNodeFullTransform() const;

    /// Called before each `_updateRenderQueue`.
    virtual void _notifyCurrentCamera(const Camera& /*camera*/, const Viewport& /*viewport*/) {}
    /// Adds what it draws. Called when it is visible and its node is in view.
    virtual void _updateRenderQueue(RenderQueue& /*queue*/) {}

private:
    friend class SceneManager;
    friend class SceneNode;
    template <class>
    friend class Registry;

    std::string _name;
    SceneNode* _parent = nullptr;
    NodeId _id = newNodeId();
    uint32_t _registrySlot = 0, _parentSlot = 0;
    uint32_t _visibilityFlags = ~0U;
    uint16_t _priority = kDefaultRenderPriority;
    uint8_t _group = RENDER_QUEUE_MAIN;
    bool _visible = true, _hasGivenName = true;
};

}  // namespace dailies::world
