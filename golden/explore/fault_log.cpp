#include "dailies/golden/explore/internal/fault_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "dailies/golden/explore/internal/test_names.h"

namespace dailies::golden {

void FaultLog::study(Playthrough& run) {
    noteMissingAssets(run);
    if (run.ending() && run.ending()->kind != Ending::Kind::Stuck) noteEnding(run.route(), *run.ending());
}

std::vector<Discovery> FaultLog::take() && {
    std::ranges::stable_sort(_faults, {}, &Discovery::kind);
    return std::move(_faults);
}

void FaultLog::noteMissingAssets(Playthrough& run) {
    std::set<std::string> fresh;
    for (const Problem& problem : run.game().assetProblems())
        if (_noted.insert(problem.toString()).second) fresh.insert(problem.toString());
    if (fresh.empty()) return;
    const Route route = shorten(run.route(), [&](const Route& shorter) {
        const auto trial = _trials.follow(shorter);
        const auto isFresh = [&](const Problem& problem) { return fresh.contains(problem.toString()); };
        return std::cmp_equal(std::ranges::count_if(trial->game().assetProblems(), isFresh), fresh.size());
    });
    _faults.push_back({.kind = Discovery::Kind::Missing,
                       .name = nameFor(Discovery::Kind::Missing, route),
                       .script = entriesOf(route),
                       .message = fmt::format("the game could not load:\n    {}", fmt::join(fresh, "\n    ")),
                       .knownMissing = knownMissingOf(_trials.follow(route)->game(), fresh)});
}

void FaultLog::noteEnding(const Route& route, const Ending& ending) {
    // A fault without a known place is taken for an earlier one if the same control or key brought it about, or
    // another such move on the same screen.
    const Step& last = route.back();
    const Move::Kind kind = last.move.kind;
    if (kind == Move::Kind::Wait) _doomed.insert(last.screen);
    std::string identity = ending.identity;
    if (identity.empty()) {
        identity = _doomed.contains(last.screen)  ? fmt::format("on {}", last.screen)
                   : kind == Move::Kind::Control  ? last.move.family
                   : kind == Move::Kind::OtherKey ? last.move.entries.front()
                                                  : fmt::format("{} on {}", static_cast<int>(kind), last.screen);
    }
    identity += static_cast<char>(ending.kind);
    if (_noted.contains(identity) || (ending.kind == Ending::Kind::Hang && !_trials.confirmsHang(route))) return;
    _noted.insert(identity);

    const auto endsAlike = [&](const Playthrough& run) {
        return run.ending() && run.ending()->kind == ending.kind && run.ending()->identity == ending.identity;
    };
    Discovery fault{.kind = ending.kind == Ending::Kind::Hang   ? Discovery::Kind::Hang
                            : ending.kind == Ending::Kind::Quit ? Discovery::Kind::Quit
                                                                : Discovery::Kind::Crash,
                    .script = entriesOf(route),
                    .message = ending.message};
    const auto again =
        _trials.follow(shorten(route, [&](const Route& shorter) { return endsAlike(*_trials.follow(shorter)); }));
    fault.name = nameFor(fault.kind, endsAlike(*again) ? again->route() : route);
    if (endsAlike(*again)) {
        fault.script = entriesOf(again->route());
        fault.message = again->ending()->message;
        fault.knownMissing = knownMissingOf(again->game());
    } else {
        fault.message += "\na second run with the same script did not end in this way";
    }
    if (std::ranges::count(_faults, std::tie(fault.kind, fault.script),
                           [](const Discovery& old) { return std::tie(old.kind, old.script); }) == 0)
        _faults.push_back(std::move(fault));
}

std::string FaultLog::nameFor(Discovery::Kind kind, const Route& route) const {
    const auto last = std::find_if(route.rbegin(), route.rend(), [](const Step& step) { return step.screen >= 0; });
    return fmt::format(
        "{}-{}", nameOf(kind),
        last == route.rend() ? "start" : nameAfterMove(_atlas.screens()[last->screen].discovery.name, last->move));
}

/// Also leaves out the waits that are not needed, but for the last.
Route FaultLog::shorten(Route route, const std::function<bool(const Route&)>& stillFails) const {
    route = _atlas.shorten(route, stillFails);
    const Route hasty = withoutWaitsBeforeTaps(route);
    return entriesOf(hasty) != entriesOf(route) && stillFails(hasty) ? hasty : route;
}

}  // namespace dailies::golden
