// OpenGL's switches and settings. Unlike raster::State, it remembers the settings of what is switched off.
#pragma once

#include <algorithm>

#include "dailies/gl/internal/enumerations.h"
#include "dailies/raster/geometry.h"
#include "dailies/raster/state.h"

namespace dailies::gl {

inline constexpr float kWidestLine = 255, kLargestPoint = 255;

struct StencilFace {
    raster::Compare test = raster::Compare::Always;
    GLint reference = 0;
    GLuint readMask = ~0U, writeMask = ~0U;
    raster::StencilOp onFail{}, onDepthFail{}, onPass{};

    friend bool operator==(const StencilFace&, const StencilFace&) = default;
};

struct FixedState {
    bool blends = false, culls = false, testsAlpha = false, testsDepth = false, testsStencil = false;
    bool scissors = false, offsetsPolygons = false, pointSprites = false;
    // These change nothing with eight bits to a channel, one sample to a pixel, and a program in use.
    bool dithers = true, sampleCoverage = false, alphaToCoverage = false, multisamples = true, textures = false;
    bool programPointSize = true, coverageInverts = false;
    float coverage = 1;

    raster::PixelRect viewport, scissor;
    GLenum cullFace = GL_BACK, frontFace = GL_CCW;
    raster::PolygonMode polygonMode = raster::PolygonMode::Fill;
    float lineWidth = 1, pointSize = 1;
    raster::AlphaTest alphaTest;
    StencilFace front, back;
    raster::Depth depth{.test = raster::Compare::Less, .write = true};
    raster::BlendRule colorRule, alphaRule;
    raster::Float4 blendColor{};
    raster::ColorMask colorMask;

    raster::Float4 clearColor{};
    float clearDepth = 1;
    GLint clearStencil = 0;
    GLint packAlignment = 4, unpackAlignment = 4;
    GLenum mipmapHint = GL_DONT_CARE, derivativeHint = GL_DONT_CARE;

    /// What a draw is given.
    raster::State inEffect() const;
    /// Copies each setting that differs between `before` and `now`, which is what the engine has changed.
    void adopt(const raster::State& before, const raster::State& now);
};

/// Clamps to 0..1; NaN gives 0.
inline float saturate(double value) { return value > 0 ? static_cast<float>(std::min(value, 1.0)) : 0; }
/// Cuts off what lies far outside any picture, so that sums of its numbers cannot overflow.
raster::PixelRect tamed(const raster::PixelRect& area);
raster::Rgba8 toBytes(const raster::Float4& color);

}  // namespace dailies::gl
