#include "dailies/scene/time/action_manager.h"

#include <algorithm>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/node.h"
#include "dailies/scene/time/internal/roster.h"

namespace cocos2d {
namespace {

struct TargetActions {
    RefPtr<Node> target;
    std::vector<RefPtr<Action>> actions;  // Removal leaves a null, so that a running update keeps its place.
    size_t count = 0;
    bool paused = false;

    RefPtr<Action> take(size_t index) {
        --count;
        return std::exchange(actions[index], nullptr);
    }

    void closeGaps() {
        if (actions.size() != count) std::erase_if(actions, [](const RefPtr<Action>& action) { return !action; });
    }

    void step(float dt) {
        for (size_t i = 0; i < actions.size(); ++i) {
            const RefPtr<Action> action = actions[i];  // It may remove itself.
            if (!action) continue;
            const dailies::OriginScope scope(*action, __builtin_frame_address(0));
            action->step(dt);
            if (!actions[i] || !action->isDone()) continue;
            action->stop();
            if (actions[i]) take(i);
        }
    }
};

auto hasTag(int tag) {
    return [tag](const RefPtr<Action>& action) { return action && action->getTag() == tag; };
}

}  // namespace

struct ActionManager::State {
    dailies::Roster<const Node*, TargetActions> targets;

    /// Removes up to `limit` of the target's actions that satisfy `matches`.
    template <class Matches>
    void remove(const Node* target, Matches matches, size_t limit = SIZE_MAX) {
        TargetActions* entry = targets.find(target);
        if (!entry) return;
        std::vector<RefPtr<Action>> removed;  // Released last, since their destructors may come back here.
        for (size_t i = 0; i < entry->actions.size() && removed.size() < limit; ++i) {
            if (entry->actions[i] && matches(entry->actions[i])) removed.push_back(entry->take(i));
        }
        if (targets.isServing(*entry)) return;
        entry->closeGaps();
        if (entry->count == 0) targets.erase(target);
    }
};

ActionManager::ActionManager() : _state(std::make_unique<State>()) {}

ActionManager::~ActionManager() { _state->targets.clear(); }

void ActionManager::addAction(Action* action, Node* target, bool paused) {
    if (!action || !target) return;
    const auto [entry, added] = _state->targets.findOrAdd(target);
    if (added) {
        entry.target = target;
        entry.paused = paused;
    }
    entry.actions.emplace_back(action);
    ++entry.count;
    if (auto* listener = dailies::OriginListener::current()) listener->actionRun(*action);
    action->startWithTarget(target);
}

void ActionManager::removeAllActions() {
    for (const Node* target : _state->targets.keys()) removeAllActionsFromTarget(const_cast<Node*>(target));
}

void ActionManager::removeAllActionsFromTarget(Node* target) {
    _state->remove(target, [](const RefPtr<Action>&) { return true; });
}

void ActionManager::removeAction(Action* action) {
    if (!action) return;
    _state->remove(
        action->getOriginalTarget(), [action](const RefPtr<Action>& other) { return other.get() == action; }, 1);
}

void ActionManager::removeActionByTag(int tag, Node* target) { _state->remove(target, hasTag(tag), 1); }

void ActionManager::removeAllActionsByTag(int tag, Node* target) { _state->remove(target, hasTag(tag)); }

void ActionManager::removeActionsByFlags(unsigned int flags, Node* target) {
    _state->remove(target, [flags](const RefPtr<Action>& action) { return (action->getFlags() & flags) != 0; });
}

Action* ActionManager::getActionByTag(int tag, const Node* target) const {
    const TargetActions* entry = _state->targets.find(target);
    if (!entry) return nullptr;
    const auto found = std::ranges::find_if(entry->actions, hasTag(tag));
    return found == entry->actions.end() ? nullptr : found->get();
}

ssize_t ActionManager::getNumberOfRunningActionsInTarget(const Node* target) const {
    const TargetActions* entry = _state->targets.find(target);
    return entry ? static_cast<ssize_t>(entry->count) : 0;
}

size_t ActionManager::getNumberOfRunningActionsInTargetByTag(const Node* target, int tag) {
    const TargetActions* entry = _state->targets.find(target);
    return entry ? std::ranges::count_if(entry->actions, hasTag(tag)) : 0;
}

ssize_t ActionManager::getNumberOfRunningActions() const {
    ssize_t count = 0;
    for (const Node* target : _state->targets.keys()) count += getNumberOfRunningActionsInTarget(target);
    return count;
}

void ActionManager::pauseTarget(Node* target) {
    if (TargetActions* entry = _state->targets.find(target)) entry->paused = true;
}

void ActionManager::resumeTarget(Node* target) {
    if (TargetActions* entry = _state->targets.find(target)) entry->paused = false;
}

Vector<Node*> ActionManager::pauseAllRunningActions() {
    Vector<Node*> paused;
    for (const Node* target : _state->targets.keys()) {
        TargetActions& entry = *_state->targets.find(target);
        if (!std::exchange(entry.paused, true)) paused.pushBack(entry.target.get());
    }
    return paused;
}

void ActionManager::resumeTargets(const Vector<Node*>& targetsToResume) {
    for (Node* target : targetsToResume) resumeTarget(target);
}

void ActionManager::update(float dt) {
    _state->targets.serve([dt](TargetActions& entry) {
        if (!entry.paused) entry.step(dt);
        entry.closeGaps();
        // Drop a target that nobody else retains, since nobody could ever stop its actions.
        return entry.count > 0 && entry.target->getReferenceCount() > 1;
    });
}

}  // namespace cocos2d
