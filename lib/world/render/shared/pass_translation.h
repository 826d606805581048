// What a pass's settings mean in OGRE's OpenGL system. The world path and the real OGRE's render system both use it.
#pragma once

#include "dailies/formats/ogre/material_data.h"
#include "dailies/raster/lighting.h"
#include "dailies/raster/state.h"

namespace dailies::world {

/// `state`, which has the viewport's settings, with those of the pass. Without an alpha channel, a target's reads as 1.
raster::State stateOf(const formats::PassData& pass, raster::State state, bool targetHasAlpha);

/// The surface of the pass, with no lights yet.
raster::Lighting lightingOf(const formats::PassData& pass, const raster::Float3& ambientLight);

}  // namespace dailies::world
