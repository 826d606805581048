// A rigid body that moves its node.
#pragma once

#include <vector>

#include "dailies/base/vector.h"
#include "dailies/math/mat4.h"
#include "dailies/physics/physics_shape.h"
#include "dailies/scene/component.h"

struct cpBody;

namespace cocos2d {

class PhysicsJoint;
class PhysicsWorld;

inline constexpr PhysicsMaterial PHYSICSBODY_MATERIAL_DEFAULT(0.1f, 0.5f, 0.5f);

/// Sits at the centre of its node, as large as the node was when the body was added, and is part of the scene's
/// world while the node is. The node may still be moved, turned and scaled between steps. Rotations are in
/// degrees clockwise, as a node's are; angular velocities are in radians a second, anticlockwise.
class PhysicsBody : public Component {
public:
    static const std::string COMPONENT_NAME;

    static PhysicsBody* create();
    static PhysicsBody* create(float mass);
    static PhysicsBody* create(float mass, float moment);
    static PhysicsBody* createCircle(float radius, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                     const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createBox(const Size& size, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                  const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createPolygon(const Vec2* points, int count,
                                      const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                      const Vec2& offset = Vec2::ZERO);
    /// Edge bodies are not dynamic.
    static PhysicsBody* createEdgeSegment(const Vec2& a, const Vec2& b,
                                          const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                          float border = 1);
    static PhysicsBody* createEdgeBox(const Size& size, const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                      float border = 1, const Vec2& offset = Vec2::ZERO);
    static PhysicsBody* createEdgePolygon(const Vec2* points, int count,
                                          const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                          float border = 1);
    static PhysicsBody* createEdgeChain(const Vec2* points, int count,
                                        const PhysicsMaterial& material = PHYSICSBODY_MATERIAL_DEFAULT,
                                        float border = 1);

    PhysicsBody();
    ~PhysicsBody() override;
    PhysicsBody(const PhysicsBody&) = delete;
    PhysicsBody& operator=(const PhysicsBody&) = delete;

    /// Refuses, and returns null for, a shape that belongs to another body.
    virtual PhysicsShape* addShape(PhysicsShape* shape, bool addMassAndMoment = true);
    void removeShape(PhysicsShape* shape, bool reduceMassAndMoment = true);
    void removeShape(int tag, bool reduceMassAndMoment = true) { removeShape(getShape(tag), reduceMassAndMoment); }
    void removeAllShapes(bool reduceMassAndMoment = true);
    const Vector<PhysicsShape*>& getShapes() const { return _shapes; }
    PhysicsShape* getFirstShape() const { return _shapes.empty() ? nullptr : _shapes.front(); }
    PhysicsShape* getShape(int tag) const;

    /// The setters apply to all the body's present shapes, and the getters read the first shape.
    void setCategoryBitmask(int bitmask);
    int getCategoryBitmask() const;
    void setContactTestBitmask(int bitmask);
    int getContactTestBitmask() const;
    void setCollisionBitmask(int bitmask);
    int getCollisionBitmask() const;
    void setGroup(int group);
    int getGroup() const;

    /// Vectors are in the body's own space. A force or torque lasts for one step.
    virtual void applyForce(const Vec2& force, const Vec2& offset = Vec2::ZERO);
    virtual void applyImpulse(const Vec2& impulse, const Vec2& offset = Vec2::ZERO);
    virtual void applyTorque(float torque);
    virtual void resetForces();

    virtual Vec2 getVelocity();
    virtual void setVelocity(const Vec2& velocity);
    virtual Vec2 getVelocityAtLocalPoint(const Vec2& point);
    virtual Vec2 getVelocityAtWorldPoint(const Vec2& point);
    virtual float getAngularVelocity();
    virtual void setAngularVelocity(float velocity);
    virtual float getVelocityLimit() { return _velocityLimit; }
    virtual void setVelocityLimit(float limit) { _velocityLimit = limit; }
    virtual float getAngularVelocityLimit() { return _angularVelocityLimit; }
    virtual void setAngularVelocityLimit(float limit) { _angularVelocityLimit = limit; }
    /// The share of its velocity that a body loses in a second.
    float getLinearDamping() const { return _linearDamping; }
    void setLinearDamping(float damping) { _linearDamping = damping; }
    float getAngularDamping() const { return _angularDamping; }
    void setAngularDamping(float damping) { _angularDamping = damping; }

    /// Until a shape or the game gives them, the mass is 1 and the moment 200.
    float getMass() const { return _mass.value; }
    void setMass(float mass);
    void addMass(float mass);
    float getMoment() const { return _moment.value; }
    void setMoment(float moment);
    void addMoment(float moment);

    /// A body that is not dynamic is never pushed, but moves if it is given a velocity.
    bool isDynamic() const { return _dynamic; }
    void setDynamic(bool dynamic);
    bool isRotationEnabled() const { return _rotationEnabled; }
    void setRotationEnable(bool enable);
    bool isGravityEnabled() const { return _gravityEnabled; }
    void setGravityEnable(bool enable) { _gravityEnabled = enable; }
    /// As in the engine, the next step wakes every body.
    bool isResting() const { return _resting; }
    void setResting(bool resting) const { _resting = resting; }
    void setEnabled(bool enable) override;
    void setEnable(bool enable) { setEnabled(enable); }

    /// In the world, as of the last step.
    Vec2 getPosition() const;
    float getRotation();
    const Vec2& getPositionOffset() const { return _positionOffset; }
    void setPositionOffset(const Vec2& offset);
    float getRotationOffset() const { return _rotationOffset; }
    void setRotationOffset(float offset);
    Vec2 world2Local(const Vec2& point);
    Vec2 local2World(const Vec2& point);

    Node* getNode() const { return _owner; }
    PhysicsWorld* getWorld() const { return _world; }
    void removeFromWorld();
    const std::vector<PhysicsJoint*>& getJoints() const { return _joints; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }
    cpBody* getCPBody() const { return _cpBody; }

    void onEnter() override { joinSceneWorld(); }
    void onExit() override { removeFromWorld(); }
    void onAdd() override;
    void onRemove() override;

private:
    friend class PhysicsJoint;
    friend class PhysicsWorld;
    friend class dailies::Space;

    /// A mass or a moment. It has the value `standIn` until something is added to it.
    struct Inertia {
        float standIn, value = standIn;
        bool isSet = false;

        void add(float amount);
    };
    /// Where a node's parent is in the world.
    struct Placement {
        Mat4 toWorld, fromWorld;
        Vec2 scale = Vec2::ONE;
        float rotation = 0;

        static Placement ofParent(const Node& node);
    };

    static PhysicsBody* withShape(PhysicsShape* shape);
    void joinSceneWorld();
    void applyInertia();
    void setPosition(const Vec2& position);
    void setRotation(float rotation);
    void followNode(const Placement& parent);
    void moveNode(const Placement& parent);
    void damp(float dt);

    cpBody* _cpBody;
    PhysicsWorld* _world = nullptr;
    Vector<PhysicsShape*> _shapes;
    std::vector<PhysicsJoint*> _joints;
    Inertia _mass{1}, _moment{200};
    float _velocityLimit = PHYSICS_INFINITY, _angularVelocityLimit = PHYSICS_INFINITY;
    float _linearDamping = 0, _angularDamping = 0;
    int _tag = 0;
    bool _dynamic = true, _rotationEnabled = true, _gravityEnabled = true;
    mutable bool _resting = false;

    Vec2 _positionOffset, _centreInNode;
    Vec2 _centreFromNode;    // From the node's position, in its parent's space.
    Vec2 _followedPosition;  // Where the body was put before the step, to follow its node.
    float _rotationOffset = 0, _rotation = 0;
    double _angleOfRotation = 0;  // Chipmunk's angle when `_rotation` was worked out.
};

}  // namespace cocos2d
