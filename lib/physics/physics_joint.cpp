#include "dailies/physics/physics_joint.h"

#include <algorithm>
#include <utility>

#include "dailies/base/problems.h"
#include "dailies/math/functions.h"
#include "dailies/physics/internal/space.h"
#include "dailies/physics/physics_world.h"

namespace cocos2d {

using dailies::toChipmunk;

namespace {

/// Chipmunk aborts if the matrix of a pivot or groove joint is singular. Rounding makes it singular when a body is far
/// easier to turn at `anchor` than to push, as a body of infinite mass is. This lowers such a body's mass just enough
/// to avoid that.
void keepSolvable(cpBody& body, cpVect anchor) {
    constexpr double kLeastRatio = 1e-12;
    body.m_inv = std::max(body.m_inv, kLeastRatio * body.i_inv * cpvlengthsq(anchor));
}

/// Runs after the contact listeners, which may change a mass.
void beforeSolving(cpConstraint* constraint, cpSpace* /*space*/) {
    if (cpConstraintIsPivotJoint(constraint) != 0) {
        keepSolvable(*constraint->a, cpPivotJointGetAnchorA(constraint));
        keepSolvable(*constraint->b, cpPivotJointGetAnchorB(constraint));
    } else if (cpConstraintIsGrooveJoint(constraint) != 0) {
        keepSolvable(*constraint->a, cpGrooveJointGetGrooveA(constraint));
        keepSolvable(*constraint->a, cpGrooveJointGetGrooveB(constraint));
        keepSolvable(*constraint->b, cpGrooveJointGetAnchorB(constraint));
    }
}

}  // namespace

template <class Joint, class SetUp>
Joint* PhysicsJoint::between(PhysicsBody* a, PhysicsBody* b, SetUp setUp) {
    if (a == nullptr || b == nullptr || a == b) {
        dailies::reportProblem({{}, "a physics joint needs two different bodies"});
        return nullptr;
    }
    auto* joint = new Joint();
    joint->_bodyA = a;
    joint->_bodyB = b;
    for (PhysicsBody* body : {a, b}) {
        body->_joints.push_back(joint);
        // Bring the body up to date with its node, except during a step, when the body is the newer of the two.
        const dailies::Space* space = dailies::Space::of(*body);
        if (body->getNode() != nullptr && (space == nullptr || !space->isBusy()))
            body->followNode(PhysicsBody::Placement::ofParent(*body->getNode()));
    }
    setUp(*joint);
    return joint;
}

PhysicsJoint::~PhysicsJoint() {
    if (_world != nullptr) std::erase(std::exchange(_world, nullptr)->_joints, this);
    reconcile();
    std::ranges::for_each(_constraints, cpConstraintFree);
    for (PhysicsBody* body : {_bodyA, _bodyB}) std::erase(body->_joints, this);
}

void PhysicsJoint::removeFormWorld() {
    if (_world != nullptr) _world->removeJoint(this, false);
}

float PhysicsJoint::distanceBetween(const Vec2& anchr1, const Vec2& anchr2) const {
    return _bodyA->local2World(anchr1).distance(_bodyB->local2World(anchr2));
}

void PhysicsJoint::configureAll() {
    // An error shrinks by 15% in each sixtieth of a second.
    const double errorBias = dailies::math::pow(0.85, 60.0);
    for (cpConstraint* constraint : _constraints) {
        cpConstraintSetMaxForce(constraint, std::max(0.0f, _maxForce));
        cpConstraintSetErrorBias(constraint, errorBias);
        cpConstraintSetPreSolveFunc(constraint, beforeSolving);
    }
    if (!_constraints.empty()) configure(_constraints.front());
}

void PhysicsJoint::reconcile() {
    // Chipmunk cannot solve a joint between two bodies that neither can move.
    const bool holds = _world != nullptr && _enable && (_bodyA->isDynamic() || _bodyB->isDynamic());
    if (holds && _constraints.empty()) {
        _constraints = createConstraints(_bodyA->getCPBody(), _bodyB->getCPBody());
        configureAll();
    }
    for (cpConstraint* constraint : _constraints) {
        cpSpace* space = cpConstraintGetSpace(constraint);
        if (holds && space == nullptr) cpSpaceAddConstraint(_world->_space->get(), constraint);
        if (!holds && space != nullptr) cpSpaceRemoveConstraint(space, constraint);
    }
}

PhysicsJointFixed* PhysicsJointFixed::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr) {
    return between<PhysicsJointFixed>(a, b, [&](PhysicsJointFixed& joint) {
        joint._anchr = anchr;
        joint._collisionEnable = false;
    });
}

