#include "dailies/nodes/composition/parallax_node.h"

#include "dailies/base/ref_ptr.h"

namespace cocos2d {

void ParallaxNode::Plane::place(const Vec2& scroll) const {
    child->setPosition(-scroll + Vec2(scroll.x * ratio.x, scroll.y * ratio.y) + offset);
}

void ParallaxNode::addChild(Node* child, int z, const Vec2& parallaxRatio, const Vec2& positionOffset) {
    const RefPtr<Node> keepAlive(child);  // It may remove itself as it enters.
    const Plane plane{child, parallaxRatio, positionOffset};
    if (child != nullptr) plane.place(absolutePosition());
    Node::addChild(child, z);
    if (child->getParent() == this) _planes.push_back(plane);
}

void ParallaxNode::removeChild(Node* child, bool cleanup) {
    std::erase_if(_planes, [child](const Plane& plane) { return plane.child == child; });
    Node::removeChild(child, cleanup);
}

void ParallaxNode::removeAllChildrenWithCleanup(bool cleanup) {
    _planes.clear();
    Node::removeAllChildrenWithCleanup(cleanup);
}

Vec2 ParallaxNode::absolutePosition() {
    Vec2 sum;
    for (const Node* node = this; node != nullptr; node = node->getParent()) sum += node->getPosition();
    return sum;
}

void ParallaxNode::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (const Vec2 scroll = absolutePosition(); scroll != _lastScroll) {
        for (const Plane& plane : _planes) plane.place(scroll);
        _lastScroll = scroll;
    }
    Node::visit(renderer, parentTransform, parentFlags);
}

}  // namespace cocos2d
