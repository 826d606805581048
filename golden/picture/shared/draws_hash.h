// A hash with which a golden remembers what its picture was drawn from.
#pragma once

#include <cstdint>
#include <optional>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// Stands for the claim that this version of dailies draws the snapshot as the picture whose hash is `pixels`. So it
/// covers the draws, the samples, the crop, and the source code that turns them into a picture. A frame that is drawn
/// over an earlier one has none.
std::optional<uint64_t> hashOfDraws(const Snapshot& snapshot, uint64_t pixels);

}  // namespace dailies::golden
