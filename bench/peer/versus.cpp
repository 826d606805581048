// Times dailies beside llvmpipe on the same draw lists, and prints the ratios.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "dailies/app/playback.h"
#include "dailies/base/context.h"
#include "dailies/raster/antialiasing.h"
#include "peer/mesa.h"
#include "workloads.h"

namespace dailies::bench {
namespace {

struct Options {
    std::vector<std::string> subjects;
    app::SceneOptions scene;
    int frame = 1, runs = 5;
    uint32_t seed = 1;
    double atLeast = 0;
};

/// Two renderers that round differently still agree on all but this share of a picture.
constexpr double kMostApart = 0.01;

template <class Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

raster::DrawList listOf(const std::string& subject, const Options& options) {
    const auto found = std::ranges::find(workloads(), subject, &Workload::name);
    if (found != workloads().end()) return found->make(options.seed);
    const Context context;
    const auto playback = app::Playback::open(subject, options.scene);
    playback->advanceTo(options.frame);
    raster::DrawList list = *playback->lastFrame()->screen;
    if (playback->samples() > 1) list.samples = raster::samplePattern(playback->samples());
    return list;
}

/// Prints one row, and returns whether the pictures agree and the ratio is high enough.
bool compare(const std::string& subject, const Options& options) {
    const raster::DrawList list = listOf(subject, options);
    MesaReplay replay(list);
    raster::Rasterizer rasterizer;
    raster::Bitmap picture;
    // They take turns, so that a busy machine slows both. Each draws once more first, to fill the caches.
    const auto timeWarm = [](const auto& draw) {
        draw();
        return millisecondsOf(draw);
    };
    std::vector<double> theirs, ours;
    for (int run = 0; run < options.runs; ++run) {
        theirs.push_back(timeWarm([&] { replay.draw(); }));
        ours.push_back(timeWarm([&] { rasterizer.draw(list, picture); }));
    }
    const double ratio = median(theirs) / median(ours), apart = shareApart(picture, replay.read());
    fmt::print("{:24} {:12.3f} {:11.3f} {:6.1f} {:11.2f}%\n", std::filesystem::path(subject).filename().string(),
               median(theirs), median(ours), ratio, 100 * apart);
    std::fflush(stdout);
    return ratio >= options.atLeast && apart <= kMostApart;
}

int run(Options options) {
    if (options.subjects.empty())
        for (const Workload& workload : workloads()) options.subjects.emplace_back(workload.name);
    const MesaContext mesa;
    fmt::print("{}\ndailies: {}, {} threads\n\n", mesa.description(), raster::instructionSet(), raster::threadCount());
    fmt::print("{:24} {:>12} {:>11} {:>6} {:>12}\n", "", "llvmpipe ms", "dailies ms", "ratio", "pixels apart");
    bool met = true;
    for (const std::string& subject : options.subjects) met &= compare(subject, options);
    return met ? 0 : 1;
}

}  // namespace
}  // namespace dailies::bench

int main(int argc, char** argv) {
    dailies::bench::Options options;
    CLI::App parser(
        "Draws the same lists with dailies and with llvmpipe. Exits 1 if a picture differs or a ratio is too low.");
    parser.add_option("subjects", options.subjects, "Names of workloads, or scene files; all workloads if none");
    parser.add_option("--assets", options.scene.assets, "A further folder or resources.cfg for scene files")
        ->allow_extra_args(false);
    parser
        .add_option_function<std::pair<int, int>>(
            "--size",
            [&](const auto& size) {
                options.scene.size = {size.first, size.second};
            },
            "WxH for scene files")
        ->delimiter('x');
    parser.add_option("--samples", options.scene.samples, "In place of a scene file's own number");
    parser.add_option("--frame", options.frame, "The frame of a scene file")->check(CLI::PositiveNumber);
    parser.add_option("--seed", options.seed, "For the workloads");
    parser.add_option("--runs", options.runs, "How many timings each median is taken from")->check(CLI::PositiveNumber);
    parser.add_option("--at-least", options.atLeast, "The lowest ratio that passes");
    try {
        parser.parse(argc, argv);
        return dailies::bench::run(options);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