std::vector<cpConstraint*> PhysicsJointFixed::createConstraints(cpBody* a, cpBody* b) {
    // The engine moves both nodes to the anchor. A node stays there only if its body does not move in this step.
    for (const PhysicsBody* body : {getBodyA(), getBodyB()})
        if (Node* node = body->getNode()) node->setPosition(_anchr);
    return {cpPivotJointNew(a, b, toChipmunk(_anchr)), cpGearJointNew(a, b, 0, 1)};
}

PhysicsJointPin* PhysicsJointPin::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& pivot) {
    return between<PhysicsJointPin>(a, b, [&](PhysicsJointPin& joint) { joint._pivot = pivot; });
}

PhysicsJointPin* PhysicsJointPin::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2) {
    return between<PhysicsJointPin>(a, b, [&](PhysicsJointPin& joint) {
        joint._anchr1 = anchr1;
        joint._anchr2 = anchr2;
    });
}

std::vector<cpConstraint*> PhysicsJointPin::createConstraints(cpBody* a, cpBody* b) {
    if (_pivot) return {cpPivotJointNew(a, b, toChipmunk(*_pivot))};
    return {cpPivotJointNew2(a, b, toChipmunk(_anchr1), toChipmunk(_anchr2))};
}

PhysicsJointLimit* PhysicsJointLimit::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                const Vec2& anchr2) {
    PhysicsJointLimit* joint = construct(a, b, anchr1, anchr2, 0, 0);
    if (joint != nullptr) joint->_max = joint->distanceBetween(anchr1, anchr2);
    return joint;
}

PhysicsJointLimit* PhysicsJointLimit::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1, const Vec2& anchr2,
                                                float min, float max) {
    return between<PhysicsJointLimit>(a, b, [&](PhysicsJointLimit& joint) {
        joint._anchr1 = anchr1;
        joint._anchr2 = anchr2;
        joint._min = min;
        joint._max = max;
    });
}

std::vector<cpConstraint*> PhysicsJointLimit::createConstraints(cpBody* a, cpBody* b) {
    return {cpSlideJointNew(a, b, cpvzero, cpvzero, 0, 0)};
}

void PhysicsJointLimit::configure(cpConstraint* constraint) {
    cpSlideJointSetAnchorA(constraint, toChipmunk(_anchr1));
    cpSlideJointSetAnchorB(constraint, toChipmunk(_anchr2));
    cpSlideJointSetMin(constraint, _min);
    cpSlideJointSetMax(constraint, _max);
}

PhysicsJointDistance* PhysicsJointDistance::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                      const Vec2& anchr2) {
    return between<PhysicsJointDistance>(a, b, [&](PhysicsJointDistance& joint) {
        joint._anchr1 = anchr1;
        joint._anchr2 = anchr2;
    });
}

std::vector<cpConstraint*> PhysicsJointDistance::createConstraints(cpBody* a, cpBody* b) {
    _distance = getDistance();
    // Chipmunk prints a warning for a joint that is made with both ends in one place.
    return {cpPinJointNew(a, b, cpvzero, cpveql(a->p, b->p) != 0 ? cpv(1, 0) : cpvzero)};
}

void PhysicsJointDistance::configure(cpConstraint* constraint) {
    cpPinJointSetAnchorA(constraint, toChipmunk(_anchr1));
    cpPinJointSetAnchorB(constraint, toChipmunk(_anchr2));
    cpPinJointSetDist(constraint, getDistance());
}

PhysicsJointSpring* PhysicsJointSpring::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& anchr1,
                                                  const Vec2& anchr2, float stiffness, float damping) {
    return between<PhysicsJointSpring>(a, b, [&](PhysicsJointSpring& joint) {
        joint._anchr1 = anchr1;
        joint._anchr2 = anchr2;
        joint._restLength = joint.distanceBetween(anchr1, anchr2);
        joint._stiffness = stiffness;
        joint._damping = damping;
    });
}

std::vector<cpConstraint*> PhysicsJointSpring::createConstraints(cpBody* a, cpBody* b) {
    return {cpDampedSpringNew(a, b, cpvzero, cpvzero, 0, 0, 0)};
}

void PhysicsJointSpring::configure(cpConstraint* constraint) {
    cpDampedSpringSetAnchorA(constraint, toChipmunk(_anchr1));
    cpDampedSpringSetAnchorB(constraint, toChipmunk(_anchr2));
    cpDampedSpringSetRestLength(constraint, _restLength);
    cpDampedSpringSetStiffness(constraint, _stiffness);
    cpDampedSpringSetDamping(constraint, _damping);
}

PhysicsJointGroove* PhysicsJointGroove::construct(PhysicsBody* a, PhysicsBody* b, const Vec2& grooveA,
                                                  const Vec2& grooveB, const Vec2& anchr2) {
    return between<PhysicsJointGroove>(a, b, [&](PhysicsJointGroove& joint) {
        joint._grooveA = grooveA;
        joint._grooveB = grooveB;
        joint._anchr2 = anchr2;
    });
}

