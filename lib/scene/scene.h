// The root of a tree that the Director runs, with the cameras that look at it.
#pragma once

#include <memory>
#include <vector>

#include "dailies/base/pimpl.h"
#include "dailies/scene/node.h"

namespace dailies {

/// Something that a scene steps once a frame, after the update and before it is drawn.
class Simulation {
public:
    virtual ~Simulation() = default;
    virtual void advance(float seconds) = 0;
};

}  // namespace dailies

namespace cocos2d {

class BaseLight;
class Camera;
class EventCustom;
class EventListenerCustom;
class PhysicsWorld;

class Scene : public Node {
public:
    CREATE_FUNC(Scene);
    static Scene* createWithSize(const Size& size);

    /// The first child is the default camera.
    Scene();
    ~Scene() override;
    bool init() override;
    bool initWithSize(const Size& size);

    std::string getDescription() const override;
    /// Puts the default camera back.
    void removeAllChildren() override;

    /// The cameras that have entered the scene, by rising depth.
    const std::vector<Camera*>& getCameras();
    Camera* getDefaultCamera() const { return _defaultCamera; }
    void setCameraOrderDirty() { _cameraOrderDirty = true; }
    /// Resets the default camera.
    void onProjectionChanged(EventCustom* event);

    const std::vector<BaseLight*>& getLights() const { return _lights; }
    void addLight(BaseLight* light);
    void removeLight(BaseLight* light);

    /// One pass for each visible camera. The inverse of `eyeTransform` becomes each one's additional transform.
    virtual void render(Renderer* renderer, const Mat4& eyeTransform, const Mat4* eyeProjection = nullptr);

    /// True for a TransitionScene, which sees to the lifecycle of the scenes either side of it.
    virtual bool isTransition() const { return false; }

    void stepPhysicsAndNavigation(float deltaTime);

    /// These two are defined with the rest of physics.
    static Scene* createWithPhysics();
    bool initWithPhysics();
    PhysicsWorld* getPhysicsWorld() const { return _physicsWorld; }

protected:
    std::vector<Camera*> _cameras;
    Camera* _defaultCamera;
    bool _cameraOrderDirty = true;
    std::vector<BaseLight*> _lights;
    dailies::Pimpl<dailies::Simulation> _simulation;
    PhysicsWorld* _physicsWorld = nullptr;  ///< Owned by `_simulation`.

private:
    friend class Camera;

    void renderThrough(Camera& camera, Renderer& renderer);

    EventListenerCustom* _projectionListener;
};

}  // namespace cocos2d
