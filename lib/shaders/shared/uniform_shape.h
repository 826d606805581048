// How many numbers a uniform of each of OpenGL's types takes.
#pragma once

#include "dailies/base/gl_types.h"

namespace dailies {

struct UniformShape {
    enum class Kind : unsigned char { Float, Integer, Sampler2D, SamplerCube };

    Kind kind = Kind::Float;
    int rows = 1, columns = 1;

    static UniformShape of(GLenum type);
    int numbers() const { return rows * columns; }
    bool isSampler() const { return kind >= Kind::Sampler2D; }
};

}  // namespace dailies
