// What every `create` does: allocate, initialise, and autorelease or give up.
#pragma once

#include "dailies/base/ref.h"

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

}  // namespace dailies
