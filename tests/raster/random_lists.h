// Seeded draw lists that reach every state and every fast case.
#pragma once

#include <cstdint>

#include "dailies/raster/draw_list.h"

namespace dailies::raster::tests {

/// A few tiles in size. With `hostile`, some of its numbers are huge, tiny or not numbers at all.
DrawList randomList(uint32_t seed, bool hostile = false);

}  // namespace dailies::raster::tests
