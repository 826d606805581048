// Constraints between two physics bodies.
#pragma once

#include <optional>
#include <vector>

#include "dailies/physics/physics_body.h"

struct cpConstraint;

namespace cocos2d {

/// `construct` returns null, and reports why, unless it is given two different bodies. A joint is destroyed when either
/// body leaves the world. Anchors are in their body's space, and angles are in radians.
class PhysicsJoint {
public:
    virtual ~PhysicsJoint();
    PhysicsJoint(const PhysicsJoint&) = delete;
    PhysicsJoint& operator=(const PhysicsJoint&) = delete;

    PhysicsBody* getBodyA() const { return _bodyA; }
    PhysicsBody* getBodyB() const { return _bodyB; }
    PhysicsWorld* getWorld() const { return _world; }
    /// Removes the joint from its world. It can be added again, and is otherwise destroyed with one of its bodies.
    void removeFormWorld();
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }

    /// Takes effect in the next step.
    bool isEnabled() const { return _enable; }
    void setEnable(bool enable) { _enable = enable; }
    bool isCollisionEnabled() const { return _collisionEnable; }
    void setCollisionEnable(bool enable) { _collisionEnable = enable; }
    float getMaxForce() const { return _maxForce; }
    void setMaxForce(float force) { change(_maxForce, force); }

protected:
    PhysicsJoint() = default;

    /// A new joint between the bodies, which `setUp` is given if they can be joined.
    template <class Joint, class SetUp>
    static Joint* between(PhysicsBody* a, PhysicsBody* b, SetUp setUp);

    template <class T, class Value>
    void change(T& setting, const Value& value) {
        setting = value;
        configureAll();
    }
    float distanceBetween(const Vec2& anchr1, const Vec2& anchr2) const;

    /// Called when the joint first becomes active.
    virtual std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) = 0;
    /// Gives the joint's settings to its first constraint.
    virtual void configure(cpConstraint* /*constraint*/) {}

    std::vector<cpConstraint*> _constraints;
    bool _collisionEnable = true;

private:
    friend class PhysicsWorld;

    void configureAll();
    /// Puts the constraints into the world's space or takes them out.
    void reconcile();

    PhysicsBody *_bodyA = nullptr, *_bodyB = nullptr;
    PhysicsWorld* _world = nullptr;
    float _maxForce = PHYSICS_INFINITY;
    int _tag = 0;
    bool _enable = true;
};

/// Welds the bodies together at a point of the world. They do not collide.
class PhysicsJointFixed : public PhysicsJoint {
public:
    static PhysicsJointFixed* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr);

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;

    Vec2 _anchr;
};

/// Lets the bodies turn about a point of the world, or about an anchor of each.
class PhysicsJointPin : public PhysicsJoint {
public:
    static PhysicsJointPin* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& pivot);
    static PhysicsJointPin* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;

    std::optional<Vec2> _pivot;
    Vec2 _anchr1, _anchr2;
};

