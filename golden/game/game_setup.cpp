#include "dailies/golden/game/game_setup.h"

#include <unistd.h>

#include <array>

#include "dailies/app/internal/field.h"
#include "dailies/app/scene_file/internal/codec.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/golden/game/internal/game_input.h"

namespace dailies::golden {
namespace {

constexpr int kGameFileVersion = 1;

/// A string, or a list of them.
std::vector<app::Field> oneOrMore(const std::optional<app::Field>& field) {
    if (!field) return {};
    return field->isArray() ? field->elements() : std::vector{*field};
}

std::filesystem::path pathNamedBy(const app::Field& field) {
    const auto found = findBeside(field.file(), field.text());
    if (!found) field.fail("there is no " + quote(field.text()));
    return *found;
}

std::string programNamedBy(const app::Field& field) {
    const std::string& name = field.text();
    if (name.find('/') != std::string::npos) return std::filesystem::absolute(pathNamedBy(field));
    std::error_code ignored;
    for (const auto& neighbour :
         {std::filesystem::absolute(field.file()), std::filesystem::read_symlink("/proc/self/exe", ignored)}) {
        const auto path = neighbour.parent_path() / name;
        if (std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0) return path;
    }
    return name;
}

}  // namespace

void GameSetup::apply(const app::SceneOptions& options) {
    if (options.background || !options.camera.empty()) {
        throw InputError({name}, "a game chooses its own background and cameras");
    }
    if (options.size) size = options.size;
    assets.insert(assets.end(), options.assets.begin(), options.assets.end());
    knownMissing.insert(knownMissing.end(), options.knownMissing.begin(), options.knownMissing.end());
}

bool isGameFile(const std::filesystem::path& path) { return endsWithIgnoringCase(path.native(), ".game.json"); }

GameSetup readGameFile(const std::filesystem::path& path, const app::SceneOptions& options) {
    constexpr std::array<std::string_view, 9> kKeys{"version", "game",      "input",        "assets", "size",
                                                    "seed",    "timeLimit", "knownMissing", "test"};
    const auto root = app::Field::read(path);
    root.allowOnly(kKeys, "a game file");
    if (const auto version = root.find("version")) version->integer(1, kGameFileVersion);

    GameSetup setup{.name = path};
    for (const auto& word : oneOrMore(root.at("game"))) {
        setup.command.push_back(setup.command.empty() ? programNamedBy(word) : word.text());
    }
    if (setup.command.empty()) root.at("game").expected("a program, or a list of it and its arguments");
    if (const auto input = root.find("input")) setup.input = input->isString() ? pathNamedBy(*input) : path;
    for (const auto& folder : oneOrMore(root.find("assets"))) setup.assets.push_back(pathNamedBy(folder));
    for (const auto& name : oneOrMore(root.find("knownMissing"))) setup.knownMissing.push_back(name.text());
    if (const auto size = root.find("size")) setup.size = app::read<app::PixelSize>(*size);
    if (const auto seed = root.find("seed")) setup.seed = static_cast<uint32_t>(seed->integer(0, UINT32_MAX));
    if (const auto limit = root.find("timeLimit")) {
        setup.timeLimit = limit->number();
        if (setup.timeLimit <= 0) limit->expected("a number of seconds above 0");
    }
    setup.apply(options);
    return setup;
}

app::InputScript readGameInput(const std::filesystem::path& path) {
    if (path.empty()) return {};
    if (!isGameFile(path)) return app::InputScript::read(path);
    app::InputScript script;
    for (const auto& entry : app::Field::read(path).at("input").elements()) script.add(entry);
    return script;
}

}  // namespace dailies::golden
