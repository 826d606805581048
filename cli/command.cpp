#include "command.h"

#include <fmt/core.h>

#include <cmath>

#include "dailies/app/color_text.h"
#include "dailies/base/internal/text.h"
#include "dailies/base/limits.h"
#include "dailies/formats/internal/json.h"

namespace dailies::cli {
namespace {

app::PixelSize parseSize(const std::string& text) {
    const std::vector<std::string_view> sides = words(text, "xX");
    const auto side = [&](size_t i) { return sides.size() == 2 ? parseNumber<int>(sides[i]).value_or(0) : 0; };
    if (std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > limits::kImageSide)
        throw CLI::ValidationError(
            "--size", fmt::format("{} is not WIDTHxHEIGHT with sides from 1 to {}", quote(text), limits::kImageSide));
    return {side(0), side(1)};
}

raster::Rgba8 parseBackground(const std::string& text) {
    if (const std::optional<raster::Rgba8> color = app::parseColor(text)) return *color;
    throw CLI::ValidationError("--background", fmt::format("{} is not {}", quote(text), app::kColorForms));
}

int frameAt(double seconds) {
    constexpr double kLatest = (limits::kFrames - 1.0) / app::kFramesPerSecond;
    if (!(seconds >= 0 && seconds <= kLatest))
        throw CLI::ValidationError("--time", fmt::format("{} is not from 0 to {:.0f} seconds", seconds, kLatest));
    return 1 + static_cast<int>(std::lround(seconds * app::kFramesPerSecond));
}

}  // namespace

Command::Command(const char* name, const char* summary, Run (*define)(CLI::App&))
    : name(name), summary(summary), define(define) {
    all().push_back(this);
}

std::vector<const Command*>& Command::all() {
    static std::vector<const Command*> commands;
    return commands;
}

void addSceneOptions(CLI::App& command, app::SceneOptions& options) {
    command
        .add_option_function<std::string>(
            "--size", [&](const std::string& text) { options.size = parseSize(text); },
            "Size of the picture in pixels (default: the scene's own)")
        ->type_name("WxH");
    command.add_option("--assets", options.assets, "A further folder to search, or an OGRE resources.cfg; may repeat")
        ->type_name("PATH")
        ->allow_extra_args(false);
}

void SceneArguments::addTo(CLI::App& command) {
    using Transparency = app::SceneOptions::Transparency;
    command.add_option("SCENE", path, "A .scene.json, .game.json, .tmx, particle .plist, OGRE .scene or model file")
        ->required()
        ->type_name("");
    addSceneOptions(command, options);
    CLI::Option* frameOption =
        command.add_option("--frame", frame, "Turn of the main loop to look at, at 60 a second (default: 1)")
            ->type_name("N")
            ->check(CLI::Range(1, limits::kFrames).description(""));
    command
        .add_option_function<double>(
            "--time", [this](double seconds) { frame = frameAt(seconds); }, "The same in seconds; frame 1 is at 0")
        ->type_name("SECONDS")
        ->excludes(frameOption);
    command
        .add_option_function<std::string>(
            "--background", [this](const std::string& text) { options.background = parseBackground(text); },
            "A colour such as '#1e3c78', or 'transparent' for a PNG with alpha")
        ->type_name("COLOR");
    command.add_option("--camera", options.camera, "Draw with this camera alone")->type_name("NAME");
    command
        .add_option_function<std::string>(
            "--transparency",
            [this](const std::string& policy) {
                options.transparency = policy == "sorted" ? Transparency::Sorted : Transparency::Grouped;
            },
            "Sort a world's glass within each queue group as OGRE does, or all together")
        ->type_name("grouped|sorted")
        ->check(CLI::IsMember({"grouped", "sorted"}).description(""));
    command.add_flag("--radians", options.radians, "Read a .scene file's angles as radians, as OGRE 13 and later do");
}

void requirePngName(const std::filesystem::path& output) {
    const std::string ending = lowerCase(output.extension().native());
    if (ending != ".png" && ending != ".apng" && !ending.empty())
        throw InputError({output}, "dailies writes PNG files, so the name must end in .png or .apng");
}

void printJson(const nlohmann::ordered_json& report) {
    nlohmann::ordered_json json{{"version", 1}};
    json.update(report);
    fmt::print("{}", formats::dumpJson(json));
}

void tell(const std::string& text) {
    std::string safe;
    for (const std::string_view line : lines(text)) safe += printable(line) + '\n';
    fmt::print(stderr, "dailies: {}", safe);
}

void tell(const std::vector<Problem>& notices) {
    for (const Problem& notice : notices) tell(notice.toString());
}

}  // namespace dailies::cli
