// Adding, removing and ordering children.
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/node.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/shared/node_extras.h"

namespace cocos2d {
namespace {

struct Arrivals {
    uint64_t count = 0;
};

}  // namespace

void Node::addChild(Node* child) { addChild(child, child != nullptr ? child->getLocalZOrder() : 0); }

void Node::addChild(Node* child, int localZOrder) {
    addChild(child, localZOrder, child != nullptr ? child->_name : std::string());
}

void Node::addChild(Node* child, int localZOrder, int tag) {
    if (child != nullptr) child->setTag(tag);
    adoptChild(_children, child, localZOrder);
}

void Node::addChild(Node* child, int localZOrder, const std::string& name) {
    if (child != nullptr) child->setName(name);
    adoptChild(_children, child, localZOrder);
}

void Node::adoptChild(Vector<Node*>& list, Node* child, int localZOrder) {
    if (child == nullptr) throw std::invalid_argument(fmt::format("cannot add a null child to node \"{}\"", _name));
    refuseAncestor(child);
    // Only the engine's debug builds assert against a second parent, so some released games do this.
    if (child->_parent != nullptr) {
        dailies::service<dailies::Problems>().notice(
            {}, fmt::format("node \"{}\" has a parent, and is not added again", child->getName()));
        return;
    }
    makeRoomBelow(*child);
    _transformUpdated = _reorderChildDirty = true;
    list.pushBack(child);
    if (child->_localZOrder != localZOrder) dailies::noteSet(*child, "localZOrder");
    dailies::noteSet(*child, dailies::kOrderOfArrival);
    child->_setLocalZOrder(localZOrder);
    child->setParent(this);
    child->updateOrderOfArrival();

    // The child may remove itself as it enters.
    child->retain();
    if (_running) {
        child->onEnter();
        if (_isTransitionFinished) child->onEnterTransitionDidFinish();
    }
    if (child->_parent == this) cascadeTo(child);
    child->release();
}

void Node::borrow(Node* part) {
    refuseAncestor(part);
    if (_extras) returnBorrowed();
    if (part == nullptr) return;
    part->extras().borrowers.insert(this);
    extras().borrowed = part;
}

void Node::returnBorrowed() {
    if (const RefPtr<Node> part = std::exchange(_extras->borrowed, nullptr)) part->_extras->borrowers.erase(this);
}

bool Node::isReachedFrom(const Node* other) const {
    for (const Node* node = this; node != nullptr; node = node->_parent) {
        if (node == other) return true;
        if (!node->_extras) continue;
        for (const Node* borrower : node->_extras->borrowers)
            if (borrower != node->_parent && borrower->isReachedFrom(other)) return true;
    }
    return false;
}

void Node::refuseAncestor(const Node* part) const {
    if (isReachedFrom(part))
        throw std::invalid_argument(
            fmt::format(R"(cannot add its own ancestor "{}" to node "{}")", part->getName(), getName()));
}

// Enforces the limit on nesting. A whole subtree can be added at once, so the child's height counts as well as this
// node's depth.
void Node::makeRoomBelow(Node& child) {
    int levels = 1;
    for (const Node* ancestor = this; ancestor != nullptr; ancestor = ancestor->_parent) ++levels;
    if (levels + child._height > dailies::limits::kTreeDepth &&
        levels + child.measureHeight() > dailies::limits::kTreeDepth)
        throw dailies::InputError({}, fmt::format("nodes are nested more than {} deep", dailies::limits::kTreeDepth));

    int height = child._height;
    for (Node* ancestor = this; ancestor != nullptr && ancestor->_height <= height; ancestor = ancestor->_parent)
        ancestor->_height = ++height;
}

int Node::measureHeight() {
    _height = 0;
    for (Node* child : _children) _height = std::max(_height, child->measureHeight() + 1);
    return _height;
}

void Node::removeFromParentAndCleanup(bool cleanup) {
    if (_parent != nullptr) _parent->removeChild(this, cleanup);
}

void Node::removeChild(Node* child, bool cleanup) { dropChild(_children, child, cleanup); }

void Node::removeChildByTag(int tag, bool cleanup) {
    if (Node* child = getChildByTag(tag)) removeChild(child, cleanup);
}

void Node::removeChildByName(const std::string& name, bool cleanup) {
    if (Node* child = getChildByName(name)) removeChild(child, cleanup);
}

void Node::removeAllChildrenWithCleanup(bool cleanup) { dropChildren(_children, cleanup); }

void Node::dropChild(Vector<Node*>& list, Node* child, bool cleanup) {
    // Do not dereference `child` until it is found in the list. Games remove nodes that were freed long ago.
    ssize_t index = !list.empty() && list.back() == child ? list.size() - 1 : list.getIndex(child);
    if (index < 0) return;
    child->retain();
    retireChild(child, cleanup);
    if (index >= list.size() || list.at(index) != child) index = list.getIndex(child);
    if (index >= 0) list.erase(index);
    child->release();
}

void Node::dropChildren(Vector<Node*>& list, bool cleanup) {
    dailies::forEachOf(list, [&](Node* child) { retireChild(child, cleanup); });
    list.clear();
}

void Node::retireChild(Node* child, bool cleanup) {
    if (auto* listener = dailies::OriginListener::current()) listener->removed(*this, *child);
    if (_running) {
        child->onExitTransitionDidStart();
        child->onExit();
    }
    if (cleanup) child->cleanup();
    child->setParent(nullptr);
}

void Node::setParent(Node* parent) {
    _parent = parent;
    markTransformDirty();
}

Scene* Node::getScene() const {
    Node* root = _parent;
    while (root != nullptr && root->_parent != nullptr) root = root->_parent;
    return dynamic_cast<Scene*>(root);
}

Node* Node::getChildByTag(int tag) const {
    const auto found = std::ranges::find(_children, tag, &Node::_tag);
    return found != _children.end() ? *found : nullptr;
}

Node* Node::getChildByName(const std::string& name) const {
    const auto found = std::ranges::find(_children, name, &Node::_name);
    return found != _children.end() ? *found : nullptr;
}

void Node::setLocalZOrder(std::int32_t localZOrder) {
    dailies::noteSet(*this, "localZOrder");
    if (getLocalZOrder() == localZOrder) return;
    _setLocalZOrder(localZOrder);
    if (_parent != nullptr) _parent->reorderChild(this, localZOrder);
    _eventDispatcher->setDirtyForNode(this);
}

void Node::setGlobalZOrder(float globalZOrder) {
    dailies::noteSet(*this, "globalZOrder");
    if (_globalZOrder == globalZOrder) return;
    _globalZOrder = globalZOrder;
    _eventDispatcher->setDirtyForNode(this);
}

void Node::reorderChild(Node* child, int localZOrder) {
    dailies::noteSet(*child, "localZOrder");
    dailies::noteSet(*child, dailies::kOrderOfArrival);
    _reorderChildDirty = true;
    child->updateOrderOfArrival();
    child->_setLocalZOrder(localZOrder);
    _eventDispatcher->setDirtyForNode(child);
}

void Node::updateOrderOfArrival() { _orderOfArrival = ++dailies::service<Arrivals>().count; }

void Node::sortAllChildren() {
    if (!std::exchange(_reorderChildDirty, false)) return;
    sortNodes(_children);
    _eventDispatcher->setDirtyForNode(this);
}

void Node::sortNodes(Vector<Node*>& nodes) {
    struct Rank {
        int32_t z;
        uint64_t arrival;
        Node* node;

        bool operator<(const Rank& other) const { return std::tie(z, arrival) < std::tie(other.z, other.arrival); }
    };
    // With the keys side by side, each node is fetched once rather than once for each comparison.
    std::vector<Rank> ranks;
    ranks.reserve(nodes.size());
    for (Node* node : nodes) ranks.push_back({node->_localZOrder, node->_orderOfArrival, node});

    // Most often a few have just been appended to a sorted list.
    const auto unsorted = std::is_sorted_until(ranks.begin(), ranks.end());
    std::sort(unsorted, ranks.end());
    std::inplace_merge(ranks.begin(), unsorted, ranks.end());
    std::ranges::transform(ranks, nodes.begin(), &Rank::node);
}

}  // namespace cocos2d
