// Takes everything but one subtree off the screen.
#pragma once

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// Leaves the screen's clears, the draws of `node` and of its descendants, and the stencil shapes that may clip them.
/// Throws InputError if the node draws only into a render target.
void isolate(Snapshot& snapshot, NodeIndex node);

/// Makes `list` the frame's screen, and the target of the passes that drew the old one.
void replaceScreen(Frame& frame, raster::DrawList list);

}  // namespace dailies::golden
