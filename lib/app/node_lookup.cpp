#include "dailies/app/internal/node_lookup.h"

#include <fmt/core.h>

#include "dailies/base/internal/text.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/transition/transition_scene.h"

namespace dailies::app {
namespace {

void collectNamedNodes(cocos2d::Node& node, std::vector<cocos2d::Node*>& named) {
    if (!node.getName().empty()) named.push_back(&node);
    for (cocos2d::Node* child : node.getChildren()) collectNamedNodes(*child, named);
}

bool pathEndsIn(const cocos2d::Node* node, std::span<const std::string_view> segments) {
    for (; node != nullptr && !segments.empty(); node = node->getParent()) {
        if (node->getName().empty()) continue;
        if (node->getName() != segments.back()) return false;
        segments = segments.first(segments.size() - 1);
    }
    return segments.empty();
}

}  // namespace

cocos2d::Node& sceneInPlay(const Field& asker) {
    const cocos2d::Director& director = *cocos2d::Director::getInstance();
    cocos2d::Scene* scene =
        director.getRunningScene() != nullptr ? director.getRunningScene() : director.getNextScene();
    if (scene == nullptr) asker.fail("no scene is running");
    auto* transition = dynamic_cast<cocos2d::TransitionScene*>(scene);
    return transition != nullptr ? *transition->getInScene() : *scene;
}

cocos2d::Node& findNamedNode(const Field& path, cocos2d::Node& root) {
    const std::string& text = path.text();
    const std::vector<std::string_view> segments = words(text, "/");
    if (segments.empty()) return root;

    std::vector<cocos2d::Node*> nodes;
    collectNamedNodes(root, nodes);
    std::vector<std::string_view> names;
    names.reserve(nodes.size());
    for (const cocos2d::Node* node : nodes) names.push_back(node->getName());
    std::erase_if(nodes,
                  [&](const cocos2d::Node* node) { return node->getName() != text && !pathEndsIn(node, segments); });

    if (nodes.empty()) path.fail(fmt::format("the scene has no node {}{}", quote(text), didYouMean(text, names)));
    if (nodes.size() > 1)
        path.fail(fmt::format("{} nodes are called {}; put a parent's name first", nodes.size(), quote(text)));
    return *nodes.front();
}

}  // namespace dailies::app
