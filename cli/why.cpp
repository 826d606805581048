// dailies why
#include <fmt/core.h>

#include <algorithm>

#include "command.h"
#include "dailies/app/color_text.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/inspect/pixel_history.h"
#include "dailies/golden/inspect/visibility.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/trace/names.h"
#include "inquiry.h"

namespace dailies::cli {
namespace {

using golden::PixelEvent;

/// A window does not show the frame's own alpha, whereas that of a render target matters.
enum class Place { Screen, Target };

std::string colorIn(Place place, raster::Rgba8 color) {
    if (place == Place::Screen) color.a = 255;
    return app::colorText(color);
}

bool isWritten(const PixelEvent& event) { return event.fragment.outcome == raster::Fragment::Outcome::Written; }

std::string finalColor(const std::vector<PixelEvent>& history) {
    const auto last = std::find_if(history.rbegin(), history.rend(), isWritten);
    return colorIn(Place::Screen, last == history.rend() ? raster::Rgba8{} : last->fragment.after);
}

std::string effectText(const PixelEvent& event, Place place) {
    const raster::Fragment& fragment = event.fragment;
    if (isWritten(event)) {
        const std::string change = colorIn(place, fragment.before) + " -> " + colorIn(place, fragment.after);
        return event.node.empty() ? change : change + "  from " + app::colorText(fragment.source);
    }
    if (event.marksStencil) return "marks the stencil";
    if (fragment.outcome == raster::Fragment::Outcome::Discarded)
        return event.shader == "fragment" ? "discarded by its fragment shader" : "discarded by " + event.shader;
    std::string rejection = fmt::format("rejected by {}", golden::nameOf(fragment.outcome));
    if (fragment.outcome != raster::Fragment::Outcome::FailedDepth) return rejection;
    return fmt::format("{}: at {:.7f} against {:.7f}{}", rejection, fragment.depth, fragment.depthBefore,
                       event.blocker.empty() ? "" : " of " + event.blocker);
}

void printHistory(const std::vector<PixelEvent>& history, Place place, const std::string& indent = "") {
    constexpr std::string_view kClear = "(clear)";
    size_t width = kClear.size();
    for (const PixelEvent& event : history) width = std::max(width, event.node.size());
    std::string_view camera;
    for (const PixelEvent& event : history) {
        if (place == Place::Screen && !event.camera.empty() && event.camera != camera)
            fmt::print("camera {}\n", camera = event.camera);
        fmt::print("{}{} {:{}}  {}\n", indent, event.seen ? '*' : ' ', event.node.empty() ? kClear : event.node, width,
                   effectText(event, place));
        if (!event.target) continue;
        const std::string deeper = indent + "    ";
        fmt::print("{}which shows pixel {},{} of a render target{}\n", deeper, event.target->x, event.target->y,
                   event.target->history.empty() ? ", which holds no draw of this frame" : ":");
        printHistory(event.target->history, Place::Target, deeper);
    }
}

nlohmann::ordered_json historyJson(const std::vector<PixelEvent>& history, Place place) {
    auto list = nlohmann::ordered_json::array();
    for (const PixelEvent& event : history) {
        const raster::Fragment& fragment = event.fragment;
        list.push_back({{"node", nullptr},
                        {"outcome", event.marksStencil ? "marks-stencil" : golden::nameOf(fragment.outcome)},
                        {"seen", event.seen},
                        {"source", app::colorText(fragment.source)},
                        {"before", colorIn(place, fragment.before)},
                        {"after", colorIn(place, fragment.after)}});
        if (event.node.empty()) continue;
        nlohmann::ordered_json& json = list.back();
        json.update({{"node", event.node},
                     {"camera", event.camera},
                     {"queue", golden::nameOf(event.queue)},
                     {"depth", fragment.depth},
                     {"depthBefore", fragment.depthBefore}});
        if (!event.shader.empty()) json["shader"] = event.shader;
        if (!event.blocker.empty()) json["blocker"] = event.blocker;
        if (const auto& target = event.target)
            json["target"] = {
                {"x", target->x}, {"y", target->y}, {"draws", historyJson(target->history, Place::Target)}};
    }
    return list;
}

using PixelHistory = std::vector<PixelEvent>;

bool haveSameFates(const PixelHistory& a, const PixelHistory& b) {
    return std::ranges::equal(a, b, [](const PixelEvent& x, const PixelEvent& y) {
        return x.node == y.node && x.fragment.outcome == y.fragment.outcome;
    });
}

/// Samples that met the same draws are shown once, with the colours of the first of them.
void printSamples(const std::vector<PixelHistory>& samples) {
    for (auto sample = samples.begin(); sample != samples.end(); ++sample) {
        const auto isAlike = [&](const PixelHistory& other) { return haveSameFates(*sample, other); };
        if (std::any_of(samples.begin(), sample, isAlike)) continue;
        fmt::print("\n{} like this one, which is {}:\n", counted(std::ranges::count_if(samples, isAlike), "sample"),
                   finalColor(*sample));
        printHistory(*sample, Place::Screen);
    }
}

void explainPixel(const Inquiry& inquiry, int x, int y) {
    const golden::Snapshot snapshot = inquiry.snapshot();
    const raster::PixelRect crop = golden::cropOf(snapshot.trace);
    if (golden::showsPart(snapshot.trace) && (x < 0 || y < 0 || x >= crop.width || y >= crop.height))
        throw InputError({}, fmt::format("pixel {},{} is outside the {}x{} picture", x, y, crop.width, crop.height));
    const PixelHistory centre = golden::pixelHistory(snapshot, crop.x + x, crop.y + y);

    std::vector<PixelHistory> samples;
    for (int i = 0, count = golden::samplesOf(snapshot.trace); count > 1 && i < count; ++i)
        samples.push_back(golden::pixelHistory(golden::snapshotAtSample(snapshot, i), crop.x + x, crop.y + y));
    const std::string color =
        samples.empty() ? finalColor(centre) : colorIn(Place::Screen, golden::chosenPictureOf(snapshot).at(x, y));

    if (inquiry.json) {
        nlohmann::ordered_json json{
            {"x", x}, {"y", y}, {"color", color}, {"draws", historyJson(centre, Place::Screen)}};
        for (const PixelHistory& sample : samples)
            json["samples"].push_back({{"color", finalColor(sample)}, {"draws", historyJson(sample, Place::Screen)}});
        printJson(json);
    } else if (samples.empty()) {
        fmt::print("pixel {},{} is {}\n", x, y, color);
        printHistory(centre, Place::Screen);
    } else {
        fmt::print("pixel {},{} is {}, the mean of {} samples\n", x, y, color, samples.size());
        printSamples(samples);
    }
}

void explainNode(const Inquiry& inquiry, const std::string& path) {
    const golden::Snapshot snapshot = inquiry.snapshot();
    const golden::NodeIndex node = golden::findNode(snapshot.trace, path);
    const golden::Visibility visibility = golden::visibilityOf(snapshot, node);
    if (!inquiry.json) return fmt::print("{}\n", visibility.text);
    printJson({{"node", snapshot.trace.nodes[node].path},
               {"status", golden::nameOf(visibility.status)},
               {"pixels", visibility.pixels},
               {"seenPixels", visibility.seenPixels},
               {"text", visibility.text}});
}

CommandBody defineWhy(CLI::App& command) {
    const auto inquiry = Inquiry::addTo(command);
    struct Question {
        std::optional<int> x, y;
        std::optional<std::string> node;
    };
    const auto question = std::make_shared<Question>();
    CLI::Option* x = command.add_option("X", question->x, "The pixel's column, from 0 at the left")->type_name("");
    x->each([](const std::string& text) {
        if (!programAfterDashes().empty() && !parseNumber<double>(text))
            throw InputError(
                {}, fmt::format("{} is no pixel's column; give either a scene or -- PROGRAM, not both", quote(text)));
    });
    command.add_option("Y", question->y, "The pixel's row, from 0 at the top")->type_name("");
    command.remove_option(command.get_option("--node"));  // Here it names what to explain, and not all that is drawn.
    command.add_option("--node", question->node, "Say instead why this node is or is not seen")
        ->type_name("PATH")
        ->excludes(x);
    return [=] {
        if (question->node)
            explainNode(*inquiry, *question->node);
        else if (question->x && question->y)
            explainPixel(*inquiry, *question->x, *question->y);
        else
            throw InputError({}, "give a pixel as X Y, or a node with --node (see 'dailies why --help')");
        return Status::Fine;
    };
}

const Command kWhy("why", "List every draw that touched a pixel, or say why a node is or is not seen", defineWhy,
                   Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
