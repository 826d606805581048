// dailies run
#include <fmt/core.h>

#include <set>

#include "command.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/output/shared/overwriting.h"
#include "scene_arguments.h"

namespace dailies::cli {
namespace {

struct RunArguments {
    std::shared_ptr<std::vector<std::string>> command;
    app::SceneOptions options;
    std::filesystem::path output;
    std::vector<int> frames;
    bool json = false;
};

/// What a run has come to. Nothing is written until it is over, since bad input may turn up late.
struct RunOutcome {
    struct Picture {
        int frame;
        std::filesystem::path file;
        std::string png;
    };

    std::vector<Picture> pictures;
    std::string failure;  ///< Empty if all went well.
};

std::filesystem::path withSuffix(std::filesystem::path path, std::string_view suffix) {
    return path.replace_filename(fmt::format("{}@{}{}", path.stem().native(), suffix, path.extension().native()));
}

RunOutcome playGame(const RunArguments& arguments) {
    std::set<int> frames(arguments.frames.begin(), arguments.frames.end());
    if (frames.empty() && !app::InputScript::read(arguments.options.input).isOrdered()) frames = {1};
    RunOutcome outcome;
    std::unique_ptr<golden::FrameSource> source;
    const auto capture = [&](int frame, const std::string& suffix) {
        outcome.pictures.push_back({frame, suffix.empty() ? arguments.output : withSuffix(arguments.output, suffix),
                                    formats::encodePng(source->pictureAt(frame))});
    };
    try {
        source = golden::FrameSource::openProgram(*arguments.command, arguments.options);
        for (const int frame : frames) capture(frame, frames.size() == 1 ? "" : std::to_string(frame));
        for (bool isOver = !frames.empty(); !isOver;) {
            const app::ScriptStop stop = source->playScript();
            capture(stop.frame, stop.check);
            isOver = stop.check.empty();
        }
        tellAbout(*source);
        outcome.failure = source->assetFailures();
    } catch (const app::ScriptFailure& failure) {
        capture(failure.frame(), "");
        outcome.failure = fmt::format("{}\n    {} shows that frame", failure.what(), arguments.output.native());
    } catch (const golden::GameFailure& failure) {
        outcome.failure = failure.what();
    }
    return outcome;
}

Status runGame(const RunArguments& arguments) {
    requirePngName(arguments.output);
    const ReadLog read;
    const RunOutcome outcome = playGame(arguments);
    for (const auto& picture : outcome.pictures) requireReplaceable(picture.file, golden::kPngOutput, read);

    nlohmann::ordered_json report{{"pictures", nlohmann::ordered_json::array()}, {"failure", nullptr}};
    for (const auto& [frame, file, png] : outcome.pictures) {
        writeFile(file, png);
        report["pictures"].push_back({{"frame", frame}, {"file", file.native()}});
    }
    if (!outcome.failure.empty()) {
        tell(outcome.failure);
        report["failure"] = outcome.failure;
    }
    if (arguments.json) printJson(report);
    return outcome.failure.empty() ? Status::Fine : Status::Different;
}

CommandBody defineRun(CLI::App& command) {
    auto arguments = std::make_shared<RunArguments>();
    arguments->command = addProgram(command, "After --, a game or an OGRE or OpenGL ES program, and its arguments");
    command
        .add_option("-o,--output", arguments->output,
                    "The PNG file to write; NAME@N.png for each of several frames, and NAME@CHECK.png for a check")
        ->required()
        ->type_name("OUT.png");
    command
        .add_option("--frame", arguments->frames,
                    "Turns of the main loop to capture, at 60 a second (default: 1, or where an ordered script ends)")
        ->type_name("N[,N...]")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, limits::kFrames).description(""));
    addSceneOptions(command, arguments->options);
    command.add_flag("--json", arguments->json, "Print the outcome as JSON");
    return [arguments] { return runGame(*arguments); };
}

const Command kRun("run", "Capture frames of a game, an OGRE program or an OpenGL ES program", defineRun,
                   Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
