// A draw's lighting and shading as GLSL, specialised as a fixed-function driver would.
#pragma once

#include <string>
#include <vector>

#include "dailies/raster/draw_list.h"

namespace dailies::bench {

/// Attributes 0, 1 and 2 are position, colour and normal, and coordinate sets follow. The uniforms are
/// `modelView`, `projection`, `normalMatrix`, `values` and the samplers `unit0` and up.
struct Shaders {
    std::string vertex, fragment;
    std::vector<raster::Float4> values;
};

inline constexpr int kFirstUvAttribute = 3;

Shaders shadersFor(const raster::Draw& draw);

}  // namespace dailies::bench
