#include "dailies/world/scene/scene_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "dailies/world/scene/movable_object.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

Vector3 timesEachAxis(const Vector3& a, const Vector3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

/// The shortest turn between two unit vectors that are not opposite.
Quaternion shortestArc(const Vector3& from, const Vector3& to) {
    const Vector3 axis = math::cross(from, to);
    return Quaternion(1 + from.dot(to), axis.x, axis.y, axis.z).getNormalized();
}

/// Turns `current` so that `local` points along `target`; both have unit length.
Quaternion turnedTowards(const Quaternion& current, const Vector3& local, const Vector3& target) {
    constexpr float kOpposite = 0.00005F;
    const Vector3 heading = current * local;
    if ((heading + target).lengthSquared() < kOpposite) return current * Quaternion(0, 0, 1, 0);
    return shortestArc(heading, target) * current;
}

/// Points -z along `target`, with x level.
Quaternion levelTowards(const Vector3& target) {
    const float across = std::sqrt(target.x * target.x + target.z * target.z);
    const float yaw = across > 0 ? math::atan2(-target.x, -target.z) : 0;
    return Quaternion(Vector3::UNIT_Y, yaw) * Quaternion(Vector3::UNIT_X, math::atan2(target.y, across));
}

}  // namespace

SceneNode::SceneNode(SceneManager& creator, std::string name) : _creator(&creator), _name(std::move(name)) {}

SceneNode* SceneNode::createChildSceneNode(const Vector3& position, const Quaternion& orientation) {
    return createChildSceneNode(std::string(), position, orientation);
}

SceneNode* SceneNode::createChildSceneNode(std::string name, const Vector3& position, const Quaternion& orientation) {
    SceneNode* child = _creator->createSceneNode(std::move(name));
    addChild(child);
    child->setPosition(position);
    child->setOrientation(orientation);
    return child;
}

void SceneNode::addChild(SceneNode* child) {
    const auto refuse = [&](std::string_view reason) {
        throw std::invalid_argument(fmt::format(R"(cannot add node "{}" to "{}": {})", child->_name, _name, reason));
    };
    if (child->_creator != _creator) refuse("it belongs to another SceneManager");
    if (child->_parent != nullptr) refuse("it has a parent");
    if (child == _creator->_root) refuse("it is the root");
    for (const SceneNode* above = this; above != nullptr; above = child->_children.empty() ? nullptr : above->_parent) {
        if (above == child) refuse("it would be its own ancestor");
    }
    child->_parent = this;
    child->_parentSlot = static_cast<uint32_t>(_children.size());
    _children.push_back(child);
    child->needUpdate();
}

void SceneNode::removeChild(SceneNode* child) {
    if (child->_parent != this) return;
    _children.back()->_parentSlot = child->_parentSlot;
    _children[child->_parentSlot] = _children.back();
    _children.pop_back();
    child->_parent = nullptr;
    child->needUpdate();
}

void SceneNode::removeAllChildren() {
    while (!_children.empty()) removeChild(_children.back());
}

void SceneNode::removeAndDestroyAllChildren() {
    for (std::vector<SceneNode*> nodes = subtree(); nodes.size() > 1; nodes.pop_back()) {
        _creator->destroySceneNode(nodes.back());
    }
}

std::vector<SceneNode*> SceneNode::subtree() {
    std::vector<SceneNode*> nodes{this};
    for (size_t i = 0; i < nodes.size(); ++i) std::ranges::copy(nodes[i]->_children, std::back_inserter(nodes));
    return nodes;
}

void SceneNode::attachObject(MovableObject* object) {
    if (object->isAttached()) {
        throw std::invalid_argument(fmt::format(R"(cannot attach "{}" to "{}": it is attached to "{}")",
                                                object->getName(), _name, object->_parent->_name));
    }
    object->_parent = this;
    object->_parentSlot = static_cast<uint32_t>(_objects.size());
    _objects.push_back(object);
    _creator->noteMoved(*this);
}

void SceneNode::detachObject(MovableObject* object) {
    if (object->_parent != this) return;
    _objects.back()->_parentSlot = object->_parentSlot;
    _objects[object->_parentSlot] = _objects.back();
    _objects.pop_back();
    object->_parent = nullptr;
    _creator->noteMoved(*this);
}

void SceneNode::detachAllObjects() {
    while (!_objects.empty()) detachObject(_objects.back());
}

void SceneNode::setVisible(bool visible, bool cascade) {
    for (const SceneNode* node : cascade ? subtree() : std::vector{this}) {
        for (MovableObject* object : node->_objects) object->setVisible(visible);
    }
}

void SceneNode::setPosition(const Vector3& position) {
    _position = position;
    needUpdate();
}

void SceneNode::setOrientation(const Quaternion& orientation) {
    _orientation = orientation.isZero() ? Quaternion::IDENTITY : orientation.getNormalized();
    needUpdate();
}

void SceneNode::setScale(const Vector3& scale) {
    _scale = scale;
    needUpdate();
}

