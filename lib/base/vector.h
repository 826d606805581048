// An array that holds one reference to each element.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "dailies/base/random_source.h"
#include "dailies/base/ref.h"

namespace cocos2d {

/// T is a pointer to a Ref. An element leaves the array before it is released, so its destructor may use the array.
template <class T>
class Vector {
public:
    using value_type = T;
    using iterator = typename std::vector<T>::iterator;
    using const_iterator = typename std::vector<T>::const_iterator;
    using reverse_iterator = typename std::vector<T>::reverse_iterator;
    using const_reverse_iterator = typename std::vector<T>::const_reverse_iterator;

    Vector() = default;
    explicit Vector(ssize_t capacity) { reserve(capacity); }
    Vector(std::initializer_list<T> objects) : _data(objects) { retainAll(); }
    Vector(const Vector& other) : _data(other._data) { retainAll(); }
    Vector(Vector&& other) noexcept : _data(std::move(other._data)) {}
    ~Vector() { clear(); }

    Vector& operator=(const Vector& other) {
        if (this != &other) *this = Vector(other);
        return *this;
    }
    Vector& operator=(Vector&& other) noexcept {
        Vector taken(std::move(other));
        _data.swap(taken._data);
        return *this;
    }

    iterator begin() { return _data.begin(); }
    iterator end() { return _data.end(); }
    const_iterator begin() const { return _data.begin(); }
    const_iterator end() const { return _data.end(); }
    const_iterator cbegin() const { return _data.cbegin(); }
    const_iterator cend() const { return _data.cend(); }
    reverse_iterator rbegin() { return _data.rbegin(); }
    reverse_iterator rend() { return _data.rend(); }
    const_reverse_iterator rbegin() const { return _data.rbegin(); }
    const_reverse_iterator rend() const { return _data.rend(); }
    const_reverse_iterator crbegin() const { return _data.crbegin(); }
    const_reverse_iterator crend() const { return _data.crend(); }

    ssize_t size() const { return static_cast<ssize_t>(_data.size()); }
    bool empty() const { return _data.empty(); }
    ssize_t capacity() const { return static_cast<ssize_t>(_data.capacity()); }
    ssize_t max_size() const { return static_cast<ssize_t>(_data.max_size()); }
    void reserve(ssize_t capacity) { _data.reserve(capacity); }
    void shrinkToFit() { _data.shrink_to_fit(); }

    T at(ssize_t index) const {
        assert(index >= 0 && index < size());
        return _data[index];
    }
    T front() const { return _data.front(); }
    T back() const { return _data.back(); }
    /// Null if there is none.
    T getRandomObject() const { return empty() ? nullptr : _data[dailies::Random::current().upTo(size() - 1)]; }

    iterator find(T object) { return std::find(begin(), end(), object); }
    const_iterator find(T object) const { return std::find(begin(), end(), object); }
    bool contains(T object) const { return find(object) != end(); }
    /// -1 if it is not there.
    ssize_t getIndex(T object) const {
        const auto found = find(object);
        return found == end() ? -1 : found - begin();
    }
    bool equals(const Vector& other) const { return _data == other._data; }

    void pushBack(T object) {
        _data.push_back(object);
        object->retain();
    }
    void pushBack(const Vector& other) {
        for (ssize_t i = 0, count = other.size(); i < count; ++i) pushBack(other._data[i]);
    }
    void insert(ssize_t index, T object) {
        _data.insert(begin() + index, object);
        object->retain();
    }
    void replace(ssize_t index, T object) {
        object->retain();
        std::exchange(_data[index], object)->release();
    }

    void popBack() { erase(end() - 1); }
    iterator erase(ssize_t index) { return erase(begin() + index); }
    iterator erase(iterator position) {
        T object = *position;
        const auto index = position - begin();
        _data.erase(position);
        object->release();
        return begin() + index;
    }
    iterator erase(iterator first, iterator last) {
        const std::vector<T> removed(first, last);
        const auto index = first - begin();
        _data.erase(first, last);
        for (T object : removed) object->release();
        return begin() + index;
    }
    void eraseObject(T object, bool removeAll = false) {
        for (auto found = find(object); found != end();) {
            found = erase(found);
            found = removeAll ? std::find(found, end(), object) : end();
        }
    }
    void clear() {
        std::vector<T> removed;
        removed.swap(_data);
        for (T object : removed) object->release();
        removed.clear();
        if (_data.empty()) _data.swap(removed);  // Keeps the capacity.
    }

    void swap(T first, T second) { std::iter_swap(find(first), find(second)); }
    void swap(ssize_t first, ssize_t second) { std::swap(_data[first], _data[second]); }
    void reverse() { std::reverse(begin(), end()); }

protected:
    std::vector<T> _data;

private:
    void retainAll() {
        for (T object : _data) object->retain();
    }
};

}  // namespace cocos2d
