// Cuts a polygon into triangles.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dailies/math/vec2.h"

namespace dailies {

/// Three indices for each triangle. The polygon may be concave and of either winding; one that crosses
/// itself still gives triangles, but they may overlap.
std::vector<uint32_t> triangulate(std::span<const cocos2d::Vec2> polygon);

}  // namespace dailies
