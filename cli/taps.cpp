// dailies taps
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "command.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "inquiry.h"

namespace dailies::cli {
namespace {

nlohmann::ordered_json screenJson(const app::ScreenContents& screen, int frame) {
    constexpr std::array kKinds{"control", "listener", "anywhere"};
    nlohmann::ordered_json json{{"frame", frame},
                                {"scene", screen.scene},
                                {"inTransition", screen.isInTransition},
                                {"hearsKeys", screen.hearsKeys},
                                {"texts", screen.texts},
                                {"tappable", nlohmann::ordered_json::array()},
                                {"unreachable", nlohmann::ordered_json::array()}};
    for (const app::Tappable& thing : screen.tappables) {
        auto& entry = json[thing.obstacle.empty() ? "tappable" : "unreachable"].emplace_back();
        entry = {{"place", nlohmann::ordered_json::parse(thing.place)},
                 {"pixel", {thing.x, thing.y}},
                 {"kind", kKinds.at(static_cast<size_t>(thing.kind))}};
        for (const auto& [key, value] : {std::pair("path", &thing.path),
                                         {"type", &thing.type},
                                         {"text", &thing.text},
                                         {"texture", &thing.texture},
                                         {"obstacle", &thing.obstacle}})
            if (!value->empty()) entry[key] = *value;
    }
    return json;
}

std::string describeTappable(const app::Tappable& thing) {
    if (thing.kind == app::Tappable::Kind::Anywhere) return "a listener that belongs to no node";
    return fmt::format("{} {}{}{}", printable(thing.type), printable(thing.path),
                       thing.text.empty() ? "" : ", text " + quote(thing.text),
                       thing.texture.empty() ? "" : ", texture " + quote(thing.texture));
}

void printScreen(const app::ScreenContents& screen, int frame) {
    std::vector<app::Tappable> things = screen.tappables;
    const auto others = std::stable_partition(things.begin(), things.end(),
                                              [](const app::Tappable& thing) { return thing.obstacle.empty(); });
    const std::string scene = screen.scene.empty() ? "" : fmt::format(" ({})", printable(screen.scene));
    fmt::print("{} be tapped in frame {}{}\n", others == things.begin() ? "nothing can" : "these can", frame, scene);
    size_t width = 0;
    for (const app::Tappable& thing : things) width = std::max(width, printable(thing.place).size());
    for (const app::Tappable& thing : things) {
        if (&thing == std::to_address(others)) fmt::print("these listen, but are out of reach\n");
        fmt::print("  {:{}}  {:11}  {}{}\n", printable(thing.place), width, fmt::format("at {},{}", thing.x, thing.y),
                   describeTappable(thing), thing.obstacle.empty() ? "" : ": it " + thing.obstacle);
    }
    if (screen.hearsKeys) fmt::print("something listens to keys\n");
}

CommandBody defineTaps(CLI::App& command) {
    const auto inquiry = Inquiry::addTo(command);
    return [=] {
        const Inquiry::Halt halt = inquiry->run(inquiry->settings());
        const app::ScreenContents screen = halt.source->screenContents();
        inquiry->json ? printJson(screenJson(screen, halt.frame)) : printScreen(screen, halt.frame);
        return Status::Fine;
    };
}

const Command kTaps("taps", "List what can be tapped, as a script would name it", defineTaps,
                    Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
