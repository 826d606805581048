#include "dailies/scene/time/internal/update_list.h"

#include <climits>

#include "dailies/base/shared/scoped.h"

namespace dailies {

void UpdateList::add(std::function<void(float)> callback, void* target, int priority, bool paused) {
    const auto existing = _index.find(target);
    if (existing != _index.end() && existing->second->first.first == priority) return;
    remove(target);
    _index[target] =
        _updates.emplace_hint(_updates.end(), Rank(priority, ++_arrivals), Update{std::move(callback), target, paused});
}

void UpdateList::remove(void* target) {
    const auto found = _index.find(target);
    if (found == _index.end()) return;
    const auto position = found->second;
    _index.erase(found);
    if (_running) {
        position->second.removed = true;
        _removed.push_back(position);
    } else {
        _updates.erase(position);
    }
}

UpdateList::Update* UpdateList::find(void* target) const {
    const auto found = _index.find(target);
    return found == _index.end() ? nullptr : &found->second->second;
}

std::vector<void*> UpdateList::targetsFrom(int minPriority) const {
    std::vector<void*> targets;
    for (auto entry = _updates.lower_bound({minPriority, 0}); entry != _updates.end(); ++entry) {
        if (!entry->second.removed) targets.push_back(entry->second.target);
    }
    return targets;
}

void UpdateList::run(float dt) {
    if (_running) return;
    _running = true;
    const AtScopeEnd finish([this] {
        _running = false;
        for (const auto position : _removed) _updates.erase(position);
        _removed.clear();
    });
    runPriorities(INT_MIN, -1, dt);
    runPriorities(0, 0, dt);
    runPriorities(1, INT_MAX, dt);
}

// Each update's successor is chosen before it runs, so one that it adds directly after itself waits a frame.
void UpdateList::runPriorities(int lowest, int highest, float dt) {
    const auto inRange = [&](Position position) {
        return position != _updates.end() && position->first.first <= highest;
    };
    for (auto next = _updates.lower_bound({lowest, 0}); inRange(next);) {
        const Update& update = (next++)->second;
        if (!update.paused && !update.removed) update.callback(dt);
    }
}

}  // namespace dailies
