// Adding, removing and ordering children.
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/problems.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/internal/node_extras.h"
#include "dailies/scene/node.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

/// Visits recurse, and this many levels fit any usual stack.
constexpr int kDeepestTree = 5000;

struct Arrivals {
    uint64_t count = 0;
};

void checkAdoption(const Node& parent, const Node* child) {
    const auto refuse = [&](const char* reason) {
        throw std::invalid_argument(fmt::format("cannot add {} to node \"{}\"", reason, parent.getName()));
    };
    if (child == nullptr) refuse("a null child");
    int depth = 0;
    for (const Node* ancestor = &parent; ancestor != nullptr; ancestor = ancestor->getParent()) {
        if (ancestor == child) refuse(fmt::format("its own ancestor \"{}\"", child->getName()).c_str());
        if (++depth > kDeepestTree)
            throw dailies::InputError({}, fmt::format("nodes are nested more than {} deep", depth - 1));
    }
}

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
    checkAdoption(*this, child);
    // Only the engine's debug builds stop at this, so there are games that do it.
    if (child->_parent != nullptr) {
        dailies::service<dailies::Problems>().notice(
            {}, fmt::format("node \"{}\" has a parent, and is not added again", child->getName()));
        return;
    }
    _transformUpdated = _reorderChildDirty = true;
    list.pushBack(child);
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
    // `child` is not followed until it is found: games remove nodes that are long gone.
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
    if (_running) {
        child->onExitTransitionDidStart();
        child->onExit();
    }
    if (cleanup) child->cleanup();
    child->setParent(nullptr);
}

void Node::setParent(Node* parent) {
    _parent = parent;
    _normalizedPositionDirty = true;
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
    if (getLocalZOrder() == localZOrder) return;
    _setLocalZOrder(localZOrder);
    if (_parent != nullptr) _parent->reorderChild(this, localZOrder);
    _eventDispatcher->setDirtyForNode(this);
}

void Node::setGlobalZOrder(float globalZOrder) {
    if (_globalZOrder == globalZOrder) return;
    _globalZOrder = globalZOrder;
    _eventDispatcher->setDirtyForNode(this);
}

void Node::reorderChild(Node* child, int localZOrder) {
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
