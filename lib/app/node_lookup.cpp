#include "dailies/app/shared/node_lookup.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/transition/transition_scene.h"

namespace dailies::app {
namespace {

template <class Visit>
void forEachNode(cocos2d::Node& node, const Visit& visit) {
    visit(node);
    for (cocos2d::Node* child : node.getChildren()) forEachNode(*child, visit);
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

cocos2d::Node* findSceneInPlay() {
    const cocos2d::Director& director = *cocos2d::Director::getInstance();
    cocos2d::Scene* scene =
        director.getRunningScene() != nullptr ? director.getRunningScene() : director.getNextScene();
    auto* transition = dynamic_cast<cocos2d::TransitionScene*>(scene);
    return transition != nullptr ? transition->getInScene() : scene;
}

cocos2d::Node& sceneInPlay(const Field& asker) {
    cocos2d::Node* scene = findSceneInPlay();
    if (scene == nullptr) asker.fail("no scene is running");
    return *scene;
}

NamedNodes::NamedNodes(cocos2d::Node& root) : NamedNodes(root, [](std::string_view) { return true; }) {}

NamedNodes::NamedNodes(cocos2d::Node& root, const std::function<bool(std::string_view)>& isWanted) : _root(&root) {
    forEachNode(root, [&](cocos2d::Node& node) {
        const std::string& name = node.getName();
        if (!name.empty() && isWanted(name)) _byName[name].push_back(&node);
    });
}

cocos2d::Node& NamedNodes::findOnce(cocos2d::Node& root, const Field& path) {
    const std::string_view text = path.text();
    return NamedNodes(root, [text](std::string_view name) { return text.find(name) != std::string_view::npos; })
        .find(path);
}

cocos2d::Node& NamedNodes::find(const Field& path) const {
    const std::string& text = path.text();
    const std::vector<std::string_view> segments = words(text, "/");
    if (segments.empty()) return *_root;

    std::vector<cocos2d::Node*> nodes;
    if (const auto last = _byName.find(segments.back()); last != _byName.end())
        std::ranges::copy_if(last->second, std::back_inserter(nodes),
                             [&](const cocos2d::Node* node) { return pathEndsIn(node, segments); });
    // A name may itself hold slashes.
    if (const auto whole = _byName.find(text); whole != _byName.end() && text != segments.back())
        nodes.insert(nodes.end(), whole->second.begin(), whole->second.end());

    if (nodes.size() == 1) return *nodes.front();
    if (nodes.size() > 1)
        path.fail(fmt::format("{} nodes are called {}; put a parent's name first", nodes.size(), quote(text)));
    std::vector<std::string_view> names;
    forEachNode(*_root, [&](const cocos2d::Node& node) { names.push_back(node.getName()); });
    path.fail(fmt::format("the scene has no node {}{}", quote(text), didYouMean(text, names)));
}

}  // namespace dailies::app
