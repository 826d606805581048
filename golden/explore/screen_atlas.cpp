#include "dailies/golden/explore/internal/screen_atlas.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "dailies/golden/explore/internal/moves.h"
#include "dailies/golden/explore/internal/test_names.h"

namespace dailies::golden {
namespace {

/// A screen must last this many frames, and is looked at no sooner. Its entrance gets up to the second number.
constexpr int kShortestStay = 30, kLongestEntrance = 120;
constexpr size_t kMostScreens = 200, kMostOfOneOutline = 16, kMostOfOneOutlineInAScene = 8;

/// Settling on a route takes many runs, so a long one is not replaced for a few moves less.
bool isWellShorter(const Route& route, const Route& old) {
    return countMoves(route) + countMoves(old) / 8 < countMoves(old);
}

/// The same route, but ending when `anchor` has been seen for some frames, however long that takes to come.
Route endingAt(Route route, const std::string& anchor, int framesShown) {
    int waited = 0;
    for (; route.size() > 1 && route.back().move.entries.empty(); route.pop_back())
        waited += route.back().patience + route.back().frames;
    Step& last = route.back();
    last = {last.move, last.screen, anchor, 2 * (waited + last.patience + last.frames), framesShown};
    return route;
}

}  // namespace

std::vector<std::string> knownMissingOf(GameProcess& game, const std::set<std::string>& except) {
    std::vector<std::string> known;
    for (const Problem& problem : game.assetProblems())
        if (problem.kind == Problem::Kind::MissingFile && !except.contains(problem.toString()))
            known.push_back(problem.location.file);
    for (const Problem& notice : game.takeNotices()) known.push_back(notice.cause);
    return known;
}

Novelty ScreenAtlas::noveltyOf(const ScreenKey& key, size_t count) const {
    std::vector<const ScreenKey*> known;
    for (size_t i = 0; i < std::min(count, _screens.size()); ++i)
        if (!_screens[i].isDuplicate && _screens[i].key.scene == key.scene) known.push_back(&_screens[i].key);
    return Novelty::of(key, known);
}

int ScreenAtlas::find(const ScreenKey& key) const {
    if (!noveltyOf(key).isEmpty()) return -1;
    int nearest = -1;
    size_t least = SIZE_MAX;
    for (int i = 0; i < std::ssize(_screens); ++i) {
        if (_screens[i].isDuplicate || _screens[i].key.scene != key.scene) continue;
        std::vector<std::string_view> differences;
        std::ranges::set_symmetric_difference(key.features, _screens[i].key.features, std::back_inserter(differences));
        if (differences.size() < std::exchange(least, std::min(least, differences.size()))) nearest = i;
    }
    return nearest;
}

ScreenKey ScreenAtlas::keyAt(const Glance& glance, const Playthrough& run) const {
    return glance.isInTransition ? ScreenKey() : _keys.keyOf(landmarksShown(glance, run.landmarks()));
}

int ScreenAtlas::screenShownBy(const Playthrough& run) const {
    return run.ending() || run.glances().empty() ? -1 : find(keyAt(run.glances().back(), run));
}

int ScreenAtlas::framesUnchanged(const Playthrough& run) const {
    const std::vector<Stay> stays = staysOf(run);
    return stays.empty() || stays.back().key.scene.empty() ? 0 : run.frame() - stays.back().glances.front().frame;
}

std::vector<ScreenAtlas::Stay> ScreenAtlas::staysOf(const Playthrough& run) const {
    std::vector<Stay> stays;
    const Glance* before = nullptr;
    for (const Glance& glance : run.glances()) {
        if (glance.frame < run.waitBegan()) continue;
        const bool isSame = before && before->shown == glance.shown && before->isInTransition == glance.isInTransition;
        ScreenKey key = isSame ? ScreenKey() : keyAt(glance, run);
        if (isSame || (before && key == stays.back().key))
            stays.back().glances = {stays.back().glances.data(), &glance + 1};
        else
            stays.push_back({{&glance, 1}, std::move(key)});
        before = &glance;
    }
    return stays;
}

void ScreenAtlas::renewKeys() {
    for (size_t i = 0; i < _screens.size(); ++i) {
        Screen& screen = _screens[i];
        screen.key = _keys.keyOf(screen.landmarks);
        screen.novelty = noveltyOf(screen.key, i);
        screen.isDuplicate |= screen.novelty.isEmpty();
    }
}

const Glance& ScreenAtlas::calmestOf(const Stay& stay, const Playthrough& run) const {
    const auto isFleeting = [&](uint32_t landmark) { return _keys.isFleeting(run.landmarks()[landmark]); };
    const auto calm = std::ranges::find_if(stay.glances, [&](const Glance& glance) {
        const int shown = glance.frame - stay.glances.front().frame;
        return shown >= kLongestEntrance || (shown >= kShortestStay && std::ranges::all_of(glance.moved, isFleeting));
    });
    return calm != stay.glances.end() ? *calm : stay.glances[stay.glances.size() / 2];
}

bool ScreenAtlas::hasRoomFor(const ScreenKey& key) const {
    const std::set<std::string> outline = ScreenKeys::outlineOf(key);
    size_t alike = 0, alikeInScene = 0;
    for (const Screen& screen : _screens) {
        if (screen.isDuplicate || ScreenKeys::outlineOf(screen.key) != outline) continue;
        ++alike;
        alikeInScene += screen.key.scene == key.scene ? 1 : 0;
    }
    return _screens.size() < kMostScreens && alike < kMostOfOneOutline && alikeInScene < kMostOfOneOutlineInAScene;
}

std::vector<Landmark> ScreenAtlas::arrivalsOn(const Screen& screen, const std::vector<Landmark>& before) const {
    std::vector<Landmark> arrivals = screen.landmarks;
    std::erase_if(arrivals, [&](const Landmark& landmark) {
        return _keys.isFleeting(landmark) || std::ranges::any_of(before, [&](const Landmark& old) {
                   return std::tie(old.path, old.caption, old.detail) ==
                          std::tie(landmark.path, landmark.caption, landmark.detail);
               });
    });
    // Waiting for a thing that the screen before has too would end at once.
    for (Landmark& landmark : arrivals)
        if (std::ranges::count(before, landmark.place, &Landmark::place) > 0) landmark.place.clear();
    return arrivals;
}

void ScreenAtlas::study(const Playthrough& run) {
    if (_keys.learn(run.glances(), run.landmarks())) renewKeys();
    int last = run.route().back().screen;
    for (const Stay& stay : staysOf(run)) {
        if (stay.key.scene.empty() || stay.glances.back().frame - stay.glances.front().frame < kShortestStay) continue;
        const Glance& glance = calmestOf(stay, run);
        const int known = find(stay.key), before = std::exchange(last, known);
        Screen screen{landmarksShown(glance, run.landmarks()), stay.key,
                      known >= 0 ? _screens[known].novelty : noveltyOf(stay.key), run.routeUntil(glance.frame)};
        if (known >= 0 ? stay.key != _screens[known].key || !isWellShorter(screen.route, _screens[known].route)
                       : std::ranges::count(_unrepeatable, stay.key) > 0)
            continue;
        if (known < 0 && !hasRoomFor(screen.key)) {
            _hasTooMany = true;
            continue;
        }
        const std::vector<Landmark> arrivals =
            arrivalsOn(screen, before < 0 ? std::vector<Landmark>() : _screens[before].landmarks);
        if (!settle(screen, arrivals, glance.frame - stay.glances.front().frame)) {
            if (known < 0) _unrepeatable.push_back(stay.key);
            _hasUnrepeatable |= known < 0;
        } else if (known >= 0) {
            screen.discovery.name = _screens[known].discovery.name;
            _screens[known] = std::move(screen);
        } else {
            screen.discovery.name =
                nameOfScreen(arrivals, before < 0 ? "" : _screens[before].discovery.name, screen.route.back().move);
            last = static_cast<int>(_screens.size());
            _screens.push_back(std::move(screen));
        }
    }
}

bool ScreenAtlas::shows(const Playthrough& run, const Screen& screen) const {
    return !run.ending() && !run.glances().empty() && screen.novelty.holdsFor(keyAt(run.glances().back(), run));
}

bool ScreenAtlas::settle(Screen& screen, const std::vector<Landmark>& arrivals, int framesShown) {
    screen.route = shorten(screen.route, [&](const Route& route) { return shows(*_trials.follow(route), screen); });

    // A script that waits for things, and not for frames, still works when the game's timing changes.
    std::vector<Route> candidates;
    for (const Landmark::Kind kind : {Landmark::Kind::Text, Landmark::Kind::Control, Landmark::Kind::Listener,
                                      Landmark::Kind::Panel, Landmark::Kind::Picture}) {
        const auto anchor = std::ranges::find_if(
            arrivals, [&](const Landmark& landmark) { return landmark.kind == kind && !landmark.place.empty(); });
        if (anchor == arrivals.end()) continue;
        const Route anchored = endingAt(screen.route, anchor->place, framesShown);
        candidates.insert(candidates.end(), {withoutWaitsBeforeTaps(anchored), anchored});
    }
    candidates.insert(candidates.end(), {withoutWaitsBeforeTaps(screen.route), screen.route});

    std::set<std::vector<std::string>> tried;
    for (const Route& route : candidates) {
        if (!tried.insert(entriesOf(route)).second) continue;
        const auto run = _trials.follow(route);
        if (!shows(*run, screen)) continue;
        screen.route = route;
        screen.landmarks = landmarksShown(run->glances().back(), run->landmarks());
        screen.key = _keys.keyOf(screen.landmarks);
        screen.moves = movesOn(run->game().screenContents(), run->survey());
        screen.discovery = {.script = entriesOf(route),
                            .hazards = audit(run->game().snapshotAt(run->frame())),
                            .knownMissing = knownMissingOf(run->game())};
        return true;
    }
    return false;
}

Route ScreenAtlas::shorten(const Route& route, const std::function<bool(const Route&)>& stillWorks) const {
    for (size_t kept = 1; kept <= route.size(); kept += (kept + 1) / 2) {
        const auto first = route.end() - static_cast<ptrdiff_t>(kept);
        if (first->screen < 0) continue;
        Route shortcut = _screens[first->screen].route;
        shortcut.insert(shortcut.end(), first, route.end());
        // Screens are explored in the order of their distance, so one move from a known screen cannot be bettered.
        const bool isSame = entriesOf(shortcut) == entriesOf(route);
        if (isSame && kept == 1) return route;
        if (!isSame && countMoves(shortcut) <= countMoves(route) && stillWorks(shortcut))
            return kept == 1 ? shortcut : shrink(shortcut, stillWorks);
    }
    return countMoves(route) == 0 ? route : shrink(route, stillWorks);
}

}  // namespace dailies::golden
