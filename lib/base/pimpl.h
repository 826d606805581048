// Owns the hidden part of a public class.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>

namespace dailies {

/// Replaces std::unique_ptr in the headers that games include, because each instantiation of that is slow to compile.
template <class T>
class Pimpl {
public:
    Pimpl() = default;
    Pimpl(std::nullptr_t) {}
    template <class Made>
    Pimpl(std::unique_ptr<Made> made) : _object(made.release()) {}
    Pimpl(Pimpl&& other) noexcept : _object(std::exchange(other._object, nullptr)) {}
    ~Pimpl() { reset(); }

    Pimpl& operator=(Pimpl other) noexcept {
        std::swap(_object, other._object);
        return *this;
    }

    T* get() const { return _object; }
    T& operator*() const { return *_object; }
    T* operator->() const { return _object; }
    explicit operator bool() const { return _object != nullptr; }
    bool operator==(std::nullptr_t) const { return _object == nullptr; }
    bool operator!=(std::nullptr_t) const { return _object != nullptr; }

    void reset() { std::default_delete<T>()(std::exchange(_object, nullptr)); }

private:
    T* _object = nullptr;
};

}  // namespace dailies
