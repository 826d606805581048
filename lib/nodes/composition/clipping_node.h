// Nodes that confine their children to a shape or a rectangle.
#pragma once

#include "dailies/base/ref_ptr.h"
#include "dailies/nodes/composition/clips.h"
#include "dailies/scene/node.h"

namespace cocos2d {

/// Shows its children only where its stencil has geometry. The stencil is drawn in this node's space and shares
/// its lifecycle, but is not a child. A child with a global z of its own escapes the clip, as in the engine.
class ClippingNode : public Node {
public:
    static ClippingNode* create();
    static ClippingNode* create(Node* stencil);
    explicit ClippingNode(Node* stencil = nullptr) : _stencil(stencil) {}
    ~ClippingNode() override;

    bool init() override { return init(nullptr); }
    virtual bool init(Node* stencil);

    Node* getStencil() const { return _stencil; }
    void setStencil(Node* stencil);
    /// Below 1, the default, only parts of the stencil with a greater alpha count.
    GLfloat getAlphaThreshold() const { return _clip.alphaThreshold; }
    void setAlphaThreshold(GLfloat alphaThreshold);
    bool isInverted() const { return _clip.inverted; }
    void setInverted(bool inverted);
    /// Without content, nothing is visited.
    virtual bool hasContent() const { return !_children.empty(); }

    void onEnter() override;
    void onEnterTransitionDidFinish() override;
    void onExitTransitionDidStart() override;
    void onExit() override;
    void setCameraMask(unsigned short mask, bool applyChildren = true) override;
    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    RefPtr<Node> _stencil;

private:
    dailies::StencilClip _clip;
};

/// The rectangle follows position and scale, but stays upright. These clips do not nest: the inner
/// replaces the outer, and its end ends both.
class ClippingRectangleNode : public Node {
public:
    static ClippingRectangleNode* create();
    static ClippingRectangleNode* create(const Rect& clippingRegion);

    const Rect& getClippingRegion() const { return _clippingRegion; }
    void setClippingRegion(const Rect& clippingRegion);
    bool isClippingEnabled() const { return _clippingEnabled; }
    void setClippingEnabled(bool enabled);
    /// What the scissor is set to. As in the engine, a rotation moves only its corner. Not the engine's.
    Rect regionInWorld() const;

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    Rect _clippingRegion;
    bool _clippingEnabled = true;

private:
    dailies::ScissorClip _clip{dailies::ScissorClip::Nesting::Replace};
};

}  // namespace cocos2d
