// The event that two shapes touch, and its listeners.
#pragma once

#include <functional>
#include <optional>

#include "dailies/base/ref_ptr.h"
#include "dailies/physics/physics_shape.h"
#include "dailies/scene/events/event_listener.h"

struct cpArbiter;

namespace cocos2d {

inline constexpr const char* PHYSICSCONTACT_EVENT_NAME = "PhysicsContactEvent";

struct PhysicsContactData {
    static constexpr int POINT_MAX = 4;
    Vec2 points[POINT_MAX];
    int count = 0;
    Vec2 normal;  ///< From shape A to shape B.
};

/// One object lasts from the first touch of two shapes to their parting.
class PhysicsContact : public EventCustom {
public:
    enum class EventCode { NONE, BEGIN, PRESOLVE, POSTSOLVE, SEPARATE };

    PhysicsShape* getShapeA() const { return _shapeA; }
    PhysicsShape* getShapeB() const { return _shapeB; }
    /// Null until a listener has had a begin or pre-solve call. The previous data is null until it has had two.
    const PhysicsContactData* getContactData() const { return _contactData ? &*_contactData : nullptr; }
    const PhysicsContactData* getPreContactData() const { return _preContactData ? &*_preContactData : nullptr; }
    EventCode getEventCode() const { return _eventCode; }
    void* getData() const { return _data; }
    void setData(void* data) { _data = data; }

private:
    friend class EventListenerPhysicsContact;
    friend class dailies::Space;

    PhysicsContact(cpArbiter* arbiter, uint64_t serial);
    void measure();

    RefPtr<PhysicsShape> _shapeA, _shapeB;
    cpArbiter* _arbiter;
    uint64_t _serial;  // Orders contacts by when they began.
    EventCode _eventCode = EventCode::NONE;
    bool _result = true;
    void* _data = nullptr;
    std::optional<PhysicsContactData> _contactData, _preContactData;
};

/// How a contact was solved in this step.
class PhysicsContactPostSolve {
public:
    float getRestitution() const;
    float getFriction() const;
    Vec2 getSurfaceVelocity() const;

protected:
    friend class EventListenerPhysicsContact;
    explicit PhysicsContactPostSolve(cpArbiter* arbiter) : _arbiter(arbiter) {}

    cpArbiter* _arbiter;
};

/// How a contact is about to be solved. Changes last for one step.
class PhysicsContactPreSolve : public PhysicsContactPostSolve {
public:
    void setRestitution(float restitution);
    void setFriction(float friction);
    void setSurfaceVelocity(const Vec2& velocity);
    /// The shapes pass through each other until they part.
    void ignore();

private:
    friend class EventListenerPhysicsContact;
    using PhysicsContactPostSolve::PhysicsContactPostSolve;
};

/// If begin returns false the shapes pass through each other until they part; if pre-solve does, for that step.
/// The last listener decides. A callback may add and remove anything.
class EventListenerPhysicsContact : public EventListenerCustom {
public:
    static EventListenerPhysicsContact* create();

    bool checkAvailable() override {
        return onContactBegin || onContactPreSolve || onContactPostSolve || onContactSeparate;
    }
    EventListenerPhysicsContact* clone() override;
    /// Whether this listener hears of these two.
    virtual bool hitTest(PhysicsShape* /*shapeA*/, PhysicsShape* /*shapeB*/) { return true; }

    std::function<bool(PhysicsContact& contact)> onContactBegin;
    std::function<bool(PhysicsContact& contact, PhysicsContactPreSolve& solve)> onContactPreSolve;
    std::function<void(PhysicsContact& contact, const PhysicsContactPostSolve& solve)> onContactPostSolve;
    std::function<void(PhysicsContact& contact)> onContactSeparate;

protected:
    bool init();

    template <class Listener>
    Listener* copyInto(Listener* copy) const {
        copy->onContactBegin = onContactBegin;
        copy->onContactPreSolve = onContactPreSolve;
        copy->onContactPostSolve = onContactPostSolve;
        copy->onContactSeparate = onContactSeparate;
        return copy;
    }

private:
    void hear(PhysicsContact& contact);
};

/// Hears only of one pair of bodies.
class EventListenerPhysicsContactWithBodies : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithBodies* create(PhysicsBody* bodyA, PhysicsBody* bodyB);
    EventListenerPhysicsContactWithBodies* clone() override;
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;

protected:
    PhysicsBody *_a = nullptr, *_b = nullptr;
};

/// Hears only of one pair of shapes.
class EventListenerPhysicsContactWithShapes : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithShapes* create(PhysicsShape* shapeA, PhysicsShape* shapeB);
    EventListenerPhysicsContactWithShapes* clone() override;
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;

protected:
    PhysicsShape *_a = nullptr, *_b = nullptr;
};

/// Hears only of contacts with a shape of one group.
class EventListenerPhysicsContactWithGroup : public EventListenerPhysicsContact {
public:
    static EventListenerPhysicsContactWithGroup* create(int group);
    EventListenerPhysicsContactWithGroup* clone() override;
    bool hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) override;

protected:
    int _group = 0;
};

}  // namespace cocos2d
