#include "scene_arguments.h"

#include <fmt/core.h>

#include <cmath>

#include "command.h"
#include "dailies/app/playback.h"
#include "dailies/app/shared/option_table.h"
#include "dailies/base/limits.h"

namespace dailies::cli {
namespace {

int frameAt(double seconds) {
    constexpr double kLatest = (limits::kFrames - 1.0) / app::kFramesPerSecond;
    if (!(seconds >= 0 && seconds <= kLatest))
        throw CLI::ValidationError("--time", fmt::format("{} is not from 0 to {:.0f} seconds", seconds, kLatest));
    return 1 + static_cast<int>(std::lround(seconds * app::kFramesPerSecond));
}

void addSceneOption(CLI::App& command, const app::SceneOption& option, app::SceneOptions& options) {
    const auto take = [&](const std::string& text) {
        try {
            option.parse(text, options);
        } catch (const InputError& error) {
            throw CLI::ValidationError(option.flag(), error.cause());
        }
    };
    const std::string help = std::string(option.help) + (option.repeats ? "; may repeat" : "");
    CLI::Option* added =
        option.valueName.empty()
            ? command.add_flag(option.flag())->description(help)
            : command.add_option(option.flag())->description(help)->type_name(std::string(option.valueName));
    if (option.repeats) added->take_all();
    if (!option.implied.empty()) allowWithoutValue(*added, std::string(option.valueName), std::string(option.implied));
    added->each(take)->group("Scene options");
}

}  // namespace

void addSceneOptions(CLI::App& command, app::SceneOptions& options) {
    for (const app::SceneOption& option : app::sceneOptionTable()) addSceneOption(command, option, options);
}

void addFrameOptions(CLI::App& command, const std::string& help, const std::function<void(int)>& choose) {
    CLI::Option* frame = command.add_option_function<int>("--frame", choose, help)
                             ->type_name("N")
                             ->check(CLI::Range(1, limits::kFrames).description(""));
    command
        .add_option_function<double>(
            "--time", [choose](double seconds) { choose(frameAt(seconds)); }, "The same in seconds; frame 1 is at 0")
        ->type_name("SECONDS")
        ->excludes(frame);
}

void SceneArguments::addTo(CLI::App& command) {
    command.add_option("SCENE", path, "A .scene.json, .game.json, .tmx, particle .plist, OGRE .scene or model file")
        ->required()
        ->type_name("");
    addFrameOptions(command, "Turn of the main loop to look at, at 60 a second (default: 1)",
                    [this](int chosen) { frame = chosen; });
    addSceneOptions(command, options);
}

golden::TestSettings SceneArguments::settings() const {
    golden::TestSettings settings = golden::readSettings(path);
    settings.scene = settings.scene.overlaidWith(options);
    return settings;
}

void tellAbout(golden::FrameSource& source) {
    tell(source.takeNotices());
    if (const std::string advice = source.advice(); !advice.empty()) tell(advice);
}

}  // namespace dailies::cli
