// Plays one scene, and checks each frame that its settings and its script ask for.
#pragma once

#include "dailies/golden/suite/run.h"

namespace dailies::golden {

/// Never throws: what goes wrong ends the scene with one more result. A skipped scene has none.
std::vector<Result> testScene(const std::string& scene, const std::filesystem::path& root, const RunOptions& options);

}  // namespace dailies::golden
