// A smart pointer that holds one reference to a Ref.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "dailies/base/ref.h"

namespace cocos2d {

/// Converts to and from `T*` freely, so comparisons and conditions are those of the raw pointer.
template <class T>
class RefPtr {
public:
    RefPtr() = default;
    RefPtr(std::nullptr_t) {}
    RefPtr(T* object) : _object(object) {
        if (object) counted(object)->retain();
    }
    RefPtr(const RefPtr& other) : RefPtr(other._object) {}
    RefPtr(RefPtr&& other) noexcept : _object(std::exchange(other._object, nullptr)) {}
    template <class U, class = std::enable_if_t<std::is_convertible_v<U*, T*>>>
    RefPtr(const RefPtr<U>& other) : RefPtr(other.get()) {}
    ~RefPtr() { reset(); }

    RefPtr& operator=(RefPtr other) noexcept {
        swap(other);
        return *this;
    }

    T* get() const { return _object; }
    operator T*() const { return _object; }
    T& operator*() const { return *_object; }
    T* operator->() const { return _object; }

    void reset() {
        if (T* object = std::exchange(_object, nullptr)) counted(object)->release();
    }
    void swap(RefPtr& other) noexcept { std::swap(_object, other._object); }

    /// Takes over a reference that the caller owns, such as that of a new object.
    void weakAssign(T* object) {
        reset();
        _object = object;
    }

private:
    static Ref* counted(T* object) { return const_cast<Ref*>(static_cast<const Ref*>(object)); }

    T* _object = nullptr;
};

template <class T>
RefPtr<T> makeRef(T* object) {
    return RefPtr<T>(object);
}

template <class T, class U>
RefPtr<T> static_pointer_cast(const RefPtr<U>& pointer) {
    return RefPtr<T>(static_cast<T*>(pointer.get()));
}

template <class T, class U>
RefPtr<T> dynamic_pointer_cast(const RefPtr<U>& pointer) {
    return RefPtr<T>(dynamic_cast<T*>(pointer.get()));
}

}  // namespace cocos2d

namespace dailies {

/// A new T whose only reference the result holds.
template <class T, class... Arguments>
cocos2d::RefPtr<T> newRef(Arguments&&... arguments) {
    cocos2d::RefPtr<T> pointer;
    pointer.weakAssign(new T(std::forward<Arguments>(arguments)...));
    return pointer;
}

}  // namespace dailies
