// Which tests one scene has, and how it is run for each.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dailies/golden/suite/settings.h"

namespace dailies::golden {

/// One run of the scene from its start.
struct PlannedRun {
    struct Stop {
        std::string test;  ///< Its name.
        int frame = 0;     ///< Or 0 to go on to the script's next stop.
        /// False if it only divides the record as it would if all tests ran, or is an end that has no golden.
        bool isChecked = true;
    };

    app::SceneOptions options;
    std::vector<Stop> stops;
};

/// `scene` is the file's name from `root`. The overrides are those of RunOptions. Throws InputError.
std::vector<PlannedRun> planRuns(const std::string& scene, const std::filesystem::path& root,
                                 const TestSettings& settings, const TestSettings& overrides = {});

}  // namespace dailies::golden
