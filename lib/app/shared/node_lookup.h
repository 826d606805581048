// Finding the node that a file names.
#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "dailies/app/shared/field.h"
#include "dailies/scene/node.h"

namespace dailies::app {

/// The named nodes of a tree, as it stood when this was made.
class NamedNodes {
public:
    explicit NamedNodes(cocos2d::Node& root);

    /// One search, for a tree that may change before the next. It costs a walk, and no index.
    static cocos2d::Node& findOnce(cocos2d::Node& root, const Field& path);

    /// The one node whose path of names ends in `path`; unnamed nodes are passed over. Fails at `path`.
    cocos2d::Node& find(const Field& path) const;

private:
    NamedNodes(cocos2d::Node& root, const std::function<bool(std::string_view name)>& isWanted);

    cocos2d::Node* _root;
    std::map<std::string_view, std::vector<cocos2d::Node*>> _byName;
};

/// The running scene; before the first frame and during a transition, the one about to run. Null if there is none.
cocos2d::Node* findSceneInPlay();
/// The same, but fails at `asker`.
cocos2d::Node& sceneInPlay(const Field& asker);

}  // namespace dailies::app
