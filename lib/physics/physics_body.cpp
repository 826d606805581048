#include "dailies/physics/physics_body.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/math/affine_transform.h"
#include "dailies/math/functions.h"
#include "dailies/physics/internal/space.h"
#include "dailies/physics/physics_joint.h"
#include "dailies/physics/physics_world.h"
#include "dailies/scene/scene.h"

namespace cocos2d {

using dailies::fromChipmunk;
using dailies::Space;
using dailies::toChipmunk;

namespace {

// This file writes to a cpBody's fields directly, because Chipmunk's setters abort on a number that is not finite, and
// use the C library's sine.

/// Stops a body whose motion the game or a joint has made NaN, or too large for a float.
void restrain(cpBody& body) {
    const std::array motion{body.v.x,    body.v.y, body.w,   body.v_bias.x, body.v_bias.y,
                            body.w_bias, body.f.x, body.f.y, body.t};
    if (std::ranges::all_of(motion, [](double value) { return std::abs(value) <= FLT_MAX; })) return;
    dailies::service<dailies::Problems>().notice({}, "a physics body was stopped, as its motion was not finite");
    body.v = body.v_bias = body.f = cpvzero;
    body.w = body.w_bias = body.t = 0;
}

void updateTransformOf(cpBody& body) {
    const auto [sine, cosine] = dailies::math::sinCos(body.a);
    body.transform = cpTransformNew(cosine, sine, -sine, cosine, body.p.x, body.p.y);
}

void integratePosition(cpBody* body, cpFloat dt) {
    restrain(*body);
    body->p = body->p + (body->v + body->v_bias) * dt;
    body->a += (body->w + body->w_bias) * dt;
    body->v_bias = cpvzero;
    body->w_bias = 0;
    updateTransformOf(*body);
}

void integrateVelocity(cpBody* body, cpVect gravity, cpFloat /*damping*/, cpFloat dt) {
    PhysicsBody& owner = *dailies::bodyOf(body);
    if (cpBodyGetType(body) == CP_BODY_TYPE_DYNAMIC) {
        body->v = body->v + ((owner.isGravityEnabled() ? gravity : cpvzero) + body->f * body->m_inv) * dt;
        body->w += body->t * body->i_inv * dt;
    }
    body->f = cpvzero;
    body->t = 0;
    body->v = cpvclamp(body->v, owner.getVelocityLimit());
    body->w = cpfclamp(body->w, -owner.getAngularVelocityLimit(), owner.getAngularVelocityLimit());
    restrain(*body);
}

}  // namespace

const std::string PhysicsBody::COMPONENT_NAME = "PhysicsBody";

void Node::setPhysicsBody(PhysicsBody* physicsBody) {
    if (physicsBody == _physicsBody) return;
    if (_physicsBody != nullptr) removeComponent(_physicsBody);
    if (physicsBody != nullptr) addComponent(physicsBody);
}

PhysicsBody::PhysicsBody() : _cpBody(cpBodyNew(1, 1)) {
    _name = COMPONENT_NAME;
    cpBodySetUserData(_cpBody, this);
    cpBodySetPositionUpdateFunc(_cpBody, integratePosition);
    cpBodySetVelocityUpdateFunc(_cpBody, integrateVelocity);
    applyInertia();
}

PhysicsBody::~PhysicsBody() {
    while (!_joints.empty()) delete _joints.back();
    for (PhysicsShape* shape : _shapes) shape->_body = nullptr;
    cpBodyFree(_cpBody);
}

PhysicsBody* PhysicsBody::create() { return dailies::createPlain<PhysicsBody>(); }

PhysicsBody* PhysicsBody::create(float mass) {
    PhysicsBody* body = create();
    body->setMass(mass);
    return body;
}

PhysicsBody* PhysicsBody::create(float mass, float moment) {
    PhysicsBody* body = create(mass);
    body->setMoment(moment);
    return body;
}

PhysicsBody* PhysicsBody::withShape(PhysicsShape* shape) {
    if (shape == nullptr) return nullptr;
    PhysicsBody* body = create();
    body->addShape(shape);
    body->setDynamic(!shape->isEdge());
    return body;
}

PhysicsBody* PhysicsBody::createCircle(float radius, const PhysicsMaterial& material, const Vec2& offset) {
    return withShape(PhysicsShapeCircle::create(radius, material, offset));
}

PhysicsBody* PhysicsBody::createBox(const Size& size, const PhysicsMaterial& material, const Vec2& offset) {
    return withShape(PhysicsShapeBox::create(size, material, offset));
}

PhysicsBody* PhysicsBody::createPolygon(const Vec2* points, int count, const PhysicsMaterial& material,
                                        const Vec2& offset) {
    return withShape(PhysicsShapePolygon::create(points, count, material, offset));
}

PhysicsBody* PhysicsBody::createEdgeSegment(const Vec2& a, const Vec2& b, const PhysicsMaterial& material,
                                            float border) {
    return withShape(PhysicsShapeEdgeSegment::create(a, b, material, border));
}

PhysicsBody* PhysicsBody::createEdgeBox(const Size& size, const PhysicsMaterial& material, float border,
                                        const Vec2& offset) {
    return withShape(PhysicsShapeEdgeBox::create(size, material, border, offset));
}

PhysicsBody* PhysicsBody::createEdgePolygon(const Vec2* points, int count, const PhysicsMaterial& material,
                                            float border) {
    return withShape(PhysicsShapeEdgePolygon::create(points, count, material, border));
}

PhysicsBody* PhysicsBody::createEdgeChain(const Vec2* points, int count, const PhysicsMaterial& material,
                                          float border) {
    return withShape(PhysicsShapeEdgeChain::create(points, count, material, border));
}

PhysicsShape* PhysicsBody::addShape(PhysicsShape* shape, bool addMassAndMoment) {
    if (shape == nullptr) return nullptr;
    if (shape->isAttached()) {
        if (shape->_body == this) return shape;
        dailies::reportProblem({{}, "a physics shape was added to two bodies"});
        return nullptr;
    }
    shape->_body = this;
    shape->_isLeaving = false;
    _shapes.pushBack(shape);
    if (addMassAndMoment) {
        addMass(shape->getMass());
        addMoment(shape->getMoment());
    }
    if (Space* space = Space::of(*this)) space->reconcile(*shape);
    return shape;
}

void PhysicsBody::removeShape(PhysicsShape* shape, bool reduceMassAndMoment) {
    if (shape == nullptr || shape->_body != this || !shape->isAttached()) return;
    shape->_isLeaving = true;
    if (reduceMassAndMoment) {
        addMass(-shape->getMass());
        addMoment(-shape->getMoment());
    }
    const RefPtr<PhysicsShape> held = shape;
    _shapes.eraseObject(shape);
    if (Space* space = Space::of(*this))
        space->detach(*shape);
    else
        shape->_body = nullptr;
}

void PhysicsBody::removeAllShapes(bool reduceMassAndMoment) {
    while (!_shapes.empty()) removeShape(_shapes.back(), reduceMassAndMoment);
}

PhysicsShape* PhysicsBody::getShape(int tag) const {
    const auto found = std::ranges::find(_shapes, tag, &PhysicsShape::getTag);
    return found == _shapes.end() ? nullptr : *found;
}

void PhysicsBody::setCategoryBitmask(int bitmask) {
    for (PhysicsShape* shape : _shapes) shape->setCategoryBitmask(bitmask);
}

void PhysicsBody::setContactTestBitmask(int bitmask) {
    for (PhysicsShape* shape : _shapes) shape->setContactTestBitmask(bitmask);
}

void PhysicsBody::setCollisionBitmask(int bitmask) {
    for (PhysicsShape* shape : _shapes) shape->setCollisionBitmask(bitmask);
}

void PhysicsBody::setGroup(int group) {
    for (PhysicsShape* shape : _shapes) shape->setGroup(group);
}

int PhysicsBody::getCategoryBitmask() const { return _shapes.empty() ? -1 : _shapes.front()->getCategoryBitmask(); }
int PhysicsBody::getContactTestBitmask() const {
    return _shapes.empty() ? 0 : _shapes.front()->getContactTestBitmask();
}
int PhysicsBody::getCollisionBitmask() const { return _shapes.empty() ? -1 : _shapes.front()->getCollisionBitmask(); }
int PhysicsBody::getGroup() const { return _shapes.empty() ? 0 : _shapes.front()->getGroup(); }

void PhysicsBody::applyForce(const Vec2& force, const Vec2& offset) {
    if (_dynamic && getMass() < PHYSICS_INFINITY)
        cpBodyApplyForceAtLocalPoint(_cpBody, toChipmunk(force), toChipmunk(offset));
}

void PhysicsBody::applyImpulse(const Vec2& impulse, const Vec2& offset) {
    cpBodyApplyImpulseAtLocalPoint(_cpBody, toChipmunk(impulse), toChipmunk(offset));
}

void PhysicsBody::applyTorque(float torque) { _cpBody->t = torque; }
void PhysicsBody::resetForces() { _cpBody->f = cpvzero; }

Vec2 PhysicsBody::getVelocity() { return fromChipmunk(cpBodyGetVelocity(_cpBody)); }
void PhysicsBody::setVelocity(const Vec2& velocity) { _cpBody->v = toChipmunk(velocity); }
float PhysicsBody::getAngularVelocity() { return static_cast<float>(cpBodyGetAngularVelocity(_cpBody)); }
void PhysicsBody::setAngularVelocity(float velocity) { _cpBody->w = velocity; }

Vec2 PhysicsBody::getVelocityAtLocalPoint(const Vec2& point) {
    return fromChipmunk(cpBodyGetVelocityAtLocalPoint(_cpBody, toChipmunk(point)));
}

Vec2 PhysicsBody::getVelocityAtWorldPoint(const Vec2& point) {
    return fromChipmunk(cpBodyGetVelocityAtWorldPoint(_cpBody, toChipmunk(point)));
}

void PhysicsBody::damp(float dt) {
    if (!_dynamic) return;
    _cpBody->v = cpvmult(_cpBody->v, clampf(1 - dt * _linearDamping, 0, 1));
    _cpBody->w *= clampf(1 - dt * _angularDamping, 0, 1);
}

void PhysicsBody::Inertia::add(float amount) {
    if (amount <= -PHYSICS_INFINITY) return;
    const float sum = std::min((isSet ? value : 0) + amount, PHYSICS_INFINITY);
    isSet = sum > 0;
    value = isSet ? sum : standIn;
}

void PhysicsBody::setMass(float mass) {
    if (!(mass > 0)) return;
    _mass.isSet = false;
    addMass(mass);
}

void PhysicsBody::addMass(float mass) {
    _mass.add(mass);
    applyInertia();
}

void PhysicsBody::setMoment(float moment) {
    _moment.isSet = false;
    addMoment(moment);
}

void PhysicsBody::addMoment(float moment) {
    _moment.add(moment);
    applyInertia();
}

void PhysicsBody::setRotationEnable(bool enable) {
    _rotationEnabled = enable;
    applyInertia();
}

void PhysicsBody::applyInertia() {
    if (cpBodyGetType(_cpBody) != CP_BODY_TYPE_DYNAMIC) return;
    restrain(*_cpBody);
    cpBodySetMass(_cpBody, _mass.value);
    cpBodySetMoment(_cpBody, _rotationEnabled ? _moment.value : PHYSICS_INFINITY);
}

void PhysicsBody::setDynamic(bool dynamic) {
    if (std::exchange(_dynamic, dynamic) == dynamic) return;
    const auto change = [body = RefPtr(this)] {
        restrain(*body->_cpBody);
        cpBodySetType(body->_cpBody, body->_dynamic ? CP_BODY_TYPE_DYNAMIC : CP_BODY_TYPE_KINEMATIC);
        body->applyInertia();
    };
    if (Space* space = Space::touching(*this))
        space->whenIdle(change);
    else
        change();
}

void PhysicsBody::setEnabled(bool enable) {
    if (std::exchange(_enabled, enable) != enable && _world != nullptr) _world->_space->reconcile(*this);
}

Vec2 PhysicsBody::getPosition() const {
    return fromChipmunk(cpvsub(cpBodyGetPosition(_cpBody), toChipmunk(_positionOffset)));
}

void PhysicsBody::setPosition(const Vec2& position) {
    const cpVect centre = toChipmunk(position + _positionOffset);
    if (!std::isfinite(centre.x + centre.y)) return;
    _cpBody->p = centre;
    _cpBody->transform.tx = centre.x;
    _cpBody->transform.ty = centre.y;
}

void PhysicsBody::setPositionOffset(const Vec2& offset) {
    const Vec2 position = getPosition();
    _positionOffset = offset;
    setPosition(position);
}

float PhysicsBody::getRotation() {
    if (const double angle = cpBodyGetAngle(_cpBody); angle != _angleOfRotation) {
        _angleOfRotation = angle;
        _rotation = static_cast<float>(-angle * 180 / dailies::math::kPi - _rotationOffset);
    }
    return _rotation;
}

void PhysicsBody::setRotation(float rotation) {
    if (!std::isfinite(rotation + _rotationOffset)) return;
    _rotation = rotation;
    _angleOfRotation = -(rotation + _rotationOffset) * (dailies::math::kPi / 180);
    _cpBody->a = _angleOfRotation;
    updateTransformOf(*_cpBody);
}

void PhysicsBody::setRotationOffset(float offset) {
    const float rotation = getRotation();
    _rotationOffset = offset;
    setRotation(rotation);
}

Vec2 PhysicsBody::world2Local(const Vec2& point) {
    return fromChipmunk(cpBodyWorldToLocal(_cpBody, toChipmunk(point)));
}
Vec2 PhysicsBody::local2World(const Vec2& point) {
    return fromChipmunk(cpBodyLocalToWorld(_cpBody, toChipmunk(point)));
}

void PhysicsBody::onAdd() {
    _owner->_physicsBody = this;
    _centreInNode = _owner->getContentSize() / 2;
    // As in the engine, the shapes of a node that is already turned are turned by as much again.
    setRotationOffset(_owner->getRotation());
    joinSceneWorld();
}

void PhysicsBody::onRemove() {
    removeFromWorld();
    _owner->_physicsBody = nullptr;
}

void PhysicsBody::joinSceneWorld() {
    const Scene* scene = _owner->getScene();
    if (scene != nullptr && scene->getPhysicsWorld() != nullptr) scene->getPhysicsWorld()->addBody(this);
}

void PhysicsBody::removeFromWorld() {
    if (_world != nullptr) _world->removeBody(this);
}

PhysicsBody::Placement PhysicsBody::Placement::ofParent(const Node& node) {
    Placement placement;
    for (const Node* ancestor = node.getParent(); ancestor != nullptr; ancestor = ancestor->getParent()) {
        const Mat4& own = ancestor->getNodeToParentTransform();
        placement.toWorld = own * placement.toWorld;
        // The scene's matrix counts twice, as it does in drawing.
        if (ancestor->getParent() == nullptr) placement.toWorld = own * placement.toWorld;
        placement.scale.scale(Vec2(ancestor->getScaleX(), ancestor->getScaleY()));
        placement.rotation += ancestor->getRotation();
    }
    placement.fromWorld = placement.toWorld.getInversed();
    return placement;
}

void PhysicsBody::followNode(const Placement& parent) {
    const Vec2 centreInParent = PointApplyTransform(_centreInNode, _owner->getNodeToParentTransform());
    const bool isCentred = _owner->getAnchorPoint() == Vec2::ANCHOR_MIDDLE;
    _centreFromNode = isCentred ? Vec2::ZERO : centreInParent - _owner->getPosition();
    _followedPosition = PointApplyTransform(centreInParent, parent.toWorld);
    if (!std::isfinite(_followedPosition.x + _followedPosition.y)) return;

    const Vec2 scale(parent.scale.x * _owner->getScaleX(), parent.scale.y * _owner->getScaleY());
    for (PhysicsShape* shape : _shapes) shape->setScale(scale);
    if (const float rotation = parent.rotation + _owner->getRotation(); rotation != _rotation) setRotation(rotation);
    setPosition(_followedPosition);
    _resting = false;
}

void PhysicsBody::moveNode(const Placement& parent) {
    const RefPtr<Node> node = _owner;  // Its setters may remove it, or take this body from it.
    if (const Vec2 position = getPosition(); position != _followedPosition)
        node->setPosition(PointApplyTransform(position, parent.fromWorld) - _centreFromNode);
    node->setRotation(getRotation() - parent.rotation);
}

}  // namespace cocos2d
