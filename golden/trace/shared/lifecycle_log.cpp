#include "dailies/golden/trace/shared/lifecycle_log.h"

#include <algorithm>
#include <array>

#include "dailies/base/shared/text.h"
#include "dailies/base/shared/type_names.h"
#include "dailies/golden/trace/names.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/transition/transition_scene.h"

namespace dailies::golden {
namespace {

std::string stemFor(const cocos2d::Node& node, const std::type_info& type) {
    return escapeSegment(nameOrClassOf(node, type));
}

}  // namespace

std::string nameOrClassOf(const cocos2d::Node& node, const std::type_info& type) {
    return node.getName().empty() ? plainTypeName(type) : node.getName();
}

std::string subjectOf(const cocos2d::Node& node) {
    std::string path = stemFor(node, typeid(node));
    for (const cocos2d::Node* at = node.getParent(); at != nullptr && at->getParent() != nullptr; at = at->getParent())
        path.insert(0, stemFor(*at, typeid(*at)) + '/');
    return path;
}

void LifecycleLog::hear(cocos2d::Node& node, Lifecycle event, int frame) {
    if (event == Lifecycle::Destroyed) return hearDestruction(node, frame);
    balance(node, event, frame);
    if (continuesSweep(node, event, frame)) return;

    constexpr std::array kNames{"enter", "enterTransitionDidFinish", "exitTransitionDidStart", "exit", "cleanup"};
    const std::string name = kNames.at(static_cast<size_t>(event));
    if (_sweep.root == node.getNodeId() && _sweep.frame == frame)
        _events.back().what += ' ' + name;
    else
        _events.push_back({frame, subjectOf(node), name});
    _sweep = {node.getNodeId(), event, frame};
}

void LifecycleLog::note(std::string_view kind, std::string_view text, int frame) {
    _events.push_back({frame, escapeName(kind), printable(trim(text))});
    _sweep = {};
}

std::vector<Imbalance> LifecycleLog::imbalances(int frame) const {
    std::vector<Imbalance> all = _imbalances;
    const auto& stack = cocos2d::Director::getInstance()->getSceneStack();
    for (const auto& waiting : _awaitingCleanup) {
        const auto isIt = [&](const cocos2d::Scene* scene) { return scene->getNodeId() == waiting.first; };
        if (std::none_of(stack.begin(), stack.end(), isIt)) all.push_back(waiting.second);
    }
    // A transition that another one replaces does not even exit.
    const cocos2d::Scene* running = cocos2d::Director::getInstance()->getRunningScene();
    if (_inTransition && running != nullptr && !running->isRunning())
        all.push_back({Imbalance::Kind::ReplacedTransition, frame, subjectOf(*running)});
    return all;
}

bool LifecycleLog::continuesSweep(const cocos2d::Node& node, Lifecycle event, int frame) const {
    if (event != _sweep.event || frame != _sweep.frame) return false;
    const cocos2d::Node* top = &node;
    while (top->getParent() != nullptr) {
        top = top->getParent();
        if (top->getNodeId() == _sweep.root) return true;
    }
    // A stencil has no parent, and is swept along by its clip.
    return dynamic_cast<const cocos2d::Scene*>(top) == nullptr && _sweep.root != kNoNode &&
           top != cocos2d::Director::getInstance()->getNotificationNode();
}

void LifecycleLog::balance(cocos2d::Node& node, Lifecycle event, int frame) {
    const NodeId id = node.getNodeId();
    const auto fault = [&](Imbalance::Kind kind) {
        if (!continuesSweep(node, event, frame) || _imbalances.empty() || _imbalances.back().frame != frame)
            _imbalances.push_back({kind, frame, subjectOf(node)});
    };
    const auto* scene = node.getParent() == nullptr ? dynamic_cast<cocos2d::Scene*>(&node) : nullptr;
    if (scene != nullptr && scene->isTransition())
        followTransition(static_cast<const cocos2d::TransitionScene&>(*scene), event, frame);
    if (event == Lifecycle::Enter) {
        if (node.isRunning()) fault(Imbalance::Kind::EnteredTwice);
        _running[id] = &typeid(node);
        _awaitingCleanup.erase(id);
    } else if (event == Lifecycle::Exit) {
        if (!node.isRunning()) fault(Imbalance::Kind::ExitedTwice);
        _running.erase(id);
        if (scene != nullptr && frame != _interruptionFrame)
            _awaitingCleanup[id] = {Imbalance::Kind::NeverCleanedUp, frame, subjectOf(node)};
    } else if (event == Lifecycle::Cleanup) {
        _awaitingCleanup.erase(id);
    }
}

/// Replacing a transition leaves the scenes either side of it unbalanced too, which is one fault and not three.
void LifecycleLog::followTransition(const cocos2d::TransitionScene& transition, Lifecycle event, int frame) {
    if (event == Lifecycle::Enter) _inTransition = true;
    if (event != Lifecycle::Exit) return;
    _inTransition = false;
    const auto& stack = cocos2d::Director::getInstance()->getSceneStack();
    if (stack.empty() || stack.back() == transition.getInScene() || stack.back() == &transition) return;
    _imbalances.push_back({Imbalance::Kind::ReplacedTransition, frame, subjectOf(*stack.back())});
    _interruptionFrame = frame;
}

void LifecycleLog::hearDestruction(cocos2d::Node& node, int frame) {
    if (!node.isRunning()) return;
    if (frame == _interruptionFrame) _running.erase(node.getNodeId());
    if (const auto entry = _running.extract(node.getNodeId()))
        _imbalances.push_back({Imbalance::Kind::NeverExited, frame, stemFor(node, *entry.mapped())});
    // Its children missed their exit through no fault of their own.
    for (const cocos2d::Node* child : node.getChildren()) _running.erase(child->getNodeId());
}

}  // namespace dailies::golden
