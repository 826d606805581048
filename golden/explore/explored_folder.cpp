#include "dailies/golden/explore/explored_folder.h"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <set>
#include <utility>

#include "dailies/app/shared/field.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/output/shared/overwriting.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;
using Keys = nlohmann::ordered_json;

constexpr const char* kListOfTests = "explored.json";
constexpr int kListVersion = 1;
constexpr OutputKind kListKind{"a list of explored tests", [](std::string_view head) {
                                   return head.find(R"("explored")") != std::string_view::npos;
                               }};

/// A checkout may have changed the line ends.
std::string hashOfTest(std::string text) {
    std::erase(text, '\r');
    return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

/// The keys that every test shares with the game file, with paths that start from `folder`.
Keys keysOfGame(const GameSetup& setup, const fs::path& folder) {
    const auto from = [&](const fs::path& path) { return fs::relative(path, folder).native(); };
    const auto allFrom = [&](std::vector<std::string> paths) {
        std::ranges::transform(paths, paths.begin(), from);
        return paths;
    };
    const app::Field file = app::Field::read(setup.name);
    const app::SceneOptions& options = setup.options;

    // A bare name stays one, so that the tests find the program wherever it is built, unless it lay beside the file.
    std::vector<std::string> command = setup.command;
    const std::string& named = file.at("game").oneOrMore().front().text();
    const fs::path program = command.front();
    std::error_code absent;
    const bool isPath = named.find('/') != std::string::npos ||
                        fs::equivalent(program, fs::path(setup.name).replace_filename(named), absent);
    command.front() = isPath ? fs::path(from(program.parent_path())) / program.filename() : fs::path(named);

    Keys keys{{"version", 1}, {"game", command.size() == 1 ? Keys(command[0]) : Keys(command)}};
    if (!options.programs.empty()) keys["programs"] = allFrom(options.programs);
    if (!options.assets.empty()) keys["assets"] = allFrom(options.assets);
    if (!options.save.empty()) keys["save"] = from(options.save);
    // Replies that stand in the game file itself are read from there.
    if (!options.network.empty()) keys["network"] = from(options.network);
    if (options.size) keys["size"] = {options.size->width, options.size->height};
    if (!options.language.empty()) keys["language"] = options.language;
    if (options.seed) keys["seed"] = *options.seed;
    if (options.timeLimit) keys["timeLimit"] = *options.timeLimit;
    if (!options.knownMissing.empty()) keys["knownMissing"] = options.knownMissing;
    return keys;
}

/// One key or entry to a line.
std::string testOf(const Discovery& discovery, Keys keys) {
    for (const std::string& name : discovery.knownMissing) keys["knownMissing"].push_back(name);
    std::string text = "{\n";
    for (const auto& [key, value] : keys.items())
        text += fmt::format("  \"{}\": {},\n", key, value.dump(-1, ' ', false, Keys::error_handler_t::replace));
    std::vector<std::string> entries = discovery.script;
    entries.push_back(fmt::format(R"({{"check": "{}"}})", discovery.isFault() ? "survived" : "shown"));
    return text + fmt::format("  \"input\": [\n    {}\n  ]\n}}\n", fmt::join(entries, ",\n    "));
}

}  // namespace

ExploredFolder::ExploredFolder(fs::path path) : _path(std::move(path)) {
    fs::path existing = fs::absolute(_path);
    while (!fs::exists(existing)) existing = existing.parent_path();
    if (!fs::is_directory(existing)) throw InputError({existing}, "is not a folder");
    if (::access(existing.c_str(), W_OK) != 0) throw InputError({existing}, "cannot be written to");

    const fs::path list = _path / kListOfTests;
    requireKind(list, kListKind);
    if (!fs::exists(list) || fs::is_empty(list)) return;
    const app::Field root = app::Field::read(list);
    root.at("version").integer(1, kListVersion);
    for (const app::Field& test : root.at("explored").elements())
        _earlier[fs::path(test.at("file").text()).filename()] = test.at("hash").text();
}

bool ExploredFolder::isFree(const std::string& name) const {
    const fs::file_status status = fs::symlink_status(_path / name);
    const auto earlier = _earlier.find(name);
    return !fs::exists(status) || (fs::is_regular_file(status) && earlier != _earlier.end() &&
                                   earlier->second == hashOfTest(readFile(_path / name)));
}

void ExploredFolder::write(Exploration& found, const GameSetup& setup) const {
    fs::create_directories(_path);
    const Keys shared = keysOfGame(setup, _path);
    Keys list{{"version", kListVersion}, {"explored", Keys::array()}};
    std::set<std::string> written;
    const auto isAvailable = [&](const std::string& name) {
        std::error_code absent;
        return !written.contains(name) && isFree(name) && !fs::equivalent(_path / name, setup.name, absent);
    };
    for (Discovery& discovery : found.discoveries) {
        if (discovery.kind == Discovery::Kind::Quit) continue;
        const std::string stem = discovery.name;
        for (int number = 2; !isAvailable(discovery.name + ".game.json"); ++number)
            discovery.name = fmt::format("{}-{}", stem, number);
        discovery.file = *written.insert(discovery.name + ".game.json").first;

        Keys keys = shared;
        if (discovery.kind == Discovery::Kind::Hang) keys["timeLimit"] = found.timeLimit;
        const std::string text = testOf(discovery, std::move(keys));
        writeFile(_path / discovery.file, text);
        list["explored"].push_back({{"file", discovery.file}, {"hash", hashOfTest(text)}});
    }
    for (const auto& [name, hash] : _earlier)
        if (isAvailable(name)) fs::remove(_path / name);
    writeFile(_path / kListOfTests, formats::dumpJson(list));
}

}  // namespace dailies::golden
