#include "dailies/golden/explore/internal/route.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace dailies::golden {
namespace {

/// A script's usual limit, and one that still outlasts a transition.
constexpr int kUsualPatience = 1800, kPatienceOfATrial = 240;
/// The steps that all the trials of one shrinking may take.
constexpr size_t kMostStepsToShrink = 3000;

}  // namespace

bool Move::waitsForItsTarget() const {
    return !entries.empty() && entries[0].starts_with(R"("tap": )") && !entries[0].starts_with(R"("tap": [)");
}

size_t countMoves(const Route& route) {
    return std::ranges::count_if(route, [](const Step& step) { return !step.move.entries.empty(); });
}

std::vector<std::string> entriesOf(const Route& route, bool isTrial) {
    std::vector<std::string> entries;
    int waiting = 0;
    const auto endWait = [&] {
        if (waiting > 0) entries.push_back(fmt::format(R"({{"wait": {}}})", std::exchange(waiting, 0)));
    };
    const auto add = [&](const std::string& entry, int patience) {
        endWait();
        entries.push_back('{' + entry + (patience > 0 ? fmt::format(R"(, "within": {}}})", patience) : "}"));
    };
    for (const Step& step : route) {
        for (const std::string& entry : step.move.entries)
            add(entry,
                isTrial && &entry == step.move.entries.data() && step.move.waitsForItsTarget() ? kPatienceOfATrial : 0);
        if (!step.anchor.empty())
            add(R"("waitFor": )" + step.anchor, isTrial || step.patience > kUsualPatience ? step.patience : 0);
        waiting += step.frames;
    }
    endWait();
    return entries;
}

Route withoutWaitsBeforeTaps(Route route) {
    for (size_t i = route.size(); i-- > 1;) {
        const bool isSkipped = route[i].move.entries.empty() && route[i].anchor.empty() && route[i].frames == 0;
        if (route[i].move.waitsForItsTarget() || isSkipped) route[i - 1] = {route[i - 1].move, route[i - 1].screen};
    }
    return route;
}

/// Delta debugging: runs of steps are left out, from half of the route down to single ones.
Route shrink(Route route, const std::function<bool(const Route&)>& stillWorks) {
    size_t steps = 0;
    const auto adopt = [&](Route shorter) {
        if (shorter.empty() || (steps += shorter.size()) > kMostStepsToShrink || !stillWorks(shorter)) return false;
        route = std::move(shorter);
        return true;
    };
    for (size_t length = std::max<size_t>(route.size() / 2, 1), before = route.size();;) {
        for (size_t first = 0; first + length <= route.size();) {
            Route shorter = route;
            shorter.erase(shorter.begin() + first, shorter.begin() + first + length);
            if (!adopt(std::move(shorter))) first += 1 + length / 2;
        }
        if (length == 1 && std::exchange(before, route.size()) == route.size()) break;
        length = length == 3 ? 2 : std::max<size_t>(length / 2, 1);
    }
    // A step may be needed only for the time that it takes.
    for (size_t i = 0; i < route.size(); ++i) {
        if (route[i].move.entries.empty()) continue;
        Route idler = route;
        idler[i].move = {};
        adopt(std::move(idler));
    }
    return route;
}

}  // namespace dailies::golden
