// How one scene is tested: the "test" key of its JSON, or a file named after it, such as level.tmx.test.json.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dailies/app/scene_options.h"
#include "dailies/golden/audit/audit.h"
#include "dailies/golden/compare/compare.h"
#include "dailies/golden/record/recording.h"

namespace dailies::golden {

/// What a frame is held to.
struct Expectations {
    Tolerance tolerance;
    std::vector<std::string> maskedNodes;  ///< Masks the boxes of what they draw now, and drew in the golden.
    bool audit = false;                    ///< Whether a hazard fails the test.
    std::vector<Allowance> allowed;
    bool lifecycle = true, sounds = true;  ///< Whether these events are part of the golden.
    std::optional<bool> everyFrame;

    /// Nothing if the frames before a checked one are not held. Hashes cannot be compared within a tolerance, so with
    /// one, looks are left out unless `everyFrame` asks for them.
    std::optional<RecordingOptions> recording() const;
};

struct TestSettings {
    bool skip = false;
    std::vector<int> frames;  ///< Ascending. Without any, the script's checks are tested, or else the first frame.
    std::vector<app::PixelSize> sizes;  ///< The tests run at each of these, and in each of the languages.
    std::vector<std::string> languages;
    app::SceneOptions scene;  ///< Every command follows these, and lays its own options over them.
    Expectations expectations;
};

/// Gives the defaults for a scene that has none. Throws InputError.
TestSettings readSettings(const std::filesystem::path& scene);

}  // namespace dailies::golden
