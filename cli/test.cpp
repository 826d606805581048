// dailies test
#include <fmt/core.h>
#include <unistd.h>

#include <optional>

#include "command.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/suite/run.h"
#include "dailies/golden/suite/scene_names.h"
#include "print_run.h"
#include "progress.h"
#include "scene_arguments.h"

namespace dailies::cli {
namespace {

constexpr const char* kTestFooter =
    R"(Folders are searched for {}.
The goldens of DIR/NAME.scene.json are DIR/goldens/NAME.png and NAME.trace.
A scene's options, frames, tolerances and masks go under its "test" key, or in NAME.test.json beside it.)";

struct TestArguments {
    golden::RunOptions options;
    std::string shard = "1/1";
    bool update = false, list = false, json = false;
};

Status printScenes(const std::vector<std::string>& scenes, bool json) {
    // A program that reads the list needs each name as it is, whereas a terminal would act on control characters.
    const bool onTerminal = ::isatty(STDOUT_FILENO) != 0;
    if (json)
        printJson({{"scenes", scenes}});
    else
        for (const std::string& scene : scenes) fmt::print("{}\n", onTerminal ? printable(scene) : scene);
    return Status::Fine;
}

Status runTest(const TestArguments& arguments) {
    golden::RunOptions options = arguments.options;
    options.shard = golden::Shard::parse(arguments.shard);
    options.onMismatch = arguments.update ? golden::OnMismatch::Update : golden::OnMismatch::Report;
    if (arguments.list) return printScenes(golden::listScenes(options), arguments.json);

    std::optional<Progress> progress;
    options.progress = [&](size_t done, size_t total) {
        if (!progress) progress.emplace(total, "scenes");
        progress->update(done);
    };
    golden::Run run = golden::runTests(options);
    progress.reset();
    if (options.onlyFailed && run.results.empty()) tell("among these scenes, nothing failed last time");
    return printRun(std::move(run), golden::ResultsFolder(options.out), arguments.json);
}

CommandBody defineTest(CLI::App& command) {
    auto arguments = std::make_shared<TestArguments>();
    golden::RunOptions& options = arguments->options;
    command.footer(fmt::format(kTestFooter, golden::scenePatterns()));
    command.add_option("PATH", options.paths, "Scenes, and folders of them")->required();
    command.add_flag("-u,--update", arguments->update, "Make each frame that differs the golden");
    command.add_flag("--prune", options.prune, "Remove the goldens that no scene has any more");
    command.add_option("-o,--out", options.out, "Where the reports go (default: dailies-results)")->option_text("DIR");
    command.add_flag("--append", options.append, "Keep all results of other scenes that are there, not just failures");
    command.add_option("--root", options.root, "The folder that test names start from")->option_text("DIR");
    command.add_option("--filter", options.filters, "Only scenes whose path holds this; * and ? are wildcards")
        ->allow_extra_args(false)
        ->option_text("TEXT");
    command.add_flag("--failed", options.onlyFailed, "Only scenes that failed last time");
    command.add_option("--shard", arguments->shard, "Only the Ith of N parts; 'dailies merge' joins them")
        ->option_text("I/N");
    command.add_flag("--list", arguments->list, "Print the scenes that would run, and run none")
        ->excludes("--update", "--prune");
    command.add_option("-j,--jobs", options.jobs, "Scenes at a time (default: one to a processor)")
        ->check(CLI::Range(1, 256))
        ->option_text("N");
    command.add_flag("--audit", options.overrides.expectations.audit, "Also fail on order hazards");
    addFrameOptions(command, "Check this frame in place of each scene's own",
                    [&options](int frame) { options.overrides.frames = {frame}; });
    addSceneOptions(command, options.overrides.scene);
    command.add_flag("--json", arguments->json, "Print the results as JSON");
    return [=] { return runTest(*arguments); };
}

const Command kTest("test", "Check scenes against their goldens", defineTest);

}  // namespace
}  // namespace dailies::cli
