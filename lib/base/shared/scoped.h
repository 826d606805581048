// Scope guards, which undo a change when a scope ends, even if a user's callback throws.
#pragma once

#include <type_traits>
#include <utility>

namespace dailies {

/// Gives a variable another value for as long as it lives.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : _variable(variable), _before(std::exchange(variable, std::move(value))) {}
    ~ScopedValue() { _variable = std::move(_before); }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;

private:
    T& _variable;
    T _before;
};

/// Calls `finish` when it is destroyed.
template <class Finish>
class AtScopeEnd {
public:
    explicit AtScopeEnd(Finish finish) : _finish(finish) {}
    ~AtScopeEnd() { _finish(); }
    AtScopeEnd(const AtScopeEnd&) = delete;
    AtScopeEnd& operator=(const AtScopeEnd&) = delete;

private:
    Finish _finish;
};

}  // namespace dailies
