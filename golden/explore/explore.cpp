// Each screen is first left alone, and then given each of its moves. Random walks follow, for what takes several.
#include "dailies/golden/explore/explore.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "dailies/golden/explore/internal/fault_log.h"
#include "dailies/golden/explore/internal/moves.h"
#include "dailies/golden/explore/internal/screen_atlas.h"

namespace dailies::golden {
namespace {

// How many frames a move is watched for, at the least. A round of a minute ends within the first of these.
constexpr int kIdleWatch = 65 * 60, kControlWatch = 150, kGestureWatch = 40, kHastyWatch = 10;
/// What has not been seen before is watched until it has been still for this long, but not for ever.
constexpr int kNoveltyWatch = 120, kLongestOvertime = 480;

/// Of a grid of like controls, only some are tried.
constexpr int kMostOfAFamily = 24;
constexpr int kRepeatsOfAMove = 12;
/// Every screen gets one round of walks. More rounds follow until the walks have taken this many steps.
constexpr int kStepsOfAllWalks = 2500;
/// Starting the game costs about as much as this many steps.
constexpr int kStepsOfAStart = 10;
/// A walk that keeps to one kind of gesture is long, unless there are many screens to share the time.
constexpr int kStepsOfAWalk = 40, kStepsOfAFocusedWalk = 300, kFocusedStepsOfARound = 1200;
/// A walk gives up once this many moves in turn have changed nothing.
constexpr int kMostIdleSteps = 16;

class Explorer {
public:
    Explorer(GameSetup setup, const ExploreOptions& options)
        : _dice(setup.seed()), _trials(std::move(setup), options), _atlas(_trials), _faults(_trials, _atlas) {}

    Exploration run() && {
        watch(*_trials.follow({}), {}, kIdleWatch);
        tryNewScreens();
        while (!_tried.empty() && !_trials.areUsedUp() && _stepsWalked < kStepsOfAllWalks) {
            // NOLINTNEXTLINE(modernize-loop-convert): walks add screens.
            for (size_t i = 0; i < _tried.size(); ++i) {
                takeWalksFrom(_tried[i]);
                tryNewScreens();
            }
        }

        Exploration found{.timeLimit = _trials.fullTimeLimit()};
        for (const Screen& screen : _atlas.screens())
            if (!screen.isDuplicate) found.discoveries.push_back(screen.discovery);
        std::ranges::move(std::move(_faults).take(), std::back_inserter(found.discoveries));
        if (_trials.areUsedUp()) found.shortfalls.emplace_back("the limit of runs was reached; --runs raises it");
        if (_atlas.hasTooMany())
            found.shortfalls.emplace_back("some screens were left out, as there are many like them");
        if (_atlas.hasUnrepeatable())
            found.shortfalls.emplace_back("some screens were left out, as a second run did not show them");
        return found;
    }

private:
    using Kind = Move::Kind;
    using Entries = std::vector<std::string>;

    /// What has been learnt by playing on one screen.
    struct Experience {
        int lifetime = kIdleWatch;        ///< The frames after which the game ends by itself, if it does.
        std::map<Entries, int> outcomes;  ///< The screen that each move led to.
        std::map<std::string, int> familySizes;
        std::set<Entries> fatalMoves;
        std::set<std::optional<Kind>> fruitlessWalks;  ///< By their focus. They are not taken again.
        /// A hang is costly, so nothing like the move that brought it about is tried again.
        std::set<std::pair<Kind, std::string>> hangs;
    };

    const Screen& screenAt(int index) const { return _atlas.screens()[index]; }
    std::unique_ptr<Playthrough> visit(int screen) { return _trials.follow(screenAt(screen).route); }
    bool isDoneWith(int screen) const { return screenAt(screen).isDuplicate || _trials.areUsedUp(); }
    bool shareAScene(int one, int other) const {
        return one >= 0 && other >= 0 && screenAt(one).key.scene == screenAt(other).key.scene;
    }

