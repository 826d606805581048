// The base of nodes that draw their children themselves.
#pragma once

#include "dailies/scene/node.h"

namespace dailies {

/// Its visit sorts the children, but does not go on to them.
class CollectiveNode : public cocos2d::Node {
public:
    using Node::visit;
    void visit(cocos2d::Renderer* renderer, const cocos2d::Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    /// Called before `draw`, whether or not the camera sees this node.
    virtual void visitParts(cocos2d::Renderer* /*renderer*/, uint32_t /*flags*/) {}
};

}  // namespace dailies
