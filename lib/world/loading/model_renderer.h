// The version of the way in which models are shaded and framed. Traces record it, so that a golden that an older
// dailies drew fails with that as its cause.
#pragma once

namespace dailies::world {

inline constexpr const char* kModelRenderer = "model-renderer";
/// Raise it with any change to the pixels of models. The first left no mark in its traces.
inline constexpr const char* kModelRendererVersion = "3";

/// Call it when a frame will depend on that version.
void noteModelRenderer();

}  // namespace dailies::world
