#include "dailies/physics/internal/space.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "dailies/physics/physics_body.h"
#include "dailies/physics/physics_joint.h"
#include "dailies/physics/physics_world.h"

namespace dailies {

using cocos2d::PhysicsBody;
using cocos2d::PhysicsContact;
using cocos2d::PhysicsShape;
using cocos2d::RefPtr;

namespace {

/// Debian's Chipmunk prints a banner with its first space. This makes that space as the library loads, while no other
/// thread can be using stdout.
[[gnu::constructor]] void discardChipmunkBanner() {
    FILE* nowhere = std::fopen("/dev/null", "we");
    if (nowhere == nullptr) return;
    FILE* const output = std::exchange(stdout, nowhere);
    cpSpaceFree(cpSpaceNew());
    stdout = output;
    std::fclose(nowhere);
}

/// Null for a contact that nobody is told of.
PhysicsContact* contactOf(const cpArbiter* arbiter) {
    return static_cast<PhysicsContact*>(cpArbiterGetUserData(arbiter));
}

Space* ownerOf(const cpSpace* space) {
    return space != nullptr ? static_cast<Space*>(cpSpaceGetUserData(space)) : nullptr;
}

bool areKeptApartByJoint(const PhysicsBody& a, const PhysicsBody& b) {
    return std::ranges::any_of(a.getJoints(), [&](const cocos2d::PhysicsJoint* joint) {
        return joint->getWorld() != nullptr && !joint->isCollisionEnabled() &&
               (joint->getBodyA() == &b || joint->getBodyB() == &b);
    });
}

bool meetBothWays(const PhysicsShape& a, const PhysicsShape& b, int (PhysicsShape::*mask)() const) {
    return (a.getCategoryBitmask() & (b.*mask)()) != 0 && (b.getCategoryBitmask() & (a.*mask)()) != 0;
}

}  // namespace

Space::Space(cocos2d::EventDispatcher* dispatcher) : _space(cpSpaceNew()), _dispatcher(dispatcher) {
    using enum PhysicsContact::EventCode;
    cpSpaceSetUserData(_space, this);
    cpCollisionHandler& handler = *cpSpaceAddDefaultCollisionHandler(_space);
    handler.userData = this;
    handler.beginFunc = [](cpArbiter* arbiter, cpSpace*, void* self) -> cpBool {
        return static_cast<Space*>(self)->begin(arbiter);
    };
    handler.preSolveFunc = [](cpArbiter* arbiter, cpSpace*, void* self) -> cpBool {
        return static_cast<Space*>(self)->announce(contactOf(arbiter), PRESOLVE);
    };
    handler.postSolveFunc = [](cpArbiter* arbiter, cpSpace*, void* self) {
        static_cast<Space*>(self)->announceSeparations();
        static_cast<Space*>(self)->announce(contactOf(arbiter), POSTSOLVE);
    };
    // Chipmunk reports separations in an order that depends on addresses, so they are collected and sorted.
    handler.separateFunc = [](cpArbiter* arbiter, cpSpace*, void* self) {
        if (PhysicsContact* contact = contactOf(arbiter))
            static_cast<Space*>(self)->_separated.emplace_back().weakAssign(contact);
        cpArbiterSetUserData(arbiter, nullptr);
    };
}

Space::~Space() { cpSpaceFree(_space); }

Space* Space::of(const PhysicsBody& body) { return ownerOf(cpBodyGetSpace(body.getCPBody())); }

Space* Space::touching(const PhysicsBody& body) {
    if (Space* own = of(body)) return own;
    const cpConstraint* constraint = body.getCPBody()->constraintList;
    return constraint != nullptr ? ownerOf(cpConstraintGetSpace(constraint)) : nullptr;
}

void Space::step(float seconds) {
    _isBusy = true;
    cpSpaceStep(_space, seconds);
    settle();
}

void Space::whenIdle(std::function<void()> change) {
    _changes.push_back(std::move(change));
    if (!_isBusy) settle();
}

void Space::settle() {
    _isBusy = true;
    announceSeparations();
    while (!_changes.empty()) {
        // The closure retains its body, which must live until the listeners have heard of the separations.
        const std::function<void()> change = std::move(_changes.front());
        _changes.pop_front();
        change();
        announceSeparations();
    }
    _isBusy = false;
    if (_failure) std::rethrow_exception(std::exchange(_failure, nullptr));
}

void Space::reconcile(PhysicsBody& body) {
    whenIdle([this, body = RefPtr(&body)] {
        const bool belongs = body->_world != nullptr && body->_world->_space.get() == this && body->isEnabled();
        if (belongs && of(*body) == nullptr) {
            cpSpaceAddBody(_space, body->_cpBody);
            for (PhysicsShape* shape : body->_shapes) insert(*shape);
        } else if (!belongs && of(*body) == this) {
            while (const cpShape* part = body->_cpBody->shapeList) erase(*shapeOf(part));
            cpSpaceRemoveBody(_space, body->_cpBody);
            // If the body moved to another world while this space was busy, that world could not add it until now.
            if (body->_world != nullptr && body->isEnabled()) body->_world->_space->reconcile(*body);
        }
    });
}

void Space::reconcile(PhysicsShape& shape) {
    whenIdle([this, shape = RefPtr(&shape)] {
        if (shape->isAttached() && of(*shape->_body) == this) insert(*shape);
    });
}

void Space::detach(PhysicsShape& shape) {
    whenIdle([this, shape = RefPtr(&shape), body = RefPtr(shape._body)] {
        erase(*shape);
        announceSeparations();
        if (!shape->isAttached())
            shape->_body = nullptr;
        else if (Space* next = of(*shape->_body))
            next->reconcile(*shape);
    });
}

void Space::insert(PhysicsShape& shape) {
    for (cpShape* part : shape._parts) {
        if (cpShapeGetSpace(part) != nullptr) continue;
        cpShapeSetBody(part, shape._body->_cpBody);
        cpSpaceAddShape(_space, part);
    }
}

void Space::erase(PhysicsShape& shape) {
    for (cpShape* part : shape._parts)
        if (cpShapeGetSpace(part) == _space) cpSpaceRemoveShape(_space, part);
}

bool Space::begin(cpArbiter* arbiter) {
    CP_ARBITER_GET_SHAPES(arbiter, partA, partB);
    if (areKeptApartByJoint(*bodyOf(partA->body), *bodyOf(partB->body))) return false;

    const PhysicsShape &a = *shapeOf(partA), &b = *shapeOf(partB);
    const bool shareGroup = a._group != 0 && a._group == b._group;
    const bool collide = shareGroup ? a._group > 0 : meetBothWays(a, b, &PhysicsShape::getCollisionBitmask);
    if (!meetBothWays(a, b, &PhysicsShape::getContactTestBitmask)) return collide;
    auto* contact = new PhysicsContact(arbiter, _contactCount++);
    cpArbiterSetUserData(arbiter, contact);
    return announce(contact, PhysicsContact::EventCode::BEGIN) && collide;
}

bool Space::announce(PhysicsContact* contact, PhysicsContact::EventCode code) {
    if (contact == nullptr || !_dispatcher || _failure) return true;
    contact->_eventCode = code;
    try {
        _dispatcher->dispatchEvent(contact);
    } catch (...) {
        _failure = std::current_exception();
    }
    return std::exchange(contact->_result, true);
}

void Space::announceSeparations() {
    if (_separated.empty()) return;
    auto separated = std::exchange(_separated, {});
    std::ranges::sort(separated, {}, [](const RefPtr<PhysicsContact>& contact) { return contact->_serial; });
    for (PhysicsContact* contact : separated) announce(contact, PhysicsContact::EventCode::SEPARATE);
}

}  // namespace dailies
