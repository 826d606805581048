#include "dailies/golden/trace/shared/clear_colours.h"

#include <fmt/format.h>

namespace dailies::golden {

void noteClearColours(Snapshot& snapshot) {
    std::vector<std::string> colours;
    for (const raster::Step& step : snapshot.frame.screen->steps) {
        const auto* clear = std::get_if<raster::Clear>(&step);
        if (clear == nullptr || !clear->color) continue;
        if (!clear->scissor) colours.clear();
        colours.push_back(fmt::format("#{:02x}{:02x}{:02x}", clear->color->r, clear->color->g, clear->color->b));
    }
    if (!colours.empty() && colours.front() == "#000000") colours.erase(colours.begin());
    if (!colours.empty())
        snapshot.trace.nodes.front().properties.push_back({"clearColor", fmt::format("{}", fmt::join(colours, ","))});
}

}  // namespace dailies::golden
