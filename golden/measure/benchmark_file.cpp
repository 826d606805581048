// A benchmark as text, as JSON and as a Chrome trace, and that JSON read back as a baseline.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>

#include "dailies/app/shared/field.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/measure/shared/benchmark.h"

namespace dailies::golden {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int kBenchmarkVersion = 1;
constexpr size_t kCostliestShown = 5;
/// A smaller difference is noise, whatever share of the frame it is.
constexpr double kNoiseMs = 1;

struct Count {
    const char* name;
    int64_t FrameCost::*value;
    bool isCost = true;
};
constexpr std::array kCounts{
    Count{"nodes", &FrameCost::nodes},         Count{"culled", &FrameCost::culled, false},
    Count{"draws", &FrameCost::draws},         Count{"batches", &FrameCost::batches},
    Count{"triangles", &FrameCost::triangles}, Count{"fragments", &FrameCost::fragments},
};

double rounded(double value) { return std::round(value * 1e4) / 1e4; }

std::span<const NodeCost> costliest(const FrameCost& cost) {
    return std::span(cost.nodeCosts).first(std::min(cost.nodeCosts.size(), kCostliestShown));
}

}  // namespace

Baseline::Baseline(const std::string& path) : _path(path) {
    const app::Field root = app::Field::read(path);
    if (!root.isObject() || !root.find("counts")) root.fail("this is not what 'dailies bench --json' prints");
    root.at("version").integer(1, kBenchmarkVersion);
    const std::vector<float> size = root.at("size").numbers(2, 2);
    _size = {static_cast<int>(std::clamp<float>(size[0], 0, limits::kImageSide)),
             static_cast<int>(std::clamp<float>(size[1], 0, limits::kImageSide))};
    _frame = static_cast<int>(root.at("frame").integer(1, limits::kFrames));
    _frameMs = root.at("frameMs").number();
    for (const Count& count : kCounts)
        _cost.*count.value = root.at("counts").at(count.name).integer(0, int64_t{1} << 53);
}

std::vector<Regression> Baseline::regressionsIn(const Benchmark& benchmark, std::optional<double> slowerBy) const {
    if (_size.width != benchmark.size.width || _size.height != benchmark.size.height || _frame != benchmark.frame)
        throw InputError({_path}, fmt::format("this is of frame {} at {}x{}, and the run is of frame {} at {}x{}",
                                              _frame, _size.width, _size.height, benchmark.frame, benchmark.size.width,
                                              benchmark.size.height));
    std::vector<Regression> regressions;
    for (const Count& count : kCounts) {
        const int64_t before = _cost.*count.value, now = benchmark.cost.*count.value;
        if (count.isCost && now > before)
            regressions.push_back({count.name, static_cast<double>(before), static_cast<double>(now)});
    }
    const Timing timing = benchmark.frameTiming();
    if (slowerBy && timing.fastest > _frameMs + std::max(_frameMs * *slowerBy, kNoiseMs))
        regressions.push_back({"frameMs", rounded(_frameMs), rounded(timing.median)});
    return regressions;
}

std::string benchmarkText(const Benchmark& benchmark, const std::vector<Regression>& regressions) {
    std::string text =
        fmt::format("{}: {}x{}, {}, {}, {}\n\n{:<10}{:>12}{:>12}\n", printable(benchmark.scene), benchmark.size.width,
                    benchmark.size.height, counted(benchmark.runs.size(), "run"), raster::instructionSet(),
                    counted(raster::threadCount(), "thread"), "stage", "median ms", "spread ms");
    const auto addRow = [&](std::string_view name, const Timing& timing) {
        text += fmt::format("{:<10}{:>12.3f}{:>12.3f}\n", name, timing.median, timing.spread);
    };
    for (size_t i = 0; i < kFrameStageNames.size(); ++i) {
        const auto stage = static_cast<FrameStage>(i);
        if (stage == FrameStage::Encode) addRow("= frame", benchmark.frameTiming());
        addRow(kFrameStageNames[i], benchmark.timingOf(stage));
    }

    text += fmt::format("\ncounts of frame {}\n", benchmark.frame);
    for (const Count& count : kCounts) text += fmt::format("{:<10}{:>12}\n", count.name, benchmark.cost.*count.value);
    text += fmt::format("{:<10}{:>12.2f}\n", "overdraw", benchmark.cost.overdraw);

    if (!benchmark.cost.nodeCosts.empty())
        text += fmt::format("\n{:>10}{:>12}  costliest nodes\n", "fragments", "triangles");
    for (const NodeCost& node : costliest(benchmark.cost))
        text += fmt::format("{:>10}{:>12}  {}\n", node.fragments, node.triangles, node.path);

    if (!regressions.empty()) text += '\n';
    for (const Regression& regression : regressions)
        text += fmt::format("regression: {} {} -> {}\n", regression.measure, regression.before, regression.now);
    return text;
}

std::string benchmarkJson(const Benchmark& benchmark, const std::vector<Regression>& regressions) {
    OrderedJson json{{"version", kBenchmarkVersion},
                     {"scene", benchmark.scene},
                     {"size", {benchmark.size.width, benchmark.size.height}},
                     {"frame", benchmark.frame},
                     {"runs", benchmark.runs.size()},
                     {"simd", raster::instructionSet()},
                     {"threads", raster::threadCount()},
                     {"frameMs", rounded(benchmark.frameTiming().median)},
                     {"frameSpreadMs", rounded(benchmark.frameTiming().spread)}};
    for (size_t i = 0; i < kFrameStageNames.size(); ++i) {
        const Timing timing = benchmark.timingOf(static_cast<FrameStage>(i));
        json["stages"][std::string(kFrameStageNames[i])] = {{"medianMs", rounded(timing.median)},
                                                            {"spreadMs", rounded(timing.spread)}};
    }
    for (const Count& count : kCounts) json["counts"][count.name] = benchmark.cost.*count.value;
    json["counts"]["overdraw"] = rounded(benchmark.cost.overdraw);
    json["costliest"] = OrderedJson::array();
    json["regressions"] = OrderedJson::array();
    for (const NodeCost& node : costliest(benchmark.cost))
        json["costliest"].push_back(
            {{"node", node.path}, {"fragments", node.fragments}, {"triangles", node.triangles}});
    for (const Regression& regression : regressions)
        json["regressions"].push_back(
            {{"measure", regression.measure}, {"before", regression.before}, {"now", regression.now}});
    return formats::dumpJson(json);
}

std::string chromeTrace(const Benchmark& benchmark) {
    auto events = OrderedJson::array();
    const auto addSpan = [&](std::string_view name, double startMs, double endMs) {
        events.push_back({{"name", name},
                          {"ph", "X"},
                          {"pid", 1},
                          {"tid", 1},
                          {"ts", startMs * 1e3},
                          {"dur", (endMs - startMs) * 1e3}});
    };
    double now = 0;
    for (const FrameTimes& times : benchmark.runs) {
        const double frameStart = now;
        for (size_t i = 0; i < kFrameStageNames.size(); ++i) {
            addSpan(kFrameStageNames[i], now, now + times.milliseconds[i]);
            now += times.milliseconds[i];
        }
        addSpan("frame", frameStart, now);
    }
    return formats::dumpJson(OrderedJson{{"traceEvents", std::move(events)}, {"displayTimeUnit", "ms"}});
}

}  // namespace dailies::golden
