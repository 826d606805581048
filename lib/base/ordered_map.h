// A hash map that iterates in order of insertion, for keys such as addresses whose hashes differ between runs.
#pragma once

#include <cstddef>
#include <list>
#include <unordered_map>
#include <utility>

namespace dailies {

/// Has the part of std::unordered_map's interface that cocos2d::Map needs. Iterators stay valid until erased.
template <class Key, class Mapped>
class OrderedMap {
public:
    using value_type = std::pair<const Key, Mapped>;
    using iterator = typename std::list<value_type>::iterator;
    using const_iterator = typename std::list<value_type>::const_iterator;

    OrderedMap() = default;
    OrderedMap(const OrderedMap& other) {
        for (const value_type& entry : other) (*this)[entry.first] = entry.second;
    }
    OrderedMap(OrderedMap&&) noexcept = default;
    OrderedMap& operator=(OrderedMap other) noexcept {
        swap(other);
        return *this;
    }

    iterator begin() { return _entries.begin(); }
    iterator end() { return _entries.end(); }
    const_iterator begin() const { return _entries.begin(); }
    const_iterator end() const { return _entries.end(); }
    size_t size() const { return _entries.size(); }
    bool empty() const { return _entries.empty(); }
    void reserve(size_t capacity) { _index.reserve(capacity); }

    iterator find(const Key& key) {
        const auto found = _index.find(key);
        return found == _index.end() ? end() : found->second;
    }
    const_iterator find(const Key& key) const { return const_cast<OrderedMap*>(this)->find(key); }

    Mapped& operator[](const Key& key) {
        const auto [slot, isNew] = _index.try_emplace(key);
        if (isNew) slot->second = _entries.emplace(end(), key, Mapped());
        return slot->second->second;
    }
    iterator erase(const_iterator position) {
        _index.erase(position->first);
        return _entries.erase(position);
    }
    void swap(OrderedMap& other) noexcept {
        _entries.swap(other._entries);
        _index.swap(other._index);
    }

private:
    std::list<value_type> _entries;
    std::unordered_map<Key, iterator> _index;
};

}  // namespace dailies
