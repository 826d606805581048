// dailies run
#include <fmt/core.h>

#include <set>

#include "command.h"
#include "dailies/base/internal/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/internal/json.h"
#include "dailies/golden/game/game_process.h"

namespace dailies::cli {
namespace {

struct RunArguments {
    golden::GameSetup setup;
    app::SceneOptions options;
    std::filesystem::path output;
    std::vector<int> frames;
    bool json = false;
};

/// What a run has come to. Nothing is written until it is over, since bad input may turn up late.
struct RunOutcome {
    struct Picture {
        int frame;
        std::string png;
    };

    std::vector<Picture> pictures;
    std::string failure;  ///< Empty if all went well.
};

RunOutcome playGame(const golden::GameSetup& setup, const std::set<int>& frames) {
    RunOutcome outcome;
    try {
        golden::GameProcess game(setup, true);
        for (const int frame : frames) outcome.pictures.push_back({frame, formats::encodePng(game.pictureAt(frame))});
        tell(game.takeNotices());
        outcome.failure = game.assetFailures();
    } catch (const golden::GameFailure& failure) {
        outcome.failure = failure.what();
    }
    return outcome;
}

std::filesystem::path withFrameNumber(std::filesystem::path path, int frame) {
    return path.replace_filename(fmt::format("{}@{}{}", path.stem().native(), frame, path.extension().native()));
}

Status runGame(RunArguments& arguments) {
    requirePngName(arguments.output);
    arguments.setup.name = arguments.setup.command.front();
    arguments.setup.apply(arguments.options);
    if (arguments.frames.empty()) arguments.frames = {1};
    const std::set<int> frames(arguments.frames.begin(), arguments.frames.end());
    const RunOutcome outcome = playGame(arguments.setup, frames);

    nlohmann::ordered_json report{{"pictures", nlohmann::ordered_json::array()}, {"failure", nullptr}};
    for (const auto& [frame, png] : outcome.pictures) {
        const auto path = frames.size() == 1 ? arguments.output : withFrameNumber(arguments.output, frame);
        writeFile(path, png);
        report["pictures"].push_back({{"frame", frame}, {"file", path.native()}});
    }
    if (!outcome.failure.empty()) {
        tell(outcome.failure);
        report["failure"] = outcome.failure;
    }
    if (arguments.json) printJson(report);
    return outcome.failure.empty() ? Status::Fine : Status::Different;
}

Run defineRun(CLI::App& command) {
    auto arguments = std::make_shared<RunArguments>();
    golden::GameSetup& setup = arguments->setup;
    command.add_option("GAME", setup.command, "After --, a program linked against dailies::game, and its arguments")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", arguments->output, "The PNG file to write; for several frames, NAME@N.png")
        ->required()
        ->type_name("OUT.png");
    command.add_option("--frame", arguments->frames, "Turns of the main loop to capture, at 60 a second (default: 1)")
        ->type_name("N[,N...]")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, limits::kFrames).description(""));
    command.add_option("--input", setup.input, "A JSON list of taps, drags and keys")->type_name("FILE");
    addSceneOptions(command, arguments->options);
    command.get_option("--assets")->description("The game's Resources folder; repeat to search further ones");
    command.add_option("--seed", setup.seed, "Seeds every random source (default: 1)")->type_name("N");
    command.add_option("--known-missing", setup.knownMissing, "An asset that the game may ask for in vain; may repeat")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--time-limit", setup.timeLimit, "Real time after which a frame counts as hung (default: 20)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.01, 1e6).description(""));
    command.add_flag("--json", arguments->json, "Print the outcome as JSON");
    return [arguments] { return runGame(*arguments); };
}

const Command kRun("run", "Play a game with scripted input, and capture frames", defineRun);

}  // namespace
}  // namespace dailies::cli
