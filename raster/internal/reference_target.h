// The scalar reference, for the rest of the rasterizer.
#pragma once

#include "dailies/raster/internal/target_memory.h"

namespace dailies::raster {

struct DrawList;
struct Kernels;

/// The kernels with one lane. They draw no tiles.
Kernels plainKernels();

/// Draws a list that has pixels and whose textures are ready.
void drawPlainly(const DrawList& list, const TargetMemory& surface);

}  // namespace dailies::raster
