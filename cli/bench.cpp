// dailies bench
#include <fmt/core.h>

#include "command.h"
#include "dailies/base/shared/files.h"
#include "dailies/golden/measure/shared/benchmark.h"
#include "dailies/golden/output/shared/overwriting.h"
#include "scene_arguments.h"

namespace dailies::cli {
namespace {

struct BenchArguments {
    SceneArguments scene;
    int runs = 30;
    bool json = false, countsOnly = false;
    double slowerPercent = 50;
    std::string baseline, chromeTrace;
};

constexpr golden::OutputKind kChromeTraceOutput{
    "a Chrome trace", [](std::string_view head) { return head.find(R"("traceEvents")") != std::string_view::npos; }};

Status bench(const BenchArguments& arguments) {
    const ReadLog read;
    std::optional<golden::Baseline> baseline;
    if (!arguments.baseline.empty()) baseline.emplace(arguments.baseline);
    const SceneArguments& scene = arguments.scene;
    const auto benchmark = golden::Benchmark::run(scene.path, scene.settings().scene, scene.frame, arguments.runs);
    tell(benchmark.notices);

    std::vector<golden::Regression> regressions;
    const auto slowerBy = arguments.countsOnly ? std::nullopt : std::optional(arguments.slowerPercent / 100);
    if (baseline) regressions = baseline->regressionsIn(benchmark, slowerBy);
    if (!arguments.chromeTrace.empty()) {
        requireReplaceable(arguments.chromeTrace, kChromeTraceOutput, read);
        writeFile(arguments.chromeTrace, golden::chromeTrace(benchmark));
    }
    fmt::print("{}", (arguments.json ? golden::benchmarkJson : golden::benchmarkText)(benchmark, regressions));
    return regressions.empty() ? Status::Fine : Status::Different;
}

CommandBody defineBench(CLI::App& command) {
    const auto arguments = std::make_shared<BenchArguments>();
    arguments->scene.addTo(command);
    command.add_option("--runs", arguments->runs, "Frames to time, each drawn in full (default: 30)")
        ->type_name("N")
        ->check(CLI::Range(1, 100'000).description(""));
    command.add_flag("--json", arguments->json, "Print JSON, which can be kept as a baseline");
    CLI::Option* baseline = command
                                .add_option("--baseline", arguments->baseline,
                                            "Exit with 1 if a count or the time is worse than in this earlier --json")
                                ->type_name("FILE");
    command
        .add_option("--slower-by", arguments->slowerPercent,
                    "How much slower than the baseline is too slow (default: 50)")
        ->type_name("PERCENT")
        ->check(CLI::NonNegativeNumber.description(""))
        ->needs(baseline);
    command.add_flag("--counts-only", arguments->countsOnly, "Compare no times, for a noisy machine")->needs(baseline);
    command
        .add_option("--chrome-trace", arguments->chromeTrace,
                    "Write each frame's stages for chrome://tracing or Perfetto")
        ->type_name("FILE");
    return [=] { return bench(*arguments); };
}

const Command kBench("bench", "Time a scene stage by stage, and count what it draws", defineBench);

}  // namespace
}  // namespace dailies::cli
