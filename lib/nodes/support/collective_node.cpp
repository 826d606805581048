#include "dailies/nodes/support/collective_node.h"

#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"

namespace dailies {

void CollectiveNode::visit(cocos2d::Renderer* renderer, const cocos2d::Mat4& parentTransform, uint32_t parentFlags) {
    if (!_visible) return;
    const Recorder::VisitScope scope(renderer->recorder(), *this, getNodeId());
    const uint32_t flags = processParentFlags(parentTransform, parentFlags);
    const MatrixStack::Scope modelView(renderer->modelViewStack(), _modelViewTransform);
    sortAllChildren();
    visitParts(renderer, flags);
    if (!isVisitableByVisitingCamera()) return;
    if (Observer* tracer = renderer->recorder().tracer()) tracer->drawCalled(*this, _modelViewTransform);
    draw(renderer, _modelViewTransform, flags);
}

}  // namespace dailies
