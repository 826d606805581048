// How to run a game: the contents of a NAME.game.json file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dailies/app/playback.h"

namespace dailies::golden {

struct GameSetup {
    /// The file that errors name: the game file, or else the program.
    std::string name;
    /// A program linked against dailies::game, and its arguments.
    std::vector<std::string> command;
    /// An input file, or a game file with a list under "input". Empty for none.
    std::filesystem::path input;
    /// The first takes the place of the game's Resources folder; the rest are searched after it.
    std::vector<std::filesystem::path> assets;
    /// Replaces the window size that the game asks for.
    std::optional<app::PixelSize> size;
    uint32_t seed = 1;
    /// The real seconds that starting, or any one frame, may take.
    double timeLimit = 20;
    /// Assets that the game may ask for in vain, as it spells them.
    std::vector<std::string> knownMissing;

    /// Takes over the size, and adds the folders and missing files. Throws InputError for an option that games lack.
    void apply(const app::SceneOptions& options);
};

bool isGameFile(const std::filesystem::path& path);

/// Throws InputError. Paths are relative to the file. A program without a slash in its name is looked for
/// beside the file, then beside the running program, then on PATH.
GameSetup readGameFile(const std::filesystem::path& path, const app::SceneOptions& options = {});

}  // namespace dailies::golden
