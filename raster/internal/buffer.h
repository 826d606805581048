// A growing array that vector code can fill in place.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace dailies::raster {

/// Unlike std::vector it initialises nothing, and lets a whole vector be written before it is known
/// how many of the lanes stay.
template <class T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    size_t size() const { return _size; }
    T* data() { return _items.get(); }
    const T* data() const { return _items.get(); }
    T& operator[](size_t index) { return data()[index]; }
    const T& operator[](size_t index) const { return data()[index]; }

    /// Makes room for `count` more items and returns where they go.
    T* spare(size_t count) {
        if (_size + count > _capacity) grow(_size + count);
        return data() + _size;
    }
    /// Keeps the first `count` of the spare items.
    void keep(size_t count) { _size += count; }

    void add(const T& item) {
        *spare(1) = item;
        keep(1);
    }
    void shrinkTo(size_t size) { _size = size; }
    void clear() { _size = 0; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    [[gnu::noinline]] void grow(size_t needed) {
        const size_t capacity = std::max(needed, _capacity + _capacity / 2);
        T* const old = _items.release();
        T* const grown = static_cast<T*>(std::realloc(old, capacity * sizeof(T)));
        _items.reset(grown ? grown : old);
        if (!grown) throw std::bad_alloc();
        _capacity = capacity;
    }

    std::unique_ptr<T, Free> _items;
    size_t _size = 0, _capacity = 0;
};

}  // namespace dailies::raster
