// dailies why
#include <fmt/core.h>

#include <algorithm>

#include "command.h"
#include "dailies/app/color_text.h"
#include "dailies/formats/internal/json.h"
#include "dailies/golden/inspect/pixel_history.h"
#include "dailies/golden/inspect/visibility.h"
#include "dailies/golden/trace/names.h"
#include "inquiry.h"

namespace dailies::cli {
namespace {

using golden::PixelEvent;

/// The frame's own alpha is not shown in a window, so it is left out here too.
std::string screenColor(raster::Rgba8 color) { return app::colorText({color.r, color.g, color.b, 255}); }

bool isWritten(const PixelEvent& event) { return event.fragment.outcome == raster::Fragment::Outcome::Written; }

std::string finalColor(const std::vector<PixelEvent>& history) {
    const auto last = std::find_if(history.rbegin(), history.rend(), isWritten);
    return screenColor(last == history.rend() ? raster::Rgba8{} : last->fragment.after);
}

std::string effectText(const PixelEvent& event) {
    const raster::Fragment& fragment = event.fragment;
    if (isWritten(event)) {
        const std::string change = screenColor(fragment.before) + " -> " + screenColor(fragment.after);
        return event.node.empty() ? change : change + "  from " + app::colorText(fragment.source);
    }
    if (event.marksStencil) return "marks the stencil";
    std::string rejection = fmt::format("rejected by {}", golden::nameOf(fragment.outcome));
    if (fragment.outcome != raster::Fragment::Outcome::FailedDepth) return rejection;
    return fmt::format("{}: at {:.7f} against {:.7f}{}", rejection, fragment.depth, fragment.depthBefore,
                       event.blocker.empty() ? "" : " of " + event.blocker);
}

void printHistory(const std::vector<PixelEvent>& history, int x, int y) {
    size_t width = std::string_view("(clear)").size();
    for (const PixelEvent& event : history) width = std::max(width, event.node.size());
    fmt::print("pixel {},{} is {}\n", x, y, finalColor(history));
    std::string_view camera;
    for (const PixelEvent& event : history) {
        if (!event.camera.empty() && event.camera != camera) fmt::print("camera {}\n", camera = event.camera);
        fmt::print("{} {:{}}  {}\n", event.seen ? '*' : ' ', event.node.empty() ? "(clear)" : event.node, width,
                   effectText(event));
    }
}

nlohmann::ordered_json eventJson(const PixelEvent& event) {
    const raster::Fragment& fragment = event.fragment;
    nlohmann::ordered_json json{{"node", nullptr},
                                {"outcome", event.marksStencil ? "marks-stencil" : golden::nameOf(fragment.outcome)},
                                {"seen", event.seen},
                                {"source", app::colorText(fragment.source)},
                                {"before", screenColor(fragment.before)},
                                {"after", screenColor(fragment.after)}};
    if (event.node.empty()) return json;
    json.update({{"node", event.node},
                 {"camera", event.camera},
                 {"queue", golden::nameOf(event.queue)},
                 {"depth", fragment.depth},
                 {"depthBefore", fragment.depthBefore}});
    if (!event.blocker.empty()) json["blocker"] = event.blocker;
    return json;
}

void explainPixel(const Inquiry& inquiry, int x, int y) {
    const std::vector<PixelEvent> history = golden::pixelHistory(inquiry.snapshot(), x, y);
    if (!inquiry.json) return printHistory(history, x, y);
    nlohmann::ordered_json json{{"x", x}, {"y", y}, {"color", finalColor(history)}, {"draws", nlohmann::json::array()}};
    for (const PixelEvent& event : history) json["draws"].push_back(eventJson(event));
    fmt::print("{}", formats::dumpJson(json));
}

void explainNode(const Inquiry& inquiry, const std::string& path) {
    const golden::Snapshot snapshot = inquiry.snapshot();
    const golden::NodeIndex node = golden::findNode(snapshot.trace, path);
    const golden::Visibility visibility = golden::visibilityOf(snapshot, node);
    const nlohmann::ordered_json json{{"node", snapshot.trace.nodes[node].path},
                                      {"status", golden::nameOf(visibility.status)},
                                      {"pixels", visibility.pixels},
                                      {"seenPixels", visibility.seenPixels},
                                      {"text", visibility.text}};
    fmt::print("{}", inquiry.json ? formats::dumpJson(json) : visibility.text + '\n');
}

Run defineWhy(CLI::App& command) {
    const auto inquiry = Inquiry::addTo(command);
    struct Question {
        std::optional<int> x, y;
        std::optional<std::string> node;
    };
    const auto question = std::make_shared<Question>();
    CLI::Option* x = command.add_option("X", question->x, "The pixel's column, from 0 at the left")->type_name("");
    command.add_option("Y", question->y, "The pixel's row, from 0 at the top")->type_name("");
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

const Command kWhy("why", "List every draw that touched a pixel, or say why a node is or is not seen", defineWhy);

}  // namespace
}  // namespace dailies::cli
