// A Chipmunk space, made safe to change from callbacks and free of any order that rests on addresses.
#pragma once

#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <vector>

#include "dailies/physics/internal/chipmunk.h"
#include "dailies/physics/physics_contact.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace dailies {

class Space {
public:
    explicit Space(cocos2d::EventDispatcher* dispatcher);
    ~Space();
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;

    /// The space that simulates `body` at this moment, if any.
    static Space* of(const cocos2d::PhysicsBody& body);
    /// That, or else the space in which a joint holds it.
    static Space* touching(const cocos2d::PhysicsBody& body);
    cpSpace* get() const { return _space; }

    void step(float seconds);
    bool isBusy() const { return _isBusy; }
    /// Runs `change` now, or else in its turn once the step or change that is under way has finished.
    void whenIdle(std::function<void()> change);

    /// When idle, puts a body in or takes it out, according to its world and whether it is enabled.
    void reconcile(cocos2d::PhysicsBody& body);
    /// The same for a shape that was added to a body.
    void reconcile(cocos2d::PhysicsShape& shape);
    /// When idle, takes out a shape that its body has let go of. Until then, it still names that body.
    void detach(cocos2d::PhysicsShape& shape);

    /// Nobody is told of contacts from now on.
    void silence() { _dispatcher = nullptr; }

private:
    void settle();
    void insert(cocos2d::PhysicsShape& shape);
    void erase(cocos2d::PhysicsShape& shape);

    bool begin(cpArbiter* arbiter);
    bool announce(cocos2d::PhysicsContact* contact, cocos2d::PhysicsContact::EventCode code);
    void announceSeparations();

    cpSpace* _space;
    cocos2d::RefPtr<cocos2d::EventDispatcher> _dispatcher;
    std::deque<std::function<void()>> _changes;
    std::vector<cocos2d::RefPtr<cocos2d::PhysicsContact>> _separated;
    std::exception_ptr _failure;  // From a listener, as nothing may be thrown through Chipmunk.
    uint64_t _contactCount = 0;
    bool _isBusy = false;
};

}  // namespace dailies