    bool isSafe(int screen, const Move& move) {
        const Experience& known = _experience[screen];
        return !known.fatalMoves.contains(move.entries) && !known.hangs.contains({move.kind, move.family});
    }

    /// The nearest screen goes first, so that the first route to anything is also the shortest.
    void tryNewScreens() {
        while (!_trials.areUsedUp()) {
            int nearest = -1;
            for (int i = 0; i < std::ssize(_atlas.screens()); ++i) {
                if (screenAt(i).isDuplicate || std::ranges::count(_tried, i) > 0) continue;
                if (nearest < 0 || countMoves(screenAt(i).route) < countMoves(screenAt(nearest).route)) nearest = i;
            }
            if (nearest < 0) return;
            _tried.push_back(nearest);
            tryScreen(nearest);
        }
    }

    void tryScreen(int screen) {
        const auto idle = visit(screen);
        const int arrival = idle->frame();
        watch(*idle, {}, kIdleWatch);
        if (idle->ending()) _experience[screen].lifetime = idle->frame() - arrival;

        const std::vector<Move> moves = screenAt(screen).moves;
        tryControls(screen, screenAt(screen).route, moves);
        tryGestures(screen, moves, arrival);
        for (const Move& move : moves)
            if (move.kind == Kind::Swipe) tryScrolling(screen, move);
        tryCursor(screen);
    }

    /// Watches a move that is made on a screen for the first time.
    void tryMove(Playthrough& run, int screen, const Move& move, int frames) {
        Experience& known = _experience[screen];
        const bool isFirstOfItsRun = countMoves(run.route()) == countMoves(screenAt(screen).route);
        watch(run, move, std::clamp(known.lifetime - kHastyWatch, 1, frames));
        known.outcomes[move.entries] = _atlas.screenShownBy(run);
        if (isFirstOfItsRun && run.ending() && run.ending()->kind != Ending::Kind::Stuck)
            known.fatalMoves.insert(move.entries);
    }

    /// Each gets a run of its own, and is tapped again for as long as the screen stays. Returns whether any was new.
    bool tryControls(int screen, const Route& route, const std::vector<Move>& moves) {
        Experience& known = _experience[screen];
        bool hasNew = false;
        for (const Move& move : moves) {
            if (move.kind != Kind::Control || !known.outcomes.try_emplace(move.entries, -1).second) continue;
            hasNew = true;
            if (isDoneWith(screen) || !isSafe(screen, move) || ++known.familySizes[move.family] > kMostOfAFamily)
                continue;
            const auto run = _trials.follow(route);
            tryMove(*run, screen, move, kControlWatch);
            for (int i = 1; i < kRepeatsOfAMove && _atlas.screenShownBy(*run) == screen && known.lifetime == kIdleWatch;
                 ++i)
                watch(*run, move, kHastyWatch);
        }
        return hasNew;
    }

    /// The many keys and gestures share a run for as long as the screen stays.
    void tryGestures(int screen, const std::vector<Move>& moves, int arrival) {
        std::unique_ptr<Playthrough> run;
        for (const Move& move : moves) {
            if (move.kind == Kind::Control || isDoneWith(screen) || !isSafe(screen, move)) continue;
            if (!run || _atlas.screenShownBy(*run) != screen ||
                run->frame() - arrival + kControlWatch > _experience[screen].lifetime)
                run = visit(screen);
            tryMove(*run, screen, move, kGestureWatch);
        }
    }

    /// Swipes until two swipes in turn bring no new control into reach.
    void tryScrolling(int screen, const Move& swipe) {
        Experience& known = _experience[screen];
        if (isDoneWith(screen) || !isSafe(screen, swipe) || known.familySizes.empty()) return;
        const auto run = visit(screen);
        for (int i = 0, misses = 0; i < kRepeatsOfAMove && misses < 2; ++i) {
            watch(*run, swipe, kControlWatch);
            if (_atlas.screenShownBy(*run) != screen) return;
            misses = tryControls(screen, run->route(), movesNow(*run)) ? 0 : misses + 1;
        }
    }

