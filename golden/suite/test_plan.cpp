#include "dailies/golden/suite/internal/test_plan.h"

#include <fmt/core.h>

#include "dailies/golden/source/frame_source.h"
#include "dailies/golden/suite/scene_names.h"

namespace dailies::golden {
namespace {

using Stops = std::vector<PlannedRun::Stop>;

Stops stopsAtFrames(const std::string& scene, const std::vector<int>& own, const std::vector<int>& chosen) {
    Stops stops;
    for (const int frame : own)
        if (chosen.empty() || frame < chosen.front()) stops.push_back({testName(scene, frame), frame, chosen.empty()});
    for (const int frame : chosen) stops.push_back({testName(scene, frame), frame});
    return stops;
}

/// If nothing else is checked, the frame at which the script ends is.
Stops stopsOfScript(const std::string& scene, const app::InputScript& script, bool hasFrames) {
    Stops stops;
    for (const std::string& check : script.checks()) stops.push_back({testName(scene) + '@' + check});
    const bool checksTheEnd = stops.empty() && !hasFrames;
    stops.push_back({checksTheEnd ? testName(scene) : testName(scene) + "@(end)", 0, checksTheEnd});
    return stops;
}

struct Variant {
    app::SceneOptions options;
    std::string suffix;
};

/// A size or a language on the command line takes the place of the list.
std::vector<Variant> variantsOf(const TestSettings& settings, const app::SceneOptions& overrides) {
    std::vector<Variant> variants{{settings.scene.overlaidWith(overrides)}};
    const auto multiply = [&](const auto& values, auto apply) {
        std::vector<Variant> product;
        for (const Variant& variant : variants)
            for (const auto& value : values) apply(value, product.emplace_back(variant));
        variants = std::move(product);
    };
    if (!settings.sizes.empty())
        multiply(overrides.size ? std::vector{*overrides.size} : settings.sizes, [](app::PixelSize size, Variant& to) {
            to.options.size = size;
            to.suffix += fmt::format("@{}x{}", size.width, size.height);
        });
    if (!settings.languages.empty())
        multiply(overrides.language.empty() ? settings.languages : std::vector{overrides.language},
                 [](const std::string& language, Variant& to) {
                     to.options.language = language;
                     to.suffix += '@' + language;
                 });
    return variants;
}

}  // namespace

std::vector<PlannedRun> planRuns(const std::string& scene, const std::filesystem::path& root,
                                 const TestSettings& settings, const TestSettings& overrides) {
    const std::vector<Variant> variants = variantsOf(settings, overrides.scene);
    const app::InputScript script = FrameSource::scriptOf(root / scene, variants.front().options);

    // Fixed frames have a run of their own, so that a change of timing in the script moves nothing between the two.
    std::vector<Stops> itineraries;
    if (!settings.frames.empty() || !overrides.frames.empty() || !script.isOrdered())
        itineraries.push_back(
            stopsAtFrames(scene, settings.frames.empty() ? std::vector{1} : settings.frames, overrides.frames));
    if (script.isOrdered() && overrides.frames.empty())
        itineraries.push_back(stopsOfScript(scene, script, !settings.frames.empty()));

    std::vector<PlannedRun> runs;
    for (const Variant& variant : variants) {
        for (const Stops& stops : itineraries) {
            runs.push_back({variant.options, stops});
            for (PlannedRun::Stop& stop : runs.back().stops) stop.test += variant.suffix;
        }
    }
    return runs;
}

}  // namespace dailies::golden
