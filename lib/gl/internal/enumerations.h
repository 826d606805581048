// Between OpenGL's constants and the rasterizer's enumerations.
#pragma once

#include <algorithm>
#include <array>

#include "dailies/gl/shared/error.h"
#include "dailies/raster/state.h"
#include "dailies/raster/texture.h"

namespace dailies::gl {

// The constants are in the order of the enumerators.
constexpr std::array<GLenum, 8> constantsOf(raster::Compare /*tag*/) {
    return {GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS};
}
constexpr std::array<GLenum, 15> constantsOf(raster::BlendFactor /*tag*/) {
    return {GL_ZERO,
            GL_ONE,
            GL_SRC_COLOR,
            GL_ONE_MINUS_SRC_COLOR,
            GL_SRC_ALPHA,
            GL_ONE_MINUS_SRC_ALPHA,
            GL_DST_COLOR,
            GL_ONE_MINUS_DST_COLOR,
            GL_DST_ALPHA,
            GL_ONE_MINUS_DST_ALPHA,
            GL_SRC_ALPHA_SATURATE,
            GL_CONSTANT_COLOR,
            GL_ONE_MINUS_CONSTANT_COLOR,
            GL_CONSTANT_ALPHA,
            GL_ONE_MINUS_CONSTANT_ALPHA};
}
constexpr std::array<GLenum, 5> constantsOf(raster::BlendEquation /*tag*/) {
    return {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
}
constexpr std::array<GLenum, 8> constantsOf(raster::StencilOp /*tag*/) {
    return {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP};
}
constexpr std::array<GLenum, 3> constantsOf(raster::PolygonMode /*tag*/) { return {GL_FILL, GL_LINE, GL_POINT}; }
constexpr std::array<GLenum, 2> constantsOf(raster::Filter /*tag*/) { return {GL_NEAREST, GL_LINEAR}; }
constexpr std::array<GLenum, 4> constantsOf(raster::Wrap /*tag*/) {
    return {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_BORDER};
}

template <class Enum>
GLenum toGl(Enum value) {
    return constantsOf(value)[static_cast<size_t>(value)];
}

template <class Enum>
Enum fromGl(GLenum constant) {
    constexpr auto kConstants = constantsOf(Enum{});
    const auto found = std::ranges::find(kConstants, constant);
    requireEnum(found != kConstants.end(), "there is no such function, factor or mode");
    return static_cast<Enum>(found - kConstants.begin());
}

inline GLenum minFilterOf(const raster::Sampler& sampler) {
    if (sampler.mip == raster::MipFilter::None) return toGl(sampler.minify);
    return GL_NEAREST_MIPMAP_NEAREST + (sampler.minify == raster::Filter::Linear ? 1 : 0) +
           (sampler.mip == raster::MipFilter::Linear ? 2 : 0);
}

}  // namespace dailies::gl
