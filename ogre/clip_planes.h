// Clip planes, which the rasterizer lacks, as a test at the end of a fragment shader.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "pipeline.h"

namespace dailies::ogre {

inline constexpr std::string_view kClipPlanesUniform = "dailies_ClipPlanes";

/// Makes a fragment shader discard what is behind any of the planes in that uniform.
std::string withClipPlanes(std::string fragmentShader, size_t count);

/// Gives the uniform's numbers: the pipeline's planes, in the window's coordinates.
void readClipPlanes(const Pipeline& pipeline, const raster::PixelRect& viewport, std::span<float> numbers);

}  // namespace dailies::ogre
