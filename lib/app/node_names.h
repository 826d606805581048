// How a script names the nodes of a scene: by path, by text and by texture.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dailies/app/screen_reader.h"
#include "dailies/scene/node.h"

namespace dailies::app {

/// The parts of a widget come first.
std::vector<cocos2d::Node*> childrenOf(cocos2d::Node& parent);

/// `root` and all below it, the parts of widgets included, with each parent before its children.
std::vector<cocos2d::Node*> subtreeOf(cocos2d::Node& root);

/// Whether `node` is `ancestor` or lies below it.
bool liesWithin(const cocos2d::Node* node, const cocos2d::Node* ancestor);

/// Its name, or else its class as the game declares it.
std::string_view stemOfNode(const cocos2d::Node& node);

/// As in a trace: an unnamed node goes by its class, and namesakes after the first have a number, as in "Sprite[2]".
std::string pathOf(cocos2d::Node& node);

// These are empty for a node that shows none itself.
std::string textOf(const cocos2d::Node& node);
std::string textureOf(const cocos2d::Node& node);

/// Those of `nodes` that have the target's name, whether or not they can be seen. The first of `nodes` is the root.
std::vector<cocos2d::Node*> nodesNamed(const Target& target, const std::vector<cocos2d::Node*>& nodes);

/// Says that none of `nodes` has the target's name, and suggests the nearest that one has.
std::string describeAbsence(const Target& target, const std::vector<cocos2d::Node*>& nodes);

}  // namespace dailies::app
