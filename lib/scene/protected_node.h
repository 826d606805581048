// A node with a second list of children, its own parts, which `getChildren` does not show.
#pragma once

#include "dailies/scene/node.h"

namespace cocos2d {

/// Draws negative children, negative protected children, itself, other protected children, other children.
class ProtectedNode : public Node {
public:
    CREATE_FUNC(ProtectedNode);
    ~ProtectedNode() override;

    virtual void addProtectedChild(Node* child);
    virtual void addProtectedChild(Node* child, int localZOrder);
    virtual void addProtectedChild(Node* child, int localZOrder, int tag);
    virtual Node* getProtectedChildByTag(int tag);
    const Vector<Node*>& getProtectedChildren() const { return _protectedChildren; }
    virtual void removeProtectedChild(Node* child, bool cleanup = true);
    virtual void removeProtectedChildByTag(int tag, bool cleanup = true);
    virtual void removeAllProtectedChildren() { removeAllProtectedChildrenWithCleanup(true); }
    virtual void removeAllProtectedChildrenWithCleanup(bool cleanup);
    virtual void reorderProtectedChild(Node* child, int localZOrder);
    virtual void sortAllProtectedChildren();

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;
    void onEnter() override;
    void onEnterTransitionDidFinish() override;
    void onExitTransitionDidStart() override;
    void onExit() override;
    void cleanup() override;

    // Protected children follow these whether or not cascading is on.
    void updateDisplayedOpacity(GLubyte parentOpacity) override;
    void updateDisplayedColor(const Color3B& parentColor) override;
    void disableCascadeColor() override;
    void disableCascadeOpacity() override;
    void setCameraMask(unsigned short mask, bool applyChildren = true) override;
    void setGlobalZOrder(float globalZOrder) override;

protected:
    Vector<Node*> _protectedChildren;
    bool _reorderProtectedChildDirty = false;
};

}  // namespace cocos2d
