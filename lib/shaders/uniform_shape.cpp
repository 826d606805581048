#include "dailies/shaders/shared/uniform_shape.h"

#include "dailies/gl/api.h"

namespace dailies {

UniformShape UniformShape::of(GLenum type) {
    switch (type) {
        case GL_FLOAT: return {};
        case GL_FLOAT_VEC2: return {Kind::Float, 2};
        case GL_FLOAT_VEC3: return {Kind::Float, 3};
        case GL_FLOAT_VEC4: return {Kind::Float, 4};
        case GL_FLOAT_MAT2: return {Kind::Float, 2, 2};
        case GL_FLOAT_MAT3: return {Kind::Float, 3, 3};
        case GL_FLOAT_MAT4: return {Kind::Float, 4, 4};
        case GL_INT_VEC2:
        case GL_BOOL_VEC2: return {Kind::Integer, 2};
        case GL_INT_VEC3:
        case GL_BOOL_VEC3: return {Kind::Integer, 3};
        case GL_INT_VEC4:
        case GL_BOOL_VEC4: return {Kind::Integer, 4};
        case GL_SAMPLER_2D: return {Kind::Sampler2D};
        case GL_SAMPLER_CUBE: return {Kind::SamplerCube};
        default: return {Kind::Integer};
    }
}

}  // namespace dailies
