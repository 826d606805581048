// Children that scroll at rates of their own.
#pragma once

#include <optional>
#include <vector>

#include "dailies/scene/node.h"

namespace cocos2d {

/// Puts each child at `offset + P * ratio - P`, where P is the plain sum of the positions of this node and its
/// ancestors. It does so in a visit, whenever P has changed.
class ParallaxNode : public Node {
public:
    CREATE_FUNC(ParallaxNode);

    using Node::addChild;
    void addChild(Node* child, int z, const Vec2& parallaxRatio, const Vec2& positionOffset);
    void removeChild(Node* child, bool cleanup = true) override;
    void removeAllChildrenWithCleanup(bool cleanup) override;

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    Vec2 absolutePosition();

private:
    struct Plane {
        Node* child;
        Vec2 ratio, offset;

        void place(const Vec2& scroll) const;
    };

    std::vector<Plane> _planes;
    std::optional<Vec2> _lastScroll;
};

}  // namespace cocos2d