void SceneNode::setInheritOrientation(bool inherit) {
    _inheritOrientation = inherit;
    needUpdate();
}

void SceneNode::setInheritScale(bool inherit) {
    _inheritScale = inherit;
    needUpdate();
}

void SceneNode::setInheritShear(bool inherit) {
    _inheritShear = inherit;
    needUpdate();
}

void SceneNode::translate(const Vector3& offset, TransformSpace relativeTo) {
    Vector3 step = offset;
    if (relativeTo == TS_LOCAL) step = _orientation * offset;
    if (relativeTo == TS_WORLD && _parent != nullptr)
        step = _parent->_getFullTransform().inverse().transformDirection(offset);
    setPosition(_position + step);
}

void SceneNode::rotate(const Quaternion& rotation, TransformSpace relativeTo) {
    if (relativeTo == TS_WORLD) {
        const Quaternion outer = parentOrientation();
        setOrientation(outer.getConjugated() * rotation * outer * _orientation);
    } else {
        setOrientation(relativeTo == TS_LOCAL ? _orientation * rotation : rotation * _orientation);
    }
}

void SceneNode::rotate(const Vector3& axis, Radian angle, TransformSpace relativeTo) {
    rotate(Quaternion(axis, angle.valueRadians()), relativeTo);
}

void SceneNode::scale(const Vector3& factors) { setScale(timesEachAxis(_scale, factors)); }

Quaternion SceneNode::parentOrientation() const {
    return _parent != nullptr && _inheritOrientation ? _parent->_getDerivedOrientation() : Quaternion();
}

void SceneNode::setDirection(const Vector3& direction, TransformSpace relativeTo, const Vector3& localDirection) {
    if (direction.isZero()) return;
    Vector3 target = direction.getNormalized();
    if (relativeTo == TS_LOCAL) target = _getDerivedOrientation() * target;
    if (relativeTo == TS_PARENT) target = parentOrientation() * target;

    const Vector3 local = localDirection.getNormalized();
    const Quaternion inWorld = _fixedYaw ? levelTowards(target) * turnedTowards({}, local, -Vector3::UNIT_Z)
                                         : turnedTowards(_getDerivedOrientation(), local, target);
    setOrientation(parentOrientation().getConjugated() * inWorld);
}

void SceneNode::lookAt(const Vector3& target, TransformSpace relativeTo, const Vector3& localDirection) {
    Vector3 origin;
    if (relativeTo == TS_PARENT) origin = _position;
    if (relativeTo == TS_WORLD) origin = _getDerivedPosition();
    setDirection(target - origin, relativeTo, localDirection);
}

void SceneNode::setAutoTracking(bool enabled, SceneNode* target, const Vector3& localDirection, const Vector3& offset) {
    _creator->setTracking({this, enabled ? target : nullptr, localDirection, offset});
}

Vector3 SceneNode::convertLocalToWorldPosition(const Vector3& point) const {
    return math::transformedPoint(_getFullTransform(), point);
}

void SceneNode::needUpdate() {
    if (_stale) return;
    markStale();
    if (_children.empty()) return;
    for (std::vector<SceneNode*> pending = _children; !pending.empty();) {
        SceneNode* node = pending.back();
        pending.pop_back();
        if (node->_stale) continue;
        node->markStale();
        pending.insert(pending.end(), node->_children.begin(), node->_children.end());
    }
}

void SceneNode::markStale() {
    _stale = true;
    _creator->noteMoved(*this);
}

void SceneNode::refreshWithAncestors() const {
    std::vector<const SceneNode*> ancestors;
    for (const SceneNode* node = _parent; node != nullptr && node->_stale; node = node->_parent) {
        ancestors.push_back(node);
    }
    for (; !ancestors.empty(); ancestors.pop_back()) ancestors.back()->refresh();
    refresh();
}

void SceneNode::refresh() const {
    _stale = false;
    if (_parent == nullptr) {
        _derived = {_position, _scale, _orientation, makeTransform(_position, _scale, _orientation),
                    this == _creator->_root};
        return;
    }
    const Derived& outer = _parent->_derived;
    _derived.inSceneGraph = outer.inSceneGraph;
    _derived.orientation = _inheritOrientation ? Quaternion(outer.orientation * _orientation) : _orientation;
    _derived.scale = _inheritScale ? timesEachAxis(outer.scale, _scale) : _scale;
    _derived.position = math::transformedPoint(outer.transform, _position);
    _derived.transform = _inheritShear ? outer.transform * makeTransform(_position, _scale, _orientation)
                                       : makeTransform(_derived.position, _derived.scale, _derived.orientation);
}

void SceneNode::_updateBounds() {
    _worldBox = {};
    if (!isInSceneGraph()) return;
    for (const MovableObject* object : _objects) _worldBox.include(object->getWorldBoundingBox());
}

float SceneNode::_scaledRadius(float radius) const {
    const Vector3& scale = _getDerivedScale();
    return radius * std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
}

}  // namespace dailies::world
