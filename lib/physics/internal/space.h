// A Chipmunk space that callbacks can safely change, and in which no order depends on addresses.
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
    /// The space that simulates `body`, or else the space in which a joint holds it.
    static Space* touching(const cocos2d::PhysicsBody& body);
    cpSpace* get() const { return _space; }

    void step(float seconds);
    bool isBusy() const { return _isBusy; }
    /// Runs `change` now, or else in its turn once the step or change that is under way has finished.
    void whenIdle(std::function<void()> change);

    /// Once the space is idle, adds or removes a body, according to its world and whether it is enabled.
    void reconcile(cocos2d::PhysicsBody& body);
    /// Once the space is idle, adds a shape that its body has gained, if the body is in this space.
    void reconcile(cocos2d::PhysicsShape& shape);
    /// Once the space is idle, removes a shape that its body has let go of. Until then, the shape still names that
    /// body.
    void detach(cocos2d::PhysicsShape& shape);

    /// Stops sending contact events.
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
    std::exception_ptr _failure;  // What a listener threw. It waits here, since it cannot pass through Chipmunk.
    uint64_t _contactCount = 0;
    bool _isBusy = false;
};

}  // namespace dailies
