// The colours that a frame's screen was cleared to.
#pragma once

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// The background belongs to the Director or to viewports, but the root is where a reader looks for it.
void noteClearColours(Snapshot& snapshot);

}  // namespace dailies::golden
