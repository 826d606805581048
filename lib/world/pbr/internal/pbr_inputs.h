// The uniforms of the physically based program that follow from a draw's place in the scene.
#pragma once

#include <span>
#include <string_view>

#include "dailies/raster/material.h"

namespace dailies::world {

class AutoParamDataSource;

/// A variant lacks the uniforms and samplers that it has no use for, and these two then do nothing.
void setUniform(raster::Material& material, std::string_view name, std::span<const float> values);
void setSampler(raster::Material& material, std::string_view name, raster::TextureUnit unit);

/// Whether any of the draw's lights adds to the environment.
bool hasPunctualLights(const AutoParamDataSource& source);

/// Sets the matrices, the environment, the lights, the fog and the backdrop.
void setSituation(raster::Material& material, const AutoParamDataSource& source);

}  // namespace dailies::world
