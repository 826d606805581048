// How to run a game: the contents of a NAME.game.json file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dailies/app/playback.h"
#include "dailies/golden/lines/source_line.h"
#include "dailies/golden/record/recording.h"

namespace dailies::golden {

struct GameSetup {
    /// The file that errors name: the game file, or else the program.
    std::string name;
    /// A program that links dailies::game or draws through EGL, and its arguments.
    std::vector<std::string> command;
    /// The first of its `assets` takes the place of the game's Resources folder. Its `input` and `network` may each
    /// name a game file, which then has the list under that key.
    app::SceneOptions options;
    /// What `GameProcess::linesAt` will be asked about. The game runs slower if there are any.
    std::vector<Lead> leads;
    /// Whether the game keeps track of its screens, for `dailies explore`.
    bool isSurveyed = false;
    /// If set, every frame is recorded.
    std::optional<RecordingOptions> recording;

    uint32_t seed() const { return options.seed.value_or(1); }
    double timeLimit() const { return options.timeLimit.value_or(20); }
};

bool isGameFile(const std::filesystem::path& path);

/// Throws InputError for an option that games lack.
GameSetup setUpProgram(std::vector<std::string> command, const app::SceneOptions& options);

/// Throws InputError. Paths are relative to the file, and `options` are laid over its own. A program without a slash
/// in its name is looked for in `options.programs`, beside the file, on PATH, and last beside the running program.
GameSetup readGameFile(const std::filesystem::path& path, const app::SceneOptions& options = {});

}  // namespace dailies::golden