    /// In a menu for the keyboard, steps the cursor along and chooses each item, until two in turn bring nothing new.
    void tryCursor(int screen) {
        const std::map<Entries, int>& outcomes = _experience[screen].outcomes;
        const std::vector<Move> keys = choosingKeys();
        const auto choose = std::ranges::find_if(keys, [&](const Move& key) {
            return outcomes.contains(key.entries) && outcomes.at(key.entries) != screen;
        });
        if (choose == keys.end()) return;
        std::set<int> reached{screen, outcomes.at(choose->entries)};
        for (const Move& step : cursorKeys()) {
            Route route = screenAt(screen).route;
            for (int i = 0, misses = 0; i < kRepeatsOfAMove && misses < 2 && !isDoneWith(screen); ++i) {
                route.push_back({.move = step, .screen = screen, .frames = 2 * kHastyWatch});
                const auto run = _trials.follow(route);
                watch(*run, *choose, kGestureWatch);
                misses = run->ending() || reached.insert(_atlas.screenShownBy(*run)).second ? 0 : misses + 1;
                if (run->ending() && run->ending()->kind == Ending::Kind::Hang) return;
            }
        }
    }

    static std::vector<Move> movesNow(Playthrough& run) { return movesOn(run.game().screenContents(), run.survey()); }

    /// A game that is played by swipes alone gets nowhere if every other move is a tap on "Restart". So besides a walk
    /// with moves of all kinds, there is one for each kind (swarm testing: Groce and others, ISSTA 2012).
    void takeWalksFrom(int screen) {
        ++_stepsWalked;  // So that the rounds end even if no screen is left to walk from.
        if (!isDoneWith(screen)) walk(screen, std::nullopt);
        for (const Kind kind : {Kind::Control, Kind::MainKey, Kind::Pixel, Kind::Swipe, Kind::Drag})
            if (!isDoneWith(screen) && std::ranges::count(screenAt(screen).moves, kind, &Move::kind) > 0)
                walk(screen, kind);
    }

    /// Whether a walk keeps to one kind of key or gesture, and not to controls or to moves of all kinds.
    static bool isOnGestures(std::optional<Kind> focus) { return focus && focus != Kind::Control; }

    /// Some screens hang by themselves, a known time after they appear.
    bool isAboutToHang(int screen, int framesShown) {
        const Experience& known = _experience[screen];
        return known.hangs.contains({Kind::Wait, ""}) && framesShown + kControlWatch > known.lifetime;
    }

    /// A walk on gestures keeps to the screen on which it starts, and one on controls to that screen's scene.
    bool hasStrayed(std::optional<Kind> focus, int start, int screen) const {
        if (!focus || screen < 0) return false;
        return isOnGestures(focus) ? screen != start : !shareAScene(screen, start);
    }

    void walk(int start, std::optional<Kind> focus) {
        if (_experience[start].fruitlessWalks.contains(focus)) return;
        const auto run = visit(start);
        _stepsWalked += kStepsOfAStart;
        const int share = kFocusedStepsOfARound / static_cast<int>(_tried.size());
        const int length = isOnGestures(focus) ? std::clamp(share, kStepsOfAWalk, kStepsOfAFocusedWalk) : kStepsOfAWalk;
        int screen = -1, arrival = 0, idleSteps = 0;
        for (int steps = 0; steps < length && idleSteps < kMostIdleSteps && !run->ending(); ++steps) {
            if (const int now = _atlas.screenShownBy(*run); now != std::exchange(screen, now)) arrival = run->frame();
            if (isAboutToHang(screen, run->frame() - arrival) || hasStrayed(focus, start, screen)) return;
            ++_stepsWalked;
            const uint64_t pose = run->survey().pose;
            const Move move = chooseMove(*run, screen, focus);
            watch(*run, move, move.kind == Kind::Wait ? kGestureWatch : kHastyWatch * (1 + _dice.below(3)));
            const bool movedNothing = run->survey().pose == pose && move.kind != Kind::Control;
            idleSteps = movedNothing || move.kind == Kind::Wait ? idleSteps + 1 : 0;
        }
        const bool ledNowhere = !run->ending() && screen == start;
        if (ledNowhere && (isOnGestures(focus) || idleSteps == kMostIdleSteps))
            _experience[start].fruitlessWalks.insert(focus);
    }

