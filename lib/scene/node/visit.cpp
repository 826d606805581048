// The walk over the tree in which nodes submit their commands.
#include <cstddef>

#include "dailies/base/shared/prefetch.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/director.h"
#include "dailies/scene/node.h"

namespace cocos2d {
namespace {

static_assert(Node::FLAGS_RENDER_AS_3D == dailies::kRenderAs3D);

/// Visits a sorted list of children in two parts: those that draw before their parent, and those that draw after.
class SiblingWalk {
public:
    SiblingWalk(const Vector<Node*>& nodes, Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags)
        : _nodes(nodes), _renderer(renderer), _parentTransform(parentTransform), _parentFlags(parentFlags) {}

    void visitNegative() {
        while (_next < _nodes.size() && _nodes.at(_next)->getLocalZOrder() < 0) visitNext();
    }
    void visitRest() {
        while (_next < _nodes.size()) visitNext();
    }

private:
    void visitNext() {
        // How far ahead to prefetch. A long list of siblings does not fit the cache, and misses would dominate the
        // visit.
        constexpr ssize_t kLead = 6;
        constexpr size_t kSpriteBytes = sizeof(Node) + sizeof(V3F_C4B_T2F_Quad) + sizeof(TrianglesCommand);
        if (_next + kLead < _nodes.size()) dailies::prefetch<kSpriteBytes>(_nodes.at(_next + kLead));
        Node::visitNode(_nodes.at(_next++), _renderer, _parentTransform, _parentFlags);
    }

    const Vector<Node*>& _nodes;
    Renderer* _renderer;
    const Mat4& _parentTransform;
    uint32_t _parentFlags;
    ssize_t _next = 0;
};

}  // namespace

void Node::setVisible(bool visible) {
    dailies::noteSet(*this, "visible");
    if (visible == _visible) return;
    _visible = visible;
    if (visible) markTransformDirty();
}

void Node::setCameraMask(unsigned short mask, bool applyChildren) {
    dailies::noteSet(*this, "cameraMask");
    _cameraMask = mask;
    if (!applyChildren) return;
    for (Node* child : _children) child->setCameraMask(mask, true);
}

bool Node::isVisitableByVisitingCamera() const { return _director->getRenderer()->sees(_cameraMask); }

uint32_t Node::processParentFlags(const Mat4& parentTransform, uint32_t parentFlags) {
    return refresh(isVisitableByVisitingCamera(), parentTransform, parentFlags);
}

uint32_t Node::refresh(bool seen, const Mat4& parentTransform, uint32_t parentFlags) {
    if (_usingNormalizedPosition && _parent != nullptr &&
        (_normalizedPositionDirty || (parentFlags & FLAGS_CONTENT_SIZE_DIRTY) != 0)) {
        const Size& room = _parent->getContentSize();
        _position.set(_normalizedPosition.x * room.width, _normalizedPosition.y * room.height);
        _normalizedPositionDirty = false;
        markTransformDirty();
    }
    // As in the engine, a node that this camera does not see keeps its old matrix and its dirty flags.
    if (!seen) return parentFlags;

    uint32_t flags = parentFlags;
    if (std::exchange(_transformUpdated, false)) flags |= FLAGS_TRANSFORM_DIRTY;
    if (std::exchange(_contentSizeDirty, false)) flags |= FLAGS_CONTENT_SIZE_DIRTY;
    if ((flags & FLAGS_DIRTY_MASK) != 0) _modelViewTransform = transform(parentTransform);
    return flags;
}

void Node::visitNode(Node* node, Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *node, node->_nodeId);
    node->visit(renderer, parentTransform, parentFlags);
}

void Node::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    visitAround(nullptr, renderer, parentTransform, parentFlags);
}

void Node::visitAround(const Vector<Node*>* inner, Renderer* renderer, const Mat4& parentTransform,
                       uint32_t parentFlags) {
    if (!_visible) return;
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *this, _nodeId);
    drawSubtree(inner, renderer, refresh(renderer->sees(_cameraMask), parentTransform, parentFlags));
}

void Node::drawSubtree(const Vector<Node*>* inner, Renderer* renderer, uint32_t flags) {
    const dailies::MatrixStack::Scope modelView(renderer->modelViewStack(), _modelViewTransform);
    const auto drawSelf = [&] {
        if (!renderer->sees(_cameraMask)) return;
        if (dailies::Observer* tracer = renderer->recorder().tracer()) tracer->drawCalled(*this, _modelViewTransform);
        draw(renderer, _modelViewTransform, flags);
    };
    if (_children.empty() && inner == nullptr) return drawSelf();

    sortAllChildren();
    const Vector<Node*> none;
    SiblingWalk children(_children, renderer, _modelViewTransform, flags);
    SiblingWalk parts(inner != nullptr ? *inner : none, renderer, _modelViewTransform, flags);
    children.visitNegative();
    parts.visitNegative();
    drawSelf();
    parts.visitRest();
    children.visitRest();
}

void Node::visit() {
    Renderer* renderer = _director->getRenderer();
    // A copy, as the visit grows the stack.
    const Mat4 parentTransform = renderer->modelViewStack().top();
    visitNode(this, renderer, parentTransform, FLAGS_TRANSFORM_DIRTY);
}

void Node::draw(Renderer* /*renderer*/, const Mat4& /*transform*/, uint32_t /*flags*/) {}

void Node::draw() {
    Renderer* renderer = _director->getRenderer();
    const dailies::Recorder::VisitScope scope(renderer->recorder(), *this, _nodeId);
    draw(renderer, _modelViewTransform, FLAGS_TRANSFORM_DIRTY);
}

void Node::updateTransform() {
    for (Node* child : _children) child->updateTransform();
}

}  // namespace cocos2d
