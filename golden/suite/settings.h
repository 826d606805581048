// How one scene is tested: the "test" key of its JSON, or a file named after it, such as level.tmx.test.json.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dailies/app/playback.h"
#include "dailies/golden/audit/audit.h"
#include "dailies/golden/compare/compare.h"

namespace dailies::golden {

/// What a frame is held to.
struct Expectations {
    Tolerance tolerance;
    std::vector<std::string> maskedNodes;  ///< Masks the boxes of what they draw now, and drew in the golden.
    bool audit = false;                    ///< Whether a hazard fails the test.
    std::vector<Allowance> allowed;
};

struct TestSettings {
    bool skip = false;
    std::vector<int> frames;  ///< Ascending; empty for just the first.
    std::optional<app::PixelSize> size;
    std::vector<std::string> assets;        ///< Resolved from the scene's folder.
    std::vector<std::string> knownMissing;  ///< Assets whose absence is no error.
    Expectations expectations;

    /// How the test opens its scene. The size in `asked` wins, and its folders are searched last.
    app::SceneOptions sceneOptions(app::SceneOptions asked) const;
};

inline constexpr std::string_view kSettingsSuffix = ".test.json";

/// Gives the defaults for a scene that has none. Throws InputError.
TestSettings readSettings(const std::filesystem::path& scene);

}  // namespace dailies::golden
