// A dictionary that holds one reference to each value.
#pragma once

#include <iterator>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "dailies/base/ordered_map.h"
#include "dailies/base/random_source.h"
#include "dailies/base/ref.h"

namespace cocos2d {

/// V is a pointer to a Ref. Iterates in the same order as the engine's, unless the keys are pointers. Those are visited
/// in order of insertion, because their hashes differ between runs.
template <class K, class V>
class Map {
public:
    using RefMap = std::conditional_t<std::is_pointer_v<K>, dailies::OrderedMap<K, V>, std::unordered_map<K, V>>;
    using iterator = typename RefMap::iterator;
    using const_iterator = typename RefMap::const_iterator;

    Map() = default;
    explicit Map(ssize_t capacity) { reserve(capacity); }
    Map(const Map& other) : _data(other._data) {
        for (const auto& entry : _data) entry.second->retain();
    }
    Map(Map&& other) noexcept { _data.swap(other._data); }
    ~Map() { clear(); }

    Map& operator=(Map other) noexcept {
        _data.swap(other._data);
        return *this;
    }

    iterator begin() { return _data.begin(); }
    iterator end() { return _data.end(); }
    const_iterator begin() const { return _data.begin(); }
    const_iterator end() const { return _data.end(); }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }

    ssize_t size() const { return static_cast<ssize_t>(_data.size()); }
    bool empty() const { return _data.empty(); }
    void reserve(ssize_t capacity) { _data.reserve(capacity); }
    ssize_t bucketCount() const { return _data.bucket_count(); }
    ssize_t bucketSize(ssize_t bucket) const { return _data.bucket_size(bucket); }
    ssize_t bucket(const K& key) const { return _data.bucket(key); }

    iterator find(const K& key) { return _data.find(key); }
    const_iterator find(const K& key) const { return _data.find(key); }
    /// Null if the key is not there.
    V at(const K& key) const {
        const auto found = find(key);
        return found == end() ? nullptr : found->second;
    }
    V getRandomObject() const {
        return empty() ? nullptr : std::next(begin(), dailies::Random::current().upTo(size() - 1))->second;
    }

    std::vector<K> keys() const {
        std::vector<K> all;
        for (const auto& entry : _data) all.push_back(entry.first);
        return all;
    }
    std::vector<K> keys(V object) const {
        std::vector<K> matching;
        for (const auto& entry : _data)
            if (entry.second == object) matching.push_back(entry.first);
        return matching;
    }

    /// Replaces any value that the key has.
    void insert(const K& key, V object) {
        object->retain();
        K ownKey = key;  // `key` may refer to the key of the entry that is about to be erased.
        erase(ownKey);
        _data[std::move(ownKey)] = object;
    }

    iterator erase(const_iterator position) {
        V object = position->second;
        const iterator next = _data.erase(position);
        object->release();
        return next;
    }
    size_t erase(const K& key) {
        const auto found = find(key);
        if (found == end()) return 0;
        erase(found);
        return 1;
    }
    void erase(const std::vector<K>& keys) {
        for (const K& key : keys) erase(key);
    }
    void clear() {
        RefMap removed;
        removed.swap(_data);
        for (const auto& entry : removed) entry.second->release();
    }

protected:
    RefMap _data;
};

}  // namespace cocos2d
