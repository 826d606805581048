// Reads one node of the Director path.
#pragma once

#include "dailies/golden/trace/shared/draft.h"
#include "dailies/render/recorder.h"

namespace dailies::golden {

/// Fills in the draft's type, properties and facts, but for those that only a visit can tell.
void readNode(cocos2d::Node& node, Draft& draft);

/// Whether the node gives its draws a matrix of its own making, as a billboard does.
bool turnsItself(const cocos2d::Node& node);

}  // namespace dailies::golden