std::vector<cpConstraint*> PhysicsJointGroove::createConstraints(cpBody* a, cpBody* b) {
    return {cpGrooveJointNew(a, b, cpvzero, cpvzero, cpvzero)};
}

void PhysicsJointGroove::configure(cpConstraint* constraint) {
    cpGrooveJointSetGrooveA(constraint, toChipmunk(_grooveA));
    cpGrooveJointSetGrooveB(constraint, toChipmunk(_grooveB));
    cpGrooveJointSetAnchorB(constraint, toChipmunk(_anchr2));
}

PhysicsJointRotarySpring* PhysicsJointRotarySpring::construct(PhysicsBody* a, PhysicsBody* b, float stiffness,
                                                              float damping) {
    return between<PhysicsJointRotarySpring>(a, b, [&](PhysicsJointRotarySpring& joint) {
        joint._restAngle = CC_DEGREES_TO_RADIANS(b->getRotation() - a->getRotation());
        joint._stiffness = stiffness;
        joint._damping = damping;
    });
}

std::vector<cpConstraint*> PhysicsJointRotarySpring::createConstraints(cpBody* a, cpBody* b) {
    return {cpDampedRotarySpringNew(a, b, 0, 0, 0)};
}

void PhysicsJointRotarySpring::configure(cpConstraint* constraint) {
    cpDampedRotarySpringSetRestAngle(constraint, _restAngle);
    cpDampedRotarySpringSetStiffness(constraint, _stiffness);
    cpDampedRotarySpringSetDamping(constraint, _damping);
}

PhysicsJointRotaryLimit* PhysicsJointRotaryLimit::construct(PhysicsBody* a, PhysicsBody* b, float min, float max) {
    return between<PhysicsJointRotaryLimit>(a, b, [&](PhysicsJointRotaryLimit& joint) {
        joint._min = min;
        joint._max = max;
    });
}

std::vector<cpConstraint*> PhysicsJointRotaryLimit::createConstraints(cpBody* a, cpBody* b) {
    return {cpRotaryLimitJointNew(a, b, 0, 0)};
}

void PhysicsJointRotaryLimit::configure(cpConstraint* constraint) {
    cpRotaryLimitJointSetMin(constraint, _min);
    cpRotaryLimitJointSetMax(constraint, _max);
}

PhysicsJointRatchet* PhysicsJointRatchet::construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratchet) {
    return between<PhysicsJointRatchet>(a, b, [&](PhysicsJointRatchet& joint) {
        joint._phase = phase;
        joint._ratchet = ratchet;
    });
}

float PhysicsJointRatchet::getAngle() const {
    return _constraints.empty() ? _newAngle.value_or(0)
                                : static_cast<float>(cpRatchetJointGetAngle(_constraints.front()));
}

std::vector<cpConstraint*> PhysicsJointRatchet::createConstraints(cpBody* a, cpBody* b) {
    return {cpRatchetJointNew(a, b, _phase, _ratchet)};
}

void PhysicsJointRatchet::configure(cpConstraint* constraint) {
    cpRatchetJointSetPhase(constraint, _phase);
    cpRatchetJointSetRatchet(constraint, _ratchet);
    if (const auto angle = std::exchange(_newAngle, std::nullopt)) cpRatchetJointSetAngle(constraint, *angle);
}

PhysicsJointGear* PhysicsJointGear::construct(PhysicsBody* a, PhysicsBody* b, float phase, float ratio) {
    return between<PhysicsJointGear>(a, b, [&](PhysicsJointGear& joint) {
        joint._phase = phase;
        joint._ratio = ratio;
    });
}

std::vector<cpConstraint*> PhysicsJointGear::createConstraints(cpBody* a, cpBody* b) {
    return {cpGearJointNew(a, b, 0, 1)};
}

void PhysicsJointGear::configure(cpConstraint* constraint) {
    cpGearJointSetPhase(constraint, _phase);
    cpGearJointSetRatio(constraint, _ratio);
}

PhysicsJointMotor* PhysicsJointMotor::construct(PhysicsBody* a, PhysicsBody* b, float rate) {
    return between<PhysicsJointMotor>(a, b, [&](PhysicsJointMotor& joint) { joint._rate = rate; });
}

std::vector<cpConstraint*> PhysicsJointMotor::createConstraints(cpBody* a, cpBody* b) {
    return {cpSimpleMotorNew(a, b, 0)};
}

void PhysicsJointMotor::configure(cpConstraint* constraint) { cpSimpleMotorSetRate(constraint, _rate); }

}  // namespace cocos2d
