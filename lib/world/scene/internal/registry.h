// Owns the nodes or the objects of a scene manager, and finds them by name.
#pragma once

#include <cassert>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace dailies::world {

/// The index of names is built by the first search, so a scene that nobody searches never pays for it.
template <class Item>
class Registry {
public:
    const std::vector<std::unique_ptr<Item>>& items() const { return _items; }

    template <class Derived>
    Derived* add(std::unique_ptr<Derived> item) {
        Derived* added = item.get();
        static_cast<Item*>(added)->_registrySlot = static_cast<uint32_t>(_items.size());
        _items.push_back(std::move(item));
        if (_names) index(*added);
        return added;
    }

    void destroy(Item* item) {
        const uint32_t slot = item->_registrySlot;
        assert(slot < _items.size() && _items[slot].get() == item);
        if (_names) {
            auto [entry, end] = _names->equal_range(item->getName());
            while (entry != end && entry->second != item) ++entry;
            if (entry != end) _names->erase(entry);
        }
        _items.back()->_registrySlot = slot;
        std::swap(_items[slot], _items.back());
        _items.pop_back();
    }

    /// The oldest of that name and class, or null.
    template <class Wanted>
    Wanted* find(std::string_view name) const {
        if (!_names) {
            _names.emplace(_items.size());
            for (const std::unique_ptr<Item>& item : _items) index(*item);
        }
        Wanted* oldest = nullptr;
        for (auto [entry, end] = _names->equal_range(name); entry != end; ++entry) {
            auto* found = dynamic_cast<Wanted*>(entry->second);
            if (found != nullptr && (oldest == nullptr || found->getId() < oldest->getId())) oldest = found;
        }
        return oldest;
    }

private:
    void index(Item& item) const {
        if (!item.getName().empty()) _names->emplace(item.getName(), &item);
    }

    std::vector<std::unique_ptr<Item>> _items;
    mutable std::optional<std::unordered_multimap<std::string_view, Item*>> _names;
};

}  // namespace dailies::world
