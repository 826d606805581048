// What every `create` does: allocate, initialise, and autorelease or give up.
#pragma once

#include <cstdarg>

#include "dailies/base/ref.h"
#include "dailies/base/vector.h"

namespace dailies {

/// An autoreleased T for which `initialise(T&)` returned true, or null.
template <class T, class Initialise>
T* createWith(Initialise initialise) {
    auto* object = new T;
    return autoreleasedIf(initialise(*object), object);
}

template <class T>
T* createPlain() {
    return createWith<T>([](T&) { return true; });
}

template <class T, class... Arguments>
T* createTimed(const Arguments&... arguments) {
    return createWith<T>([&](T& object) { return object.initWithDuration(arguments...); });
}

template <class T, class... Arguments>
T* createWrapper(const Arguments&... arguments) {
    return createWith<T>([&](T& object) { return object.initWithAction(arguments...); });
}

/// The arguments of a `create` whose list ends with a null pointer.
template <class T>
cocos2d::Vector<T*> refsUpToNull(T* first, va_list rest) {
    cocos2d::Vector<T*> refs;
    for (T* ref = first; ref; ref = va_arg(rest, T*)) refs.pushBack(ref);
    return refs;
}

}  // namespace dailies
