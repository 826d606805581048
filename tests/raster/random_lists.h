// Seeded draw lists that reach every state and every fast case.
#pragma once

#include <cstdint>
#include <string_view>

#include "dailies/raster/draw_list.h"

namespace dailies::raster::tests {

enum class Temper {
    Mild,     ///< What OpenGL can draw too, with smooth textures, so that rounding changes little.
    Rough,    ///< Noise for textures, programs and render targets.
    Hostile,  ///< And some numbers that are huge, tiny or not numbers at all.
};

/// A few tiles in size. `bias` is as for Dice.
DrawList randomList(uint32_t seed, Temper temper, std::string_view bias = {});

}  // namespace dailies::raster::tests
