#include "dailies/golden/game/game_setup.h"

#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "dailies/app/shared/field.h"
#include "dailies/app/shared/option_table.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies::golden {
namespace {

constexpr int kGameFileVersion = 1;

std::optional<std::string> findProgram(const std::string& name, const std::vector<std::string>& folders) {
    if (name.find('/') != std::string::npos) return std::nullopt;
    for (const std::filesystem::path folder : folders) {
        const auto path = std::filesystem::absolute(folder / name);
        if (std::error_code absent; std::filesystem::is_regular_file(path, absent) && ::access(path.c_str(), X_OK) == 0)
            return path;
    }
    return std::nullopt;
}

/// Later options win, so their folders come first.
std::vector<std::string> namedPlaces(const app::SceneOptions& options) {
    return {options.programs.rbegin(), options.programs.rend()};
}

/// The folder of dailies comes last, or a copy of a game there would hide the one that the user has just built.
std::vector<std::string> placesOfPrograms(const std::filesystem::path& gameFile, const app::SceneOptions& options) {
    std::vector<std::string> folders = namedPlaces(options);
    folders.push_back(gameFile.parent_path());
    if (const char* path = std::getenv("PATH"))
        for (const std::string_view folder : split(path, ':')) folders.emplace_back(folder);
    std::error_code unknown;
    folders.push_back(std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path());
    return folders;
}

std::string programNamedBy(const app::Field& field, const app::SceneOptions& options) {
    const std::string& name = field.text();
    if (name.find('/') == std::string::npos)
        return findProgram(name, placesOfPrograms(field.file(), options)).value_or(name);
    const auto found = findBeside(field.file(), name);
    if (!found) field.fail("there is no " + quote(name));
    return std::filesystem::absolute(*found);
}

GameSetup setUp(std::string name, std::vector<std::string> command, const app::SceneOptions& options) {
    if (options.background || !options.camera.empty() || options.choosesView())
        throw InputError({name}, "a game chooses its own background and cameras");
    return {std::move(name), std::move(command), options};
}

}  // namespace

GameSetup setUpProgram(std::vector<std::string> command, const app::SceneOptions& options) {
    std::string name = command.at(0);
    command.front() = findProgram(name, namedPlaces(options)).value_or(name);
    return setUp(std::move(name), std::move(command), options);
}

bool isGameFile(const std::filesystem::path& path) { return endsWithIgnoringCase(path.native(), ".game.json"); }

GameSetup readGameFile(const std::filesystem::path& path, const app::SceneOptions& options) {
    const auto root = app::Field::read(path);
    root.allowOnly(app::withSceneOptionKeys({"version", "game", "test", "sizes", "languages"}), "a game file");
    if (const auto version = root.find("version")) version->integer(1, kGameFileVersion);

    // The list of replies may stand in the game file itself, which is then that option's file.
    app::SceneOptions own;
    std::vector<std::string_view> inPlace;
    if (const auto replies = root.find("network"); replies && !replies->isString()) {
        own.network = path;
        inPlace.emplace_back("network");
    }
    app::readSceneOptions(root, own, inPlace);
    const app::SceneOptions all = own.overlaidWith(options);

    std::vector<std::string> command;
    for (const app::Field& word : root.at("game").oneOrMore())
        command.push_back(command.empty() ? programNamedBy(word, all) : word.text());
    if (command.empty()) root.at("game").expected("a program, or a list of it and its arguments");
    return setUp(path, std::move(command), all);
}

}  // namespace dailies::golden
