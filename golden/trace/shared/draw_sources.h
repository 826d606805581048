// The nodes of an OpenGL program's trace. Its debug groups and draws stand where a scene's nodes would.
#pragma once

#include <span>

#include "dailies/gl/machine.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// Fills in the nodes and facts of a snapshot that has its Frame.
void traceDrawSources(std::span<const gl::DrawSource> sources, Snapshot& snapshot);

}  // namespace dailies::golden
