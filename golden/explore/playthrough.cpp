#include "dailies/golden/explore/internal/playthrough.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "dailies/app/input_script.h"

namespace dailies::golden {

void Playthrough::play(const Step& step) {
    if (_ending) return;
    if (!step.move.entries.empty() && !_seen.glances.empty())
        _seen.glances.erase(_seen.glances.begin(), _seen.glances.end() - 1);
    _route.push_back(step);
    _route.back().frames = 0;
    _waitBegan = -1;
    run({_route.back()});
    _waitBegan = _frame;
    wait(step.frames);
}

void Playthrough::play(const Route& route) {
    if (route.size() > 1 && !_ending) {
        const Route first(route.begin(), route.end() - 1);
        _route.insert(_route.end(), first.begin(), first.end());
        _waitBegan = -1;
        run(first);
    }
    if (!route.empty()) play(route.back());
}

void Playthrough::wait(int frames) {
    if (_ending) return;
    _route.back().frames += frames;
    run({{.frames = frames}});
}

Route Playthrough::routeUntil(int frame) const {
    Route route = _route;
    route.back().frames = std::max(frame - _waitBegan, 0);
    return route;
}

void Playthrough::run(const Route& steps) {
    constexpr int kFramesBeyondAFault = 30;
    const std::vector<std::string> entries = entriesOf(steps, /*isTrial=*/true);
    if (entries.empty()) return;
    try {
        _game.addToScript(fmt::format("[{}]", fmt::join(entries, ",")));
        _frame = _game.playScript().frame;
        Survey survey = _game.takeSurvey();
        std::ranges::move(survey.landmarks, std::back_inserter(_seen.landmarks));
        std::ranges::move(survey.glances, std::back_inserter(_seen.glances));
        survey.landmarks = std::move(_seen.landmarks);
        survey.glances = std::move(_seen.glances);
        _seen = std::move(survey);
    } catch (const app::ScriptFailure& failure) {
        _ending = {Ending::Kind::Stuck, failure.cause()};
    } catch (const GameFailure& failure) {
        using Kind = GameFailure::Kind;
        _route.back().frames =
            (_waitBegan < 0 ? _route.back().frames : failure.frame - _waitBegan) + kFramesBeyondAFault;
        if (failure.kind == Kind::Crash)
            _ending = {Ending::Kind::Crash, failure.cause(),
                       failure.site.empty() ? "" : failure.how + failure.site + failure.lacks};
        else if (failure.kind == Kind::Quit)
            _ending = {Ending::Kind::Quit, failure.cause()};
        else  // Where a hang was interrupted is a matter of chance, so its stack is left to the test.
            _ending = {Ending::Kind::Hang, fmt::format("the game hung in frame {}", failure.frame)};
    } catch (const InputError& error) {
        // The engine has refused something that the game asked of it.
        _ending = {Ending::Kind::Crash, error.what(), error.what()};
    }
}

}  // namespace dailies::golden
