#include "dailies/physics/physics_contact.h"

#include <algorithm>

#include "dailies/actions/shared/factory.h"
#include "dailies/physics/internal/chipmunk.h"

namespace cocos2d {
namespace {

template <class T>
bool isSamePair(T a, T b, T c, T d) {
    return (a == c && b == d) || (a == d && b == c);
}

}  // namespace

PhysicsContact::PhysicsContact(cpArbiter* arbiter, uint64_t serial)
    : EventCustom(PHYSICSCONTACT_EVENT_NAME), _arbiter(arbiter), _serial(serial) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    _shapeA = dailies::shapeOf(a);
    _shapeB = dailies::shapeOf(b);
}

void PhysicsContact::measure() {
    _preContactData = _contactData;
    PhysicsContactData& data = _contactData.emplace();
    data.count = std::min(cpArbiterGetCount(_arbiter), PhysicsContactData::POINT_MAX);
    for (int i = 0; i < data.count; ++i) data.points[i] = dailies::fromChipmunk(cpArbiterGetPointA(_arbiter, i));
    if (data.count > 0) data.normal = dailies::fromChipmunk(cpArbiterGetNormal(_arbiter));
}

float PhysicsContactPostSolve::getRestitution() const { return static_cast<float>(cpArbiterGetRestitution(_arbiter)); }
float PhysicsContactPostSolve::getFriction() const { return static_cast<float>(cpArbiterGetFriction(_arbiter)); }

Vec2 PhysicsContactPostSolve::getSurfaceVelocity() const {
    return dailies::fromChipmunk(cpArbiterGetSurfaceVelocity(_arbiter));
}

void PhysicsContactPreSolve::setRestitution(float restitution) { cpArbiterSetRestitution(_arbiter, restitution); }
void PhysicsContactPreSolve::setFriction(float friction) { cpArbiterSetFriction(_arbiter, friction); }
void PhysicsContactPreSolve::ignore() { cpArbiterIgnore(_arbiter); }

void PhysicsContactPreSolve::setSurfaceVelocity(const Vec2& velocity) {
    cpArbiterSetSurfaceVelocity(_arbiter, dailies::toChipmunk(velocity));
}

EventListenerPhysicsContact* EventListenerPhysicsContact::create() {
    return dailies::createWith<EventListenerPhysicsContact>(
        [](EventListenerPhysicsContact& listener) { return listener.init(); });
}

EventListenerPhysicsContact* EventListenerPhysicsContact::clone() { return copyInto(create()); }

bool EventListenerPhysicsContact::init() {
    return EventListenerCustom::init(PHYSICSCONTACT_EVENT_NAME, [this](EventCustom* event) {
        if (auto* contact = dynamic_cast<PhysicsContact*>(event)) hear(*contact);
    });
}

void EventListenerPhysicsContact::hear(PhysicsContact& contact) {
    using enum PhysicsContact::EventCode;
    const PhysicsContact::EventCode code = contact.getEventCode();
    contact._result = true;
    if (!hitTest(contact.getShapeA(), contact.getShapeB())) return;

    if (code == BEGIN && onContactBegin) {
        contact.measure();
        contact._result = onContactBegin(contact);
    } else if (code == PRESOLVE && onContactPreSolve) {
        contact.measure();
        PhysicsContactPreSolve solve(contact._arbiter);
        contact._result = onContactPreSolve(contact, solve);
    } else if (code == POSTSOLVE && onContactPostSolve) {
        onContactPostSolve(contact, PhysicsContactPostSolve(contact._arbiter));
    } else if (code == SEPARATE && onContactSeparate) {
        onContactSeparate(contact);
    }
}

EventListenerPhysicsContactWithBodies* EventListenerPhysicsContactWithBodies::create(PhysicsBody* bodyA,
                                                                                     PhysicsBody* bodyB) {
    auto* listener = new EventListenerPhysicsContactWithBodies();
    listener->_a = bodyA;
    listener->_b = bodyB;
    return dailies::autoreleasedIf(listener->init(), listener);
}

EventListenerPhysicsContactWithBodies* EventListenerPhysicsContactWithBodies::clone() {
    return copyInto(create(_a, _b));
}

bool EventListenerPhysicsContactWithBodies::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return isSamePair(shapeA->getBody(), shapeB->getBody(), _a, _b);
}

EventListenerPhysicsContactWithShapes* EventListenerPhysicsContactWithShapes::create(PhysicsShape* shapeA,
                                                                                     PhysicsShape* shapeB) {
    auto* listener = new EventListenerPhysicsContactWithShapes();
    listener->_a = shapeA;
    listener->_b = shapeB;
    return dailies::autoreleasedIf(listener->init(), listener);
}

EventListenerPhysicsContactWithShapes* EventListenerPhysicsContactWithShapes::clone() {
    return copyInto(create(_a, _b));
}

bool EventListenerPhysicsContactWithShapes::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return isSamePair(shapeA, shapeB, _a, _b);
}

EventListenerPhysicsContactWithGroup* EventListenerPhysicsContactWithGroup::create(int group) {
    auto* listener = new EventListenerPhysicsContactWithGroup();
    listener->_group = group;
    return dailies::autoreleasedIf(listener->init(), listener);
}

EventListenerPhysicsContactWithGroup* EventListenerPhysicsContactWithGroup::clone() { return copyInto(create(_group)); }

bool EventListenerPhysicsContactWithGroup::hitTest(PhysicsShape* shapeA, PhysicsShape* shapeB) {
    return shapeA->getGroup() == _group || shapeB->getGroup() == _group;
}

}  // namespace cocos2d
