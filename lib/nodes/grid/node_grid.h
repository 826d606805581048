// The node that grid effects run on.
#pragma once

#include "dailies/base/ref_ptr.h"
#include "dailies/nodes/grid/grid.h"
#include "dailies/render/render_command.h"
#include "dailies/scene/node.h"

namespace cocos2d {

/// Draws its subtree through its grid while that is active. It is a render group at all times.
class NodeGrid : public Node {
public:
    static NodeGrid* create(const Rect& gridRect = Rect::ZERO);

    GridBase* getGrid() { return _nodeGrid; }
    const GridBase* getGrid() const { return _nodeGrid; }
    void setGrid(GridBase* grid) { _nodeGrid = grid; }

    /// The part of the screen that later effects cover; zero for all of it.
    const Rect& getGridRect() const { return _gridRect; }
    void setGridRect(const Rect& gridRect) { _gridRect = gridRect; }

    /// A node to draw as if it were a child. It is retained, but hears no lifecycle calls from here.
    void setTarget(Node* target);

    using Node::visit;
    void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override;

protected:
    RefPtr<GridBase> _nodeGrid;
    Rect _gridRect;

private:
    Vector<Node*> _targets;       // None or one.
    RefPtr<GridBase> _drawnGrid;  // The one that the queued commands use, if any.
    GroupCommand _groupCommand;
    CustomCommand _gridBeginCommand, _gridEndCommand;
};

}  // namespace cocos2d
