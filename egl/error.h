// EGL's errors, and its lists of attributes.
#pragma once

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <map>

namespace dailies::egl {

/// Thrown inside a call, and kept for eglGetError.
struct Error {
    EGLint code;
};

inline void require(bool holds, EGLint code) {
    if (!holds) throw Error{code};
}

using Attributes = std::map<EGLint, EGLint>;

/// `list` may be null.
template <class Word>
Attributes attributesOf(const Word* list) {
    Attributes attributes;
    for (; list != nullptr && list[0] != EGL_NONE; list += 2)
        attributes[static_cast<EGLint>(list[0])] = static_cast<EGLint>(list[1]);
    return attributes;
}

/// `defaults` with the values of `given`. It is an error for `given` to name an attribute that `defaults` lacks.
inline Attributes overriding(Attributes defaults, const Attributes& given) {
    for (const auto& [name, value] : given) {
        require(defaults.contains(name), EGL_BAD_ATTRIBUTE);
        defaults[name] = value;
    }
    return defaults;
}

inline EGLint valueIn(const Attributes& attributes, EGLint name) {
    require(attributes.contains(name), EGL_BAD_ATTRIBUTE);
    return attributes.at(name);
}

}  // namespace dailies::egl
