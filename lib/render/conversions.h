// From the engine's types to the rasterizer's.
#pragma once

#include <cstring>

#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"
#include "dailies/math/types.h"
#include "dailies/raster/geometry.h"
#include "dailies/raster/state.h"

namespace dailies {

inline raster::Matrix toRaster(const cocos2d::Mat4& matrix) {
    raster::Matrix result;
    std::memcpy(result.data(), matrix.m, sizeof result);
    return result;
}

inline raster::Rgba8 toRaster(const cocos2d::Color4B& color) { return {color.r, color.g, color.b, color.a}; }

/// Clamps, and rounds to nearest as OpenGL does; the engine's own Color4B constructor truncates.
raster::Rgba8 toRaster(const cocos2d::Color4F& color);

/// As a cast to int, but defined for every number: it saturates far outside any picture, and NaN gives 0.
int truncated(float value);
/// Truncates each number, as passing it to OpenGL does.
raster::PixelRect truncated(const cocos2d::Rect& pixels);

/// Simplifies `blend` for fragments whose alpha is 1. The rasterizer is much quicker if it can just overwrite.
raster::Blend forSolidFragments(const raster::Blend& blend);

/// Throws InputError for a factor that OpenGL does not have.
raster::Blend toRaster(const cocos2d::BlendFunc& blend);

}  // namespace dailies
