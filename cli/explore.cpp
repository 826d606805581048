// dailies explore
#include "dailies/golden/explore/explore.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "command.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/explore/explored_folder.h"
#include "dailies/golden/report/reports.h"
#include "progress.h"
#include "scene_arguments.h"

namespace dailies::cli {
namespace {

using golden::Discovery;

struct ExploreArguments {
    std::string game;
    std::filesystem::path out;
    app::SceneOptions options;
    golden::ExploreOptions exploring;
    bool json = false;
};

nlohmann::ordered_json explorationJson(const golden::Exploration& found) {
    using nlohmann::ordered_json;
    constexpr std::array kLists{"screens", "crashes", "hangs", "missing", "quits"};
    ordered_json json;
    for (const char* list : kLists) json[list] = ordered_json::array();
    for (const Discovery& discovery : found.discoveries) {
        ordered_json entry{{"name", discovery.name}};
        if (!discovery.file.empty()) entry["file"] = discovery.file;
        entry["input"] = ordered_json::parse(fmt::format("[{}]", fmt::join(discovery.script, ",")));
        if (discovery.kind == Discovery::Kind::Screen) entry["hazards"] = ordered_json::array();
        for (const golden::Hazard& hazard : discovery.hazards)
            entry["hazards"].push_back(
                {{"kind", nameOf(hazard.kind)}, {"nodes", hazard.nodes}, {"text", hazard.toString()}});
        if (!discovery.knownMissing.empty()) entry["knownMissing"] = discovery.knownMissing;
        if (!discovery.message.empty()) entry["message"] = discovery.message;
        json[kLists.at(static_cast<size_t>(discovery.kind))].push_back(std::move(entry));
    }
    json["shortfalls"] = found.shortfalls;
    return json;
}

/// `tap "play", key "SPACE"`
std::string movesText(const std::vector<std::string>& script) {
    std::vector<std::string> moves;
    for (const std::string& text : script) {
        const auto entry = nlohmann::ordered_json::parse(text);
        const auto& place = entry.front();
        if (!entry.begin().key().starts_with("wait"))
            moves.push_back(entry.begin().key() + ' ' + (place.is_object() ? place.front() : place).dump());
    }
    constexpr size_t kMostShown = 8;
    if (const size_t count = moves.size(); count > kMostShown + 1) {
        moves.resize(kMostShown);
        moves.push_back(fmt::format("and {} more", count - kMostShown));
    }
    return moves.empty() ? "no input" : fmt::format("{}", fmt::join(moves, ", "));
}

void printExploration(const golden::Exploration& found, const std::filesystem::path& out) {
    size_t screens = 0, faults = 0;
    std::set<std::string> hazards, lacks;  // Many screens may share one.
    for (const Discovery& discovery : found.discoveries) {
        const std::string file = discovery.file.empty() ? "" : (out / discovery.file).native() + ": ";
        fmt::print("{:8} {}\n", nameOf(discovery.kind), printable(file + movesText(discovery.script)));
        if (discovery.isFault())
            for (const std::string_view line : lines(discovery.message)) fmt::print("         {}\n", printable(line));
        for (const golden::Hazard& hazard : discovery.hazards)
            if (hazards.insert(hazard.toString()).second) fmt::print("         {}\n", printable(hazard.toString()));
        for (const std::string& lack : discovery.knownMissing)
            if (lacks.insert(lack).second)
                fmt::print("         its test takes this as known to be missing: {}\n", printable(lack));
        screens += discovery.kind == Discovery::Kind::Screen ? 1 : 0;
        faults += discovery.isFault() ? 1 : 0;
    }
    fmt::print("\n{}, {}, {}\n", counted(screens, "screen"), counted(faults, "fault"),
               counted(hazards.size(), "hazard"));
    for (const std::string& shortfall : found.shortfalls) fmt::print("Note: {}.\n", shortfall);
    if (screens > 0) fmt::print("To record the screens: dailies test {} --update\n", golden::shellWord(out));
}

Status exploreGame(ExploreArguments arguments) {
    if (!golden::isGameFile(arguments.game))
        throw InputError({arguments.game},
                         R"(is not a game file; write NAME.game.json with {"game": "PROGRAM"} in it)");
    if (!arguments.options.input.empty()) throw InputError({}, "explore writes scripts, and takes none");
    const golden::GameSetup setup = golden::readGameFile(
        arguments.game, golden::readSettings(arguments.game).scene.overlaidWith(arguments.options));
    const golden::ExploredFolder folder(arguments.out);

    Progress progress(arguments.exploring.mostRuns, "runs at most");
    arguments.exploring.progress = [&](int runs) { progress.update(runs); };
    golden::Exploration found = golden::explore(setup, arguments.exploring);
    progress.clear();
    folder.write(found, setup);
    arguments.json ? printJson(explorationJson(found)) : printExploration(found, arguments.out);
    return std::ranges::any_of(found.discoveries, &Discovery::isFault) ? Status::Different : Status::Fine;
}

CommandBody defineExplore(CLI::App& command) {
    auto arguments = std::make_shared<ExploreArguments>();
    command.add_option("GAME", arguments->game, "A NAME.game.json file, whose own script is not played")
        ->required()
        ->type_name("");
    command.add_option("--out", arguments->out, "The folder to write the tests in")->required()->type_name("DIR");
    command
        .add_option("--runs", arguments->exploring.mostRuns, "Stop after starting the game this often (default: 2000)")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000).description(""));
    addSceneOptions(command, arguments->options);
    command.add_flag("--json", arguments->json, "Print what was found as JSON");
    return [arguments] { return exploreGame(*arguments); };
}

const Command kExplore("explore", "Play a game with no script, and write tests for its screens and crashes",
                       defineExplore);

}  // namespace
}  // namespace dailies::cli
