// What `dailies test` adds to the bare cost of drawing small scenes.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "dailies/app/playback.h"
#include "dailies/base/context.h"
#include "dailies/golden/suite/run.h"
#include "support/temp_folder.h"

namespace dailies::bench {
namespace {

/// A thousand 480x320 scenes of twenty nodes, with their goldens.
struct RecordedSuite {
    static constexpr int kScenes = 1000;

    RecordedSuite() {
        for (int scene = 0; scene < kScenes; ++scene) {
            std::string children;
            for (int i = 0; i < 20; ++i)
                children += fmt::format(
                    R"({}{{"type": "LayerColor", "color": "#{:06x}", "opacity": 200, "contentSize": [90, 60], "position": [{}, {}], "rotation": {}}})",
                    i == 0 ? "" : ",", (scene + i) * 9973 % 0x1000000, (scene + i * 67) % 400, i * 13, i % 3 * 20);
            folder.write(fmt::format("{}.scene.json", scene),
                         R"({"size": [480, 320], "children": [)" + children + "]}");
        }
        golden::RunOptions recording = options;
        recording.onMismatch = golden::OnMismatch::Update;
        golden::runTests(recording);
    }

    static const RecordedSuite& get() {
        static const RecordedSuite suite;
        return suite;
    }

    tests::TempFolder folder;
    golden::RunOptions options{.paths = {folder.path()}, .out = folder / "results", .jobs = 1};
};

void suiteBare(benchmark::State& state) {
    const tests::TempFolder& folder = RecordedSuite::get().folder;
    for ([[maybe_unused]] auto iteration : state) {
        for (int scene = 0; scene < RecordedSuite::kScenes; ++scene) {
            const Context context;
            const auto playback = app::Playback::open(folder / fmt::format("{}.scene.json", scene), {});
            playback->advanceTo(1);
            benchmark::DoNotOptimize(playback->picture().data());
        }
    }
}

void suiteTested(benchmark::State& state) {
    const golden::RunOptions& options = RecordedSuite::get().options;
    for ([[maybe_unused]] auto iteration : state)
        if (golden::runTests(options).exitStatus() != 0) state.SkipWithError("a scene failed");
}

BENCHMARK(suiteBare)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
BENCHMARK(suiteTested)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();

}  // namespace
}  // namespace dailies::bench
