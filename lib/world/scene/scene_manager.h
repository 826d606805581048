// Owns a world's nodes and objects, keeps them up to date, and finds those that a camera sees.
//
//     OctreeSceneManager world;
//     SceneNode* node = world.getRootSceneNode()->createChildSceneNode(Vector3(0, 0, -300));
//     node->attachObject(world.createEntity("hero", "ninja.mesh"));
//     world._renderScene(camera, viewport);
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/raster/material.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/entity.h"
#include "dailies/world/scene/light.h"
#include "dailies/world/scene/manual_object.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {

class RenderObjectListener;
class RenderQueueListener;

enum FogMode : uint8_t { FOG_NONE, FOG_EXP, FOG_EXP2, FOG_LINEAR };

/// This one tests every node against the frustum; an OctreeSceneManager finds the same nodes sooner.
///
/// Names need not be unique: a search gives the oldest. A `get` that finds nothing throws std::invalid_argument,
/// and a file that cannot be loaded throws InputError.
class SceneManager {
public:
    SceneManager();
    virtual ~SceneManager();
    SceneManager(const SceneManager&) = delete;
    SceneManager& operator=(const SceneManager&) = delete;

    SceneNode* getRootSceneNode();
    /// Null until the root has been asked for.
    const SceneNode* getRootSceneNode() const { return _root; }
    /// The node is outside the scene until it is added to one that is inside.
    SceneNode* createSceneNode(std::string name = {});
    /// Its children and objects are detached, and live on.
    void destroySceneNode(SceneNode* node);
    SceneNode* getSceneNode(const std::string& name) const;
    bool hasSceneNode(const std::string& name) const;
    const std::vector<std::unique_ptr<SceneNode>>& getSceneNodes() const;

    /// An object without a name gets one such as "Entity3".
    Entity* createEntity(std::string name, const std::string& meshName);
    Entity* createEntity(const std::string& meshName) { return createEntity({}, meshName); }
    /// A material takes the place of all those that the mesh names.
    Entity* createEntity(std::string name, MeshPtr mesh, const MaterialPtr& material = nullptr);
    Entity* createEntity(MeshPtr mesh) { return createEntity({}, std::move(mesh)); }
    ManualObject* createManualObject(std::string name = {});
    Light* createLight(std::string name = {});
    Camera* createCamera(std::string name = {});
    /// Takes over an object of the caller's own class.
    MovableObject* addMovableObject(std::unique_ptr<MovableObject> object);
    /// A camera must first be taken out of its viewports.
    void destroyMovableObject(MovableObject* object);
    void destroyEntity(Entity* entity) { destroyMovableObject(entity); }
    void destroyManualObject(ManualObject* object) { destroyMovableObject(object); }
    void destroyLight(Light* light) { destroyMovableObject(light); }
    void destroyCamera(Camera* camera) { destroyMovableObject(camera); }
    /// Destroys everything but the root and the cameras.
    void clearScene();

    Entity* getEntity(const std::string& name) const;
    bool hasEntity(const std::string& name) const;
    ManualObject* getManualObject(const std::string& name) const;
    Light* getLight(const std::string& name) const;
    Camera* getCamera(const std::string& name) const;
    const std::vector<std::unique_ptr<MovableObject>>& getMovableObjects() const;
    /// Oldest first.
    const std::vector<Camera*>& getCameras() const { return _cameras; }
    const std::vector<Light*>& getLights() const { return _lights; }

    void setAmbientLight(const ColourValue& colour) { _ambientLight = colour; }
    const ColourValue& getAmbientLight() const { return _ambientLight; }
    void setFog(FogMode mode, const ColourValue& colour = {1, 1, 1, 1}, float density = 0.001F, float linearStart = 0,
                float linearEnd = 1);
    void setFog(const std::optional<raster::Fog>& fog) { _fog = fog; }
    const std::optional<raster::Fog>& getFog() const { return _fog; }
    /// What `setFog` was given with its mode. Programs read these even if that was `FOG_NONE`.
    const raster::Fog& _getIdleFog() const { return _idleFog; }
    float _getFogAlpha() const { return _fogAlpha; }
    void setTransparency(Transparency policy) { _transparency = policy; }
    Transparency getTransparency() const { return _transparency; }
    void showBoundingBoxes(bool show) { _showBoundingBoxes = show; }
    bool getShowBoundingBoxes() const { return _showBoundingBoxes; }

    /// The seconds that animated textures, controllers and users' programs see.
    void setTime(double seconds);
    double getTime() const { return _time; }
    /// Is told the time in the first scene-graph update after each change of it. What it uses must outlive it.
    using Controller = std::function<void(double seconds)>;
    void addController(Controller controller);

    RenderQueue* getRenderQueue();
    /// Listeners are not owned.
    void addRenderQueueListener(RenderQueueListener* listener);
    void removeRenderQueueListener(RenderQueueListener* listener);
    void addRenderObjectListener(RenderObjectListener* listener);
    void removeRenderObjectListener(RenderObjectListener* listener);

    /// Draws one camera into one viewport. It needs no Root: ask the viewport's window for the result.
    void _renderScene(Camera* camera, Viewport* viewport);
    /// Brings the transforms and bounds of what moved up to date, and returns how many nodes that was.
    size_t _updateSceneGraph();
    /// The nodes whose bounds are in view, oldest first. Updates the scene graph first.
    const std::vector<const SceneNode*>& _findVisibleNodes(const Frustum& frustum);
    /// Around every object in the scene. Updates the scene graph first.
    AxisAlignedBox getWorldBounds();

protected:
    virtual std::unique_ptr<SceneNode> createSceneNodeImpl(std::string name);
    /// In any order.
    virtual void collectVisibleNodes(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const;

private:
    friend class SceneNode;
    struct Contents;
    struct Tracking {
        SceneNode *node, *target;
        Vector3 localDirection, offset;
    };

    void noteMoved(SceneNode& node);
    /// A null target ends the node's tracking.
    void setTracking(const Tracking& tracking);
    template <class Object>
    Object* adopt(std::unique_ptr<Object> object);

    std::unique_ptr<Contents> _contents;
    SceneNode* _root = nullptr;
    std::vector<Camera*> _cameras;
    std::vector<Light*> _lights;

    ColourValue _ambientLight{0, 0, 0, 1};
    std::optional<raster::Fog> _fog;
    raster::Fog _idleFog{raster::Fog::Mode::Linear, {1, 1, 1}, 0, 0, 0};
    float _fogAlpha = 1;
    Transparency _transparency = Transparency::Grouped;
    bool _showBoundingBoxes = false;
    double _time = 0;
};

}  // namespace dailies::world
