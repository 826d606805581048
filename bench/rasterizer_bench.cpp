// The rasterizer alone, on each workload.
#include <benchmark/benchmark.h>

#include <string>

#include "dailies/raster/rasterizer.h"
#include "workloads.h"

namespace dailies::bench {
namespace {

void drawWorkload(benchmark::State& state, const Workload& workload) {
    const raster::DrawList list = workload.make(1);
    raster::Rasterizer rasterizer;
    raster::Bitmap picture;
    rasterizer.draw(list, picture);  // Makes the textures and the working memory.
    double setupMs = 0;
    while (state.KeepRunning()) setupMs += rasterizer.draw(list, picture).setupMs;
    state.counters["setup_ms"] = benchmark::Counter(setupMs, benchmark::Counter::kAvgIterations);
    state.SetLabel(std::string(raster::instructionSet()) + " x" + std::to_string(raster::threadCount()));
}

[[maybe_unused]] const bool kRegistered = [] {
    for (const Workload& workload : workloads()) {
        const std::string name = "draw/" + std::string(workload.name);
        benchmark::RegisterBenchmark(name.c_str(), drawWorkload, workload)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    }
    return true;
}();

}  // namespace
}  // namespace dailies::bench
