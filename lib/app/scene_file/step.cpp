#include "dailies/app/scene_file/internal/step.h"

#include <fmt/format.h>

#include <array>

#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/app/script/shared/gestures.h"
#include "dailies/app/shared/node_lookup.h"
#include "dailies/base/context.h"
#include "dailies/scene/director.h"

namespace dailies::app {
namespace {

struct SceneChange {
    std::string_view key;
    void (cocos2d::Director::*call)(cocos2d::Scene*);
};
constexpr std::array kSceneChanges{SceneChange{"pushScene", &cocos2d::Director::pushScene},
                                   SceneChange{"replaceScene", &cocos2d::Director::replaceScene}};

/// Its key takes `true`.
struct DirectorCall {
    std::string_view key;
    void (cocos2d::Director::*call)();
};
constexpr std::array kDirectorCalls{
    DirectorCall{"popScene", &cocos2d::Director::popScene},
    DirectorCall{"popToRootScene", &cocos2d::Director::popToRootScene},
    DirectorCall{"pause", &cocos2d::Director::pause},
    DirectorCall{"resume", &cocos2d::Director::resume},
};

constexpr std::array<std::string_view, 3> kNodeStepKeys{"frame", "node", "removeFromParent"};

/// The node's class is not known until its time comes, so any class's keys will do for now.
void rehearseNodeStep(const Field& entry) {
    std::vector<std::string_view> keys(kNodeStepKeys.begin(), kNodeStepKeys.end());
    for (const Class& nodeClass : nodeClasses().classes())
        for (const Key& key : nodeClass.ownKeys) keys.push_back(key.name);
    entry.allowOnly(keys, "a step for a node");
    entry.at("node").text();
    if (const std::optional<Field> actions = entry.find("actions")) read<std::vector<cocos2d::Action*>>(*actions);
}

void changeNode(const Field& entry) {
    cocos2d::Node& scene = sceneInPlay(entry);
    cocos2d::Node& node = NamedNodes::findOnce(scene, entry.at("node"));
    Loader& loader = service<Loader>();
    loader.editing(scene, [&] { loader.configure(nodeClasses().classOf(node), node, entry, kNodeStepKeys); });
    const std::optional<Field> remove = entry.find("removeFromParent");
    if (remove && remove->boolean()) node.removeFromParent();
}

[[noreturn]] void failUnknownStep(const Field& entry) {
    std::vector<std::string_view> keys{"node"};
    for (const SceneChange& change : kSceneChanges) keys.push_back(change.key);
    for (const DirectorCall& call : kDirectorCalls) keys.push_back(call.key);
    for (const Gesture& gesture : gestures()) keys.push_back(gesture.key);
    const std::string needs = fmt::format("a step needs one of {}", fmt::join(keys, ", "));
    keys.emplace_back("frame");
    entry.allowOnly(keys, "a step");
    entry.fail(needs);
}

}  // namespace

std::function<void()> readStep(const Field& entry) {
    Loader& loader = service<Loader>();
    if (entry.find("node")) {
        loader.rehearse(entry, [&] { loader.targeting(nullptr, [&] { rehearseNodeStep(entry); }); });
        return [entry] { changeNode(entry); };
    }
    const auto valueOf = [&](std::string_view key) {
        std::optional<Field> value = entry.find(key);
        if (value) entry.allowOnly(std::array<std::string_view, 2>{"frame", key}, fmt::format("a {} step", key));
        return value;
    };
    for (const SceneChange& change : kSceneChanges) {
        const std::optional<Field> scene = valueOf(change.key);
        if (!scene) continue;
        loader.rehearse(entry, [&] { read<cocos2d::Scene*>(*scene); });
        return [scene, change] { (cocos2d::Director::getInstance()->*change.call)(read<cocos2d::Scene*>(*scene)); };
    }
    for (const DirectorCall& call : kDirectorCalls) {
        const std::optional<Field> value = valueOf(call.key);
        if (!value) continue;
        if (!value->boolean()) value->expected("true");
        return [call] { (cocos2d::Director::getInstance()->*call.call)(); };
    }
    failUnknownStep(entry);
}

std::string stepSchemaProperties() {
    std::string text = R"("node": {"type": "string"}, "removeFromParent": {"type": "boolean"})";
    for (const SceneChange& change : kSceneChanges)
        text += fmt::format(R"(, "{}": {})", change.key, Codec<cocos2d::Scene*>::schema());
    for (const DirectorCall& call : kDirectorCalls) text += fmt::format(R"(, "{}": {{"const": true}})", call.key);
    for (const Gesture& gesture : gestures()) text += fmt::format(R"(, "{}": {})", gesture.key, gesture.schema);
    return text;
}

}  // namespace dailies::app
