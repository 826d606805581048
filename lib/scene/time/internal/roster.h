// A map that is iterated in order of insertion, and that may be changed during the iteration.
#pragma once

#include <list>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "dailies/base/shared/scoped.h"

namespace dailies {

/// Finding, adding and removing take constant time. The roster is consistent whenever a value is destroyed,
/// so destructors may call back into it.
template <class Key, class Value>
class Roster {
public:
    Roster() = default;
    Roster(const Roster&) = delete;
    Roster& operator=(const Roster&) = delete;
    ~Roster() { clear(); }

    bool empty() const { return _entries.empty(); }

    Value* find(const Key& key) const {
        if (_entries.empty()) return nullptr;
        const auto found = _index.find(key);
        return found == _index.end() ? nullptr : &found->second->second;
    }

    /// The key's value, and whether it had to be added at the end.
    std::pair<Value&, bool> findOrAdd(const Key& key) {
        const auto [slot, added] = _index.try_emplace(key);
        if (added) {
            slot->second = _entries.emplace(_entries.end(), std::piecewise_construct, std::tie(key), std::tuple());
        }
        return {slot->second->second, added};
    }

    /// If `serve` is calling back with this key's value, the value is destroyed only once that call returns.
    void erase(const Key& key) {
        const auto found = _index.find(key);
        if (found == _index.end()) return;
        const Position position = found->second;
        _index.erase(found);
        if (isServing(position->second)) {
            _currentErased = true;
        } else {
            destroy(position);
        }
    }

    void clear() {
        for (const Key& key : keys()) erase(key);
    }

    std::vector<Key> keys() const {
        std::vector<Key> all;
        all.reserve(_entries.size());
        for (const Entry& entry : _entries) all.push_back(entry.first);
        return all;
    }

    bool isServing(const Value& value) const { return _current == &value; }

    void eraseCurrent() {
        if (!_currentErased) erase(_next->first);
    }

    /// Whether the value that `serve` is calling back with has been erased.
    bool currentErased() const { return _currentErased; }

    /// Calls `turn(value)` on each value, including those added meanwhile, and erases it if that returns false.
    /// A call from inside a turn does nothing.
    template <class Turn>
    void serve(Turn turn) {
        if (_serving) return;
        const ScopedValue serving(_serving, true);
        for (_next = _entries.begin(); _next != _entries.end();) {
            _current = &_next->second;
            const AtScopeEnd turnEnds([this] { endTurn(); });
            if (!turn(_next->second)) eraseCurrent();
        }
    }

private:
    using Entry = std::pair<const Key, Value>;
    using Position = typename std::list<Entry>::iterator;

    void endTurn() {
        _current = nullptr;
        const Position served = _next++;
        if (std::exchange(_currentErased, false)) destroy(served);
    }

    void destroy(Position position) {
        if (_serving && position == _next) ++_next;
        std::list<Entry> leaving;
        leaving.splice(leaving.end(), _entries, position);
    }

    std::list<Entry> _entries;
    std::unordered_map<Key, Position> _index;
    Position _next;
    const Value* _current = nullptr;
    bool _currentErased = false;
    bool _serving = false;
};

}  // namespace dailies
