// Finding the node that a file names.
#pragma once

#include "dailies/app/internal/field.h"
#include "dailies/scene/node.h"

namespace dailies::app {

/// The one node under `root` whose path of names ends in `path`; unnamed nodes are passed over. Fails at `path`.
cocos2d::Node& findNamedNode(const Field& path, cocos2d::Node& root);

/// The running scene; before the first frame and during a transition, the one about to run. Fails at `asker`.
cocos2d::Node& sceneInPlay(const Field& asker);

}  // namespace dailies::app