/// Keeps the anchors between two distances; by default, no farther apart than they are now.
class PhysicsJointLimit : public PhysicsJoint {
public:
    static PhysicsJointLimit* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);
    static PhysicsJointLimit* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                        float min, float max);

    Vec2 getAnchr1() const { return _anchr1; }
    void setAnchr1(const Vec2& value) { change(_anchr1, value); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& value) { change(_anchr2, value); }
    float getMin() const { return _min; }
    void setMin(float value) { change(_min, value); }
    float getMax() const { return _max; }
    void setMax(float value) { change(_max, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    Vec2 _anchr1;
    Vec2 _anchr2;
    float _min = 0;
    float _max = 0;
};

/// Keeps the anchors a fixed distance apart. By default that is their distance when the joint becomes active.
class PhysicsJointDistance : public PhysicsJoint {
public:
    static PhysicsJointDistance* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2);

    float getDistance() const { return _distance ? *_distance : distanceBetween(_anchr1, _anchr2); }
    void setDistance(float distance) { change(_distance, distance); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    Vec2 _anchr1, _anchr2;
    std::optional<float> _distance;
};

/// A spring whose rest length is the distance between the anchors when it is made.
class PhysicsJointSpring : public PhysicsJoint {
public:
    static PhysicsJointSpring* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                         float stiffness, float damping);

    Vec2 getAnchr1() const { return _anchr1; }
    void setAnchr1(const Vec2& value) { change(_anchr1, value); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& value) { change(_anchr2, value); }
    float getRestLength() const { return _restLength; }
    void setRestLength(float value) { change(_restLength, value); }
    float getStiffness() const { return _stiffness; }
    void setStiffness(float value) { change(_stiffness, value); }
    float getDamping() const { return _damping; }
    void setDamping(float value) { change(_damping, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    Vec2 _anchr1;
    Vec2 _anchr2;
    float _restLength = 0;
    float _stiffness = 0;
    float _damping = 0;
};

/// The second body's anchor slides along a line on the first.
class PhysicsJointGroove : public PhysicsJoint {
public:
    static PhysicsJointGroove* construct(PhysicsBody* a, PhysicsBody* b, const Vec2& grooveA, const Vec2& grooveB,
                                         const Vec2& anchr2);

    Vec2 getGrooveA() const { return _grooveA; }
    void setGrooveA(const Vec2& value) { change(_grooveA, value); }
    Vec2 getGrooveB() const { return _grooveB; }
    void setGrooveB(const Vec2& value) { change(_grooveB, value); }
    Vec2 getAnchr2() const { return _anchr2; }
    void setAnchr2(const Vec2& value) { change(_anchr2, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    Vec2 _grooveA;
    Vec2 _grooveB;
    Vec2 _anchr2;
};

/// A spring whose rest angle is the angle between the bodies when it is made.
class PhysicsJointRotarySpring : public PhysicsJoint {
public:
    static PhysicsJointRotarySpring* construct(PhysicsBody* a, PhysicsBody* b, float stiffness, float damping);

    float getRestAngle() const { return _restAngle; }
    void setRestAngle(float value) { change(_restAngle, value); }
    float getStiffness() const { return _stiffness; }
    void setStiffness(float value) { change(_stiffness, value); }
    float getDamping() const { return _damping; }
    void setDamping(float value) { change(_damping, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    float _restAngle = 0;
    float _stiffness = 0;
    float _damping = 0;
};

/// Keeps the angle between the bodies within limits.
class PhysicsJointRotaryLimit : public PhysicsJoint {
public:
    static PhysicsJointRotaryLimit* construct(PhysicsBody* a, PhysicsBody* b, float min = 0, float max = 0);

    float getMin() const { return _min; }
    void setMin(float value) { change(_min, value); }
    float getMax() const { return _max; }
    void setMax(float value) { change(_max, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    float _min = 0;
    float _max = 0;
};

/// Turns one way only, in clicks of `ratchet`.
class PhysicsJointRatchet : public PhysicsJoint {
public:
    static PhysicsJointRatchet* construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratchet);

    float getAngle() const;
    void setAngle(float angle) { change(_newAngle, angle); }
    float getPhase() const { return _phase; }
    void setPhase(float value) { change(_phase, value); }
    float getRatchet() const { return _ratchet; }
    void setRatchet(float value) { change(_ratchet, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    float _phase = 0;
    float _ratchet = 0;
    std::optional<float> _newAngle;
};

/// Keeps the angular velocities in a ratio.
class PhysicsJointGear : public PhysicsJoint {
public:
    static PhysicsJointGear* construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratio);

    float getPhase() const { return _phase; }
    void setPhase(float value) { change(_phase, value); }
    float getRatio() const { return _ratio; }
    void setRatio(float value) { change(_ratio, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    float _phase = 0;
    float _ratio = 0;
};

/// Keeps the difference between the bodies' angular velocities constant.
class PhysicsJointMotor : public PhysicsJoint {
public:
    static PhysicsJointMotor* construct(PhysicsBody* a, PhysicsBody* b, float rate);

    float getRate() const { return _rate; }
    void setRate(float value) { change(_rate, value); }

private:
    std::vector<cpConstraint*> createConstraints(cpBody* a, cpBody* b) override;
    void configure(cpConstraint* constraint) override;

    float _rate = 0;
};

}  // namespace cocos2d
