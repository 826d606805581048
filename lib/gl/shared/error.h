// OpenGL's errors. A call checks all its arguments before it changes anything, and `run` catches what it throws.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "dailies/gl/constants.h"

namespace dailies::gl {

struct Error {
    GLenum code;
    const char* cause;
};

inline void require(bool holds, GLenum code, const char* cause) {
    if (!holds) throw Error{code, cause};
}
inline void requireEnum(bool holds, const char* cause) { require(holds, GL_INVALID_ENUM, cause); }
inline void requireValue(bool holds, const char* cause) { require(holds, GL_INVALID_VALUE, cause); }
inline void requireState(bool holds, const char* cause) { require(holds, GL_INVALID_OPERATION, cause); }

inline bool isOneOf(GLenum value, std::initializer_list<GLenum> choices) {
    return std::ranges::find(choices, value) != choices.end();
}

}  // namespace dailies::gl