    /// Each family is as likely as any other, or the keys would crowd out the buttons.
    Move chooseMove(Playthrough& run, int screen, std::optional<Kind> focus) {
        const std::map<Entries, int>& outcomes = _experience[screen].outcomes;
        const auto leavesScene = [&](const Move& move) {
            const auto outcome = outcomes.find(move.entries);
            return outcome != outcomes.end() && outcome->second >= 0 && !shareAScene(outcome->second, screen);
        };
        const auto suitsFocus = [&](const Move& move) {
            if (!focus) return true;
            return move.kind == focus && (isOnGestures(focus) || !leavesScene(move));
        };
        // Controls come and go, but the keys and gestures of a known screen need not be asked for again.
        const bool knowsMoves = isOnGestures(focus) && screen >= 0;
        std::map<std::pair<Kind, std::string>, std::vector<Move>> families;
        for (Move move : knowsMoves ? screenAt(screen).moves : movesNow(run))
            if (isSafe(screen, move) && suitsFocus(move)) families[{move.kind, move.family}].push_back(std::move(move));
        if (families.empty()) return {};
        const std::vector<Move>& moves = std::next(families.begin(), _dice.below(families.size()))->second;
        const Kind kind = moves.front().kind;
        return kind == Kind::Pixel || kind == Kind::Drag ? randomGesture(kind, run.survey(), _dice)
                                                         : moves[_dice.below(moves.size())];
    }

    /// Makes the move, waits for what comes of it, and notes that.
    void watch(Playthrough& run, const Move& move, int frames) {
        if (run.ending()) return;
        const int screen = _atlas.screenShownBy(run);
        const auto sceneNow = [&] { return run.glances().empty() ? UINT32_MAX : run.glances().back().shown[0]; };
        const uint32_t scene = sceneNow();
        run.play(Step{move, screen});
        const auto waited = [&] { return run.frame() - run.waitBegan(); };

        // What a game shows in the frames just before it crashes is lost, so the first waits are short.
        while (!run.ending() && waited() < frames && (frames < kIdleWatch || sceneNow() == scene))
            run.wait(std::min(frames - waited(), std::max(waited() / 4, kGestureWatch)));
        for (const int end = waited() + kLongestOvertime; !run.ending() && waited() < end; run.wait(kGestureWatch))
            if (_atlas.screenShownBy(run) >= 0 || _atlas.framesUnchanged(run) >= kNoveltyWatch) break;

        _atlas.study(run);
        _faults.study(run);
        if (run.ending() && run.ending()->kind == Ending::Kind::Hang)
            _experience[screen].hangs.insert({move.kind, move.family});
    }

    Dice _dice;
    Trials _trials;
    ScreenAtlas _atlas;
    FaultLog _faults;
    std::vector<int> _tried;
    std::map<int, Experience> _experience;
    int _stepsWalked = 0;
};

}  // namespace

std::string_view nameOf(Discovery::Kind kind) {
    constexpr std::array kNames{"screen", "crash", "hang", "missing", "quit"};
    return kNames.at(static_cast<size_t>(kind));
}

Exploration explore(GameSetup setup, const ExploreOptions& options) {
    return Explorer(std::move(setup), options).run();
}

}  // namespace dailies::golden
