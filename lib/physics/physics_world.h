// The rigid-body simulation of a scene that was made with physics.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "dailies/base/pimpl.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/physics/physics_body.h"
#include "dailies/scene/scene.h"

namespace cocos2d {

struct PhysicsRayCastInfo {
    PhysicsShape* shape;
    Vec2 start, end, contact, normal;
    float fraction;
    void* data;
};

// Each returns false to end the query.
using PhysicsRayCastCallbackFunc = std::function<bool(PhysicsWorld& world, const PhysicsRayCastInfo& info, void* data)>;
using PhysicsQueryRectCallbackFunc = std::function<bool(PhysicsWorld&, PhysicsShape&, void*)>;
using PhysicsQueryPointCallbackFunc = PhysicsQueryRectCallbackFunc;

/// Steps once a frame, after the update: bodies follow their nodes, move and collide, and then move their nodes.
class PhysicsWorld : public dailies::Simulation {
public:
    static constexpr int DEBUGDRAW_NONE = 0, DEBUGDRAW_SHAPE = 1, DEBUGDRAW_JOINT = 2, DEBUGDRAW_CONTACT = 4,
                         DEBUGDRAW_ALL = 7;

    explicit PhysicsWorld(Scene& scene);
    ~PhysicsWorld() override;

    Scene& getScene() const { return _scene; }
    Vec2 getGravity() const;
    void setGravity(const Vec2& gravity);

    const Vector<PhysicsBody*>& getAllBodies() const { return _bodies; }
    PhysicsBody* getBody(int tag) const;
    /// Also destroys the body's joints.
    virtual void removeBody(PhysicsBody* body);
    virtual void removeBody(int tag) { removeBody(getBody(tag)); }
    virtual void removeAllBodies();

    /// The world takes ownership of the joint, which becomes active in the next step.
    virtual void addJoint(PhysicsJoint* joint);
    virtual void removeJoint(PhysicsJoint* joint, bool destroy = true);
    virtual void removeAllJoints(bool destroy = true);

    /// Shapes come in no particular order, but in the same one on every run.
    void rayCast(const PhysicsRayCastCallbackFunc& callback, const Vec2& start, const Vec2& end, void* data);
    /// Finds the shapes whose bounding boxes meet `rect`.
    void queryRect(const PhysicsQueryRectCallbackFunc& callback, const Rect& rect, void* data);
    void queryPoint(const PhysicsQueryPointCallbackFunc& callback, const Vec2& point, void* data);
    Vector<PhysicsShape*> getShapes(const Vec2& point) const;
    PhysicsShape* getShape(const Vec2& point) const;

    float getSpeed() { return _speed; }
    void setSpeed(float speed) { _speed = speed >= 0 ? speed : _speed; }
    /// The number of frames for each step.
    int getUpdateRate() { return _updateRate; }
    void setUpdateRate(int rate) { _updateRate = rate > 0 ? rate : _updateRate; }
    int getSubsteps() const { return _substeps; }
    void setSubsteps(int steps);
    /// The number of equal steps a second. Unless it is 0, it overrides the update rate and the substeps.
    int getFixedUpdateRate() const { return _fixedRate; }
    void setFixedUpdateRate(int updatesPerSecond) { _fixedRate = updatesPerSecond > 0 ? updatesPerSecond : 0; }
    bool isAutoStep() { return _autoStep; }
    void setAutoStep(bool autoStep) { _autoStep = autoStep; }
    /// Works only while automatic stepping is off, and not from a contact listener.
    void step(float delta);
    void setPreUpdateCallback(const std::function<void()>& callback);
    void setPostUpdateCallback(const std::function<void()>& callback);

    int getDebugDrawMask() { return _debugDrawMask; }
    void setDebugDrawMask(int mask);
    void setDebugDrawGlobalZOrder(float globalZOrder) { _debugDrawGlobalZOrder = globalZOrder; }

    void advance(float seconds) override;

private:
    friend class PhysicsBody;
    friend class PhysicsJoint;
    friend class dailies::Space;

    void addBody(PhysicsBody* body);
    void update(float delta, void (PhysicsWorld::*simulate)(float));
    void stepOnSchedule(float delta);
    void stepOnce(float delta);
    void forEachPlacedBody(void (PhysicsBody::*visit)(const PhysicsBody::Placement&));
    void debugDraw();

    Scene& _scene;
    dailies::Pimpl<dailies::Space> _space;
    Vector<PhysicsBody*> _bodies;
    std::vector<PhysicsJoint*> _joints;
    float _speed = 1, _unsimulatedTime = 0;
    int _updateRate = 1, _framesWaited = 0, _substeps = 1, _fixedRate = 0;
    bool _autoStep = true;
    std::function<void()> _preUpdate, _postUpdate;
    int _debugDrawMask = DEBUGDRAW_NONE;
    float _debugDrawGlobalZOrder = 0;
    RefPtr<Node> _debugNode;
};

}  // namespace cocos2d
