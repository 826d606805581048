// dailies render
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "command.h"
#include "dailies/app/shared/file_kinds.h"
#include "dailies/app/shared/option_table.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "large_pages.h"
#include "render_run.h"
#include "scene_arguments.h"

namespace dailies::cli {
namespace {

constexpr const char* kRenderFooter = R"(Examples:
  dailies render level.tmx -o level.png
  dailies render menu.scene.json --time 0.5 --background transparent -o menu.png
  dailies render menu.scene.json --frames 1-120 --step 2 --animated -o menu.png
  dailies render menu.scene.json --node buttons/play --crop -o play.png
  dailies render bracket.stl --up z --turntable -o bracket.apng
  dailies render models -o thumbnails --sheet all.png)";

struct RenderArguments {
    RenderRequest request;
    std::optional<int> lastFrame;  // Of a range.
    bool json = false;
};

void checkOutputs(const RenderRequest& request) {
    const std::string& output = request.output.native();
    if (output.empty() && request.sheet.empty()) throw InputError({}, "-o is required (see 'dailies render --help')");
    if (request.animated && output.empty()) throw InputError({}, "--animated needs -o");
    requirePngName(request.sheet);
    if (!request.isBatch()) return requirePngName(output);

    std::error_code unknown;
    if (std::filesystem::is_directory(output, unknown)) return;
    if (endsWithIgnoringCase(output, ".png") || endsWithIgnoringCase(output, ".apng") ||
        std::filesystem::exists(output, unknown))
        throw InputError({output}, "for several scenes, -o names a folder; --sheet puts them all on one picture");
}

void printRendered(const std::vector<RenderedScene>& results) {
    auto scenes = nlohmann::ordered_json::array();
    for (const auto& [scene, files, failure] : results) {
        scenes.push_back({{"scene", scene}, {"files", nlohmann::ordered_json::array()}, {"failure", nullptr}});
        for (const std::filesystem::path& file : files) scenes.back()["files"].push_back(file.native());
        if (!failure.empty()) scenes.back()["failure"] = failure;
    }
    printJson({{"scenes", std::move(scenes)}});
}

/// Models and large DotScenes take many times their file's size in memory, and touch it once.
void prepareHeapFor(const std::string& scene) {
    constexpr size_t kPerByteOfFile = 12, kLargeDotScene = 1 << 20;
    std::error_code error;
    const size_t size = std::filesystem::file_size(scene, error);
    if (error) return;  // It is reported when the file is opened.
    if (app::isBareModel(scene) || (endsWithIgnoringCase(scene, ".scene") && size >= kLargeDotScene))
        useLargePages(kPerByteOfFile * size);
}

Status render(const RenderArguments& arguments) {
    RenderRequest request = arguments.request;
    if (arguments.lastFrame) {
        request.shots.kind = Shots::Kind::Range;
        request.shots.count = (*arguments.lastFrame - request.shots.first) / request.shots.step + 1;
    }
    if (request.animated && request.shots.kind == Shots::Kind::Still)
        throw InputError({}, "--animated needs --frames or --turntable");
    request.animated |= !request.isBatch() && endsWithIgnoringCase(request.output.native(), ".apng");
    checkOutputs(request);
    if (!request.isBatch()) prepareHeapFor(request.paths.front());

    const std::vector<RenderedScene> results = renderScenes(request);
    const size_t failures = std::ranges::count_if(results, [](auto& result) { return !result.failure.empty(); });
    if (arguments.json)
        printRendered(results);
    else if (request.isBatch())
        fmt::print("{} rendered, {} failed\n", results.size() - failures, failures);
    return failures == 0 ? Status::Fine : Status::BadInput;
}

void parseRange(const std::string& text, RenderArguments& arguments) {
    const std::vector<std::string_view> ends = words(text, "-.:");
    const auto end = [&](size_t i) { return ends.size() == 2 ? parseNumber<int>(ends[i]).value_or(0) : 0; };
    if (end(0) < 1 || end(0) > end(1) || end(1) > limits::kFrames || text.starts_with('-'))
        throw CLI::ValidationError("--frames",
                                   fmt::format("{} is not FIRST-LAST, from 1 to {}", quote(text), limits::kFrames));
    arguments.request.shots.first = end(0);
    arguments.lastFrame = end(1);
}

golden::View parseView(const std::string& text) {
    std::string names;
    for (const auto& [name, view] : golden::kViews) {
        if (name == text) return view;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    }
    throw CLI::ValidationError("--show", fmt::format("{} is not one of {}", quote(text), names));
}

app::PixelSize parseCell(const std::string& text) {
    try {
        return app::parseSize(text);
    } catch (const InputError& error) {
        throw CLI::ValidationError("--cell", error.cause());
    }
}

void addShotOptions(CLI::App& command, RenderArguments& arguments) {
    Shots& shots = arguments.request.shots;
    addFrameOptions(command, "Turn of the main loop to look at, at 60 a second (default: 1)",
                    [&shots](int frame) { shots.first = frame; });
    CLI::Option* range = command
                             .add_option_function<std::string>(
                                 "--frames", [&arguments](const std::string& text) { parseRange(text, arguments); },
                                 "A range, written as OUT-0001.png and on, or at the #### of OUT's name")
                             ->type_name("FIRST-LAST")
                             ->excludes("--frame", "--time");
    command.add_option("--step", shots.step, "Take every Nth frame of the range")
        ->type_name("N")
        ->check(CLI::Range(1, 60'000).description(""))
        ->needs(range);
    CLI::Option* turntable = command.add_option_function<int>(
        "--turntable", [&shots](int count) { shots = Shots::turntable(count); },
        "Go once round a model or a world in N pictures, written as a range is (default: 60)");
    turntable->check(CLI::Range(1, 3600).description(""))->excludes("--frame", "--time", "--frames");
    allowWithoutValue(*turntable, "N", "60");
    command.add_flag("--animated", arguments.request.animated,
                     "Write the pictures as one animated PNG, as for a name in .apng");
}

void addSheetOptions(CLI::App& command, RenderRequest& request) {
    CLI::Option* sheet = command.add_option("--sheet", request.sheet, "Put all the pictures on one contact sheet")
                             ->type_name("SHEET.png");
    command
        .add_option_function<std::string>(
            "--cell", [&request](const std::string& text) { request.cell = parseCell(text); },
            "The room for each picture on the sheet (default: 256x192)")
        ->type_name("WxH")
        ->needs(sheet);
    command.add_option("--columns", request.columns, "Pictures in each row of the sheet")
        ->type_name("N")
        ->check(CLI::Range(1, 1000).description(""))
        ->needs(sheet);
}

CommandBody defineRender(CLI::App& command) {
    const auto arguments = std::make_shared<RenderArguments>();
    RenderRequest& request = arguments->request;
    command.add_option("SCENE", request.paths, "Scene files, maps, models and games, or folders of them")
        ->required()
        ->type_name("");
    command.add_option("-o,--output", request.output, "The PNG file to write; for several scenes, a folder")
        ->type_name("OUT.png");
    addShotOptions(command, *arguments);
    command
        .add_option_function<std::string>(
            "--show", [&request](const std::string& text) { request.debugView = parseView(text); },
            "A debug view: overdraw, depth, nodes, bounds or wireframe")
        ->type_name("VIEW");
    addSheetOptions(command, request);
    command.add_option("-j,--jobs", request.jobs, "Scenes at a time (default: one to a processor)")
        ->check(CLI::Range(1, 256))
        ->option_text("N");
    addSceneOptions(command, request.options);
    command.add_flag("--json", arguments->json, "Print the files and the failures as JSON");
    command.footer(kRenderFooter);
    return [=] { return render(*arguments); };
}

const Command kRender("render", "Draw scenes and models into PNG files", defineRender);

}  // namespace
}  // namespace dailies::cli
