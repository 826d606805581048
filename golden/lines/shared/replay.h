// Finds the source lines of findings by playing their scene again. Runs are deterministic, so only a test that has
// failed pays for this.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "dailies/app/scene_options.h"
#include "dailies/golden/explain/explain.h"
#include "dailies/golden/report/results.h"

namespace dailies::golden {

/// `actual` has been through `inheritPaths`. The lead has no node if the finding is not about one.
Lead leadOf(const Finding& finding, const Trace& golden, const Snapshot& actual);
/// Asks only where the node at `path` was created.
Lead leadTo(std::string_view path, const Snapshot& actual);

/// Gives lines to the findings and hazards of those `results` that failed, and adds them to their texts. The results
/// are of one run of `scene` with `options`, which must have ended. Files under `root` are named from there.
void addSourceLines(std::span<Result> results, const std::filesystem::path& scene, const app::SceneOptions& options,
                    const std::filesystem::path& root);

/// The path from `folder` if the file lies under it, and otherwise the whole path.
std::string nameFromFolder(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace dailies::golden
