#include "dailies/physics/physics_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/libraries.h"
#include "dailies/base/problems.h"
#include "dailies/physics/internal/space.h"
#include "dailies/physics/physics_joint.h"

namespace cocos2d {

using dailies::fromChipmunk;
using dailies::shapeOf;
using dailies::toChipmunk;

namespace {

constexpr int kMostStepsAFrame = 10'000;

/// Collects shapes for a Chipmunk query, whose callback takes `Details` before its data.
template <class... Details>
void collectShape(cpShape* part, Details... /*details*/, void* shapes) {
    static_cast<Vector<PhysicsShape*>*>(shapes)->pushBack(shapeOf(part));
}

/// A query's callback may remove what the query has yet to report.
bool isStillIn(const PhysicsWorld& world, const PhysicsShape& shape) {
    return shape.getBody() != nullptr && shape.getBody()->getWorld() == &world;
}

void reportShapes(PhysicsWorld& world, const Vector<PhysicsShape*>& shapes,
                  const PhysicsQueryRectCallbackFunc& callback, void* data) {
    for (PhysicsShape* shape : shapes)
        if (isStillIn(world, *shape) && (!callback || !callback(world, *shape, data))) return;
}

}  // namespace

Scene* Scene::createWithPhysics() {
    return dailies::createWith<Scene>([](Scene& scene) { return scene.initWithPhysics(); });
}

bool Scene::initWithPhysics() {
    auto world = std::make_unique<PhysicsWorld>(*this);
    _physicsWorld = world.get();
    _simulation = std::move(world);
    return Scene::init();
}

PhysicsWorld::PhysicsWorld(Scene& scene)
    : _scene(scene), _space(std::make_unique<dailies::Space>(scene.getEventDispatcher())) {
    dailies::noteLibrary("Chipmunk", cpVersionString);
    setGravity({0, -98});
}

PhysicsWorld::~PhysicsWorld() {
    _space->silence();
    PhysicsWorld::removeAllJoints();
    PhysicsWorld::removeAllBodies();
}

Vec2 PhysicsWorld::getGravity() const { return fromChipmunk(cpSpaceGetGravity(_space->get())); }

void PhysicsWorld::setGravity(const Vec2& gravity) { cpSpaceSetGravity(_space->get(), toChipmunk(gravity)); }

PhysicsBody* PhysicsWorld::getBody(int tag) const {
    const auto found = std::ranges::find(_bodies, tag, &PhysicsBody::getTag);
    return found == _bodies.end() ? nullptr : *found;
}

void PhysicsWorld::addBody(PhysicsBody* body) {
    if (body->_world == this) return;
    body->removeFromWorld();
    body->_world = this;
    _bodies.pushBack(body);
    body->followNode(PhysicsBody::Placement::ofParent(*body->getNode()));
    _space->reconcile(*body);
}

void PhysicsWorld::removeBody(PhysicsBody* body) {
    if (body == nullptr || body->_world != this) return;
    const RefPtr<PhysicsBody> held = body;
    for (PhysicsJoint* joint : std::vector(body->_joints)) removeJoint(joint);
    body->_world = nullptr;
    _bodies.eraseObject(body);
    _space->reconcile(*body);
}

void PhysicsWorld::removeAllBodies() {
    while (!_bodies.empty()) removeBody(_bodies.front());
}

void PhysicsWorld::addJoint(PhysicsJoint* joint) {
    if (joint == nullptr || joint->_world != nullptr) return;
    joint->_world = this;
    _joints.push_back(joint);
}

void PhysicsWorld::removeJoint(PhysicsJoint* joint, bool destroy) {
    if (joint == nullptr || joint->_world != this) return;
    joint->_world = nullptr;
    std::erase(_joints, joint);
    _space->whenIdle([joint, destroy, a = RefPtr(joint->_bodyA), b = RefPtr(joint->_bodyB)] {
        joint->reconcile();
        if (destroy) delete joint;
    });
}

void PhysicsWorld::removeAllJoints(bool destroy) {
    while (!_joints.empty()) removeJoint(_joints.back(), destroy);
}

void PhysicsWorld::rayCast(const PhysicsRayCastCallbackFunc& callback, const Vec2& start, const Vec2& end, void* data) {
    struct Hits {
        std::vector<PhysicsRayCastInfo> infos;
        Vector<PhysicsShape*> held;
    } hits;
    const auto collect = [](cpShape* part, cpVect point, cpVect normal, cpFloat fraction, void* all) {
        static_cast<Hits*>(all)->held.pushBack(shapeOf(part));
        static_cast<Hits*>(all)->infos.push_back({.shape = shapeOf(part),
                                                  .contact = fromChipmunk(point),
                                                  .normal = fromChipmunk(normal),
                                                  .fraction = static_cast<float>(fraction)});
    };
    cpSpaceSegmentQuery(_space->get(), toChipmunk(start), toChipmunk(end), 0, CP_SHAPE_FILTER_ALL, collect, &hits);
    for (PhysicsRayCastInfo& info : hits.infos) {
        info.start = start;
        info.end = end;
        info.data = data;
        if (isStillIn(*this, *info.shape) && (!callback || !callback(*this, info, data))) return;
    }
}

void PhysicsWorld::queryRect(const PhysicsQueryRectCallbackFunc& callback, const Rect& rect, void* data) {
    Vector<PhysicsShape*> shapes;
    const cpBB box = cpBBNew(rect.getMinX(), rect.getMinY(), rect.getMaxX(), rect.getMaxY());
    cpSpaceBBQuery(_space->get(), box, CP_SHAPE_FILTER_ALL, collectShape<>, &shapes);
    reportShapes(*this, shapes, callback, data);
}

void PhysicsWorld::queryPoint(const PhysicsQueryPointCallbackFunc& callback, const Vec2& point, void* data) {
    reportShapes(*this, getShapes(point), callback, data);
}

Vector<PhysicsShape*> PhysicsWorld::getShapes(const Vec2& point) const {
    Vector<PhysicsShape*> shapes;
    cpSpacePointQuery(_space->get(), toChipmunk(point), 0, CP_SHAPE_FILTER_ALL, collectShape<cpVect, cpFloat, cpVect>,
                      &shapes);
    return shapes;
}

PhysicsShape* PhysicsWorld::getShape(const Vec2& point) const {
    const cpShape* part = cpSpacePointQueryNearest(_space->get(), toChipmunk(point), 0, CP_SHAPE_FILTER_ALL, nullptr);
    return part != nullptr ? shapeOf(part) : nullptr;
}

void PhysicsWorld::setSubsteps(int steps) {
    if (steps > 0) _substeps = steps;
    if (steps > 1) _updateRate = 1;
}

void PhysicsWorld::advance(float seconds) {
    if (_autoStep) update(seconds, &PhysicsWorld::stepOnSchedule);
}

void PhysicsWorld::step(float delta) {
    if (!_autoStep) update(delta, &PhysicsWorld::stepOnce);
}

void PhysicsWorld::update(float delta, void (PhysicsWorld::*simulate)(float)) {
    if (_space->isBusy()) return;
    if (const auto callback = _preUpdate) callback();
    forEachPlacedBody(&PhysicsBody::followNode);
    if (!(delta >= FLT_EPSILON)) return;

    (this->*simulate)(delta);
    if (_debugDrawMask != DEBUGDRAW_NONE) debugDraw();
    forEachPlacedBody(&PhysicsBody::moveNode);
    if (const auto callback = _postUpdate) callback();
}

void PhysicsWorld::stepOnSchedule(float delta) {
    _unsimulatedTime += delta;
    const float steps =
        _fixedRate > 0 ? _unsimulatedTime * static_cast<float>(_fixedRate) : static_cast<float>(_substeps);
    if (steps > kMostStepsAFrame) {
        dailies::reportProblem(
            {{}, fmt::format("a physics world needs more than {} steps in one frame", kMostStepsAFrame)});
        _unsimulatedTime = 0;
    } else if (_fixedRate > 0) {
        const float interval = 1 / static_cast<float>(_fixedRate);
        for (; _unsimulatedTime > interval; _unsimulatedTime -= interval) stepOnce(interval * _speed);
    } else if (++_framesWaited >= _updateRate) {
        const float dt = _unsimulatedTime * _speed / static_cast<float>(_substeps);
        for (int i = 0; i < _substeps; ++i) stepOnce(dt);
        _framesWaited = 0;
        _unsimulatedTime = 0;
    }
}

void PhysicsWorld::stepOnce(float delta) {
    if (!std::isfinite(delta))
        return dailies::reportProblem({{}, "a physics world was stepped by a time that is not finite"});
    // A jointed body need not be in the world, and a listener that released it would destroy a joint in use.
    Vector<PhysicsBody*> jointed;
    for (PhysicsJoint* joint : _joints) {
        joint->reconcile();
        jointed.pushBack(joint->_bodyA);
        jointed.pushBack(joint->_bodyB);
    }
    _space->step(delta);
    for (PhysicsBody* body : _bodies) body->damp(delta);
}

void PhysicsWorld::forEachPlacedBody(void (PhysicsBody::*visit)(const PhysicsBody::Placement&)) {
    // All placements are found first, so a body on a moving parent is not moved twice. Siblings share one.
    std::vector<PhysicsBody::Placement> placements;
    std::vector<size_t> placementOf;
    const Node* lastParent = nullptr;
    for (const PhysicsBody* body : _bodies) {
        const Node& node = *body->getNode();
        if (placements.empty() || node.getParent() != lastParent)
            placements.push_back(PhysicsBody::Placement::ofParent(node));
        lastParent = node.getParent();
        placementOf.push_back(placements.size() - 1);
    }
    // A node's setters may remove bodies.
    const Vector<PhysicsBody*> bodies = _bodies;
    for (ssize_t i = 0; i < bodies.size(); ++i)
        if (bodies.at(i)->_world == this) (bodies.at(i)->*visit)(placements[placementOf[i]]);
}

void PhysicsWorld::setPreUpdateCallback(const std::function<void()>& callback) { _preUpdate = callback; }

void PhysicsWorld::setPostUpdateCallback(const std::function<void()>& callback) { _postUpdate = callback; }

}  // namespace cocos2d
