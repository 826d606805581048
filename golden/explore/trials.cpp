#include "dailies/golden/explore/internal/trials.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "dailies/raster/rasterizer.h"

namespace dailies::golden {
namespace {

constexpr double kShortTimeLimit = 1, kUsualTimeLimit = 5;
constexpr int kMostStartedAhead = 3;

}  // namespace

Trials::Trials(GameSetup setup, ExploreOptions options) : _setup(std::move(setup)), _options(std::move(options)) {
    _setup.options.input.clear();
    _setup.isSurveyed = true;

    // The limit covers the start too, so it must leave room for a game that loads slowly.
    const auto began = std::chrono::steady_clock::now();
    const auto first = follow({{.frames = 1}});
    const double start = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (first->ending() && first->ending()->kind == Ending::Kind::Quit)
        throw InputError({_setup.name}, first->ending()->message);
    if (!first->ending() && first->survey().width == 0)
        throw InputError({_setup.name}, "only a cocos2d-x game can be explored, and this program is none");

    _shortTimeLimit = std::min(std::max(kShortTimeLimit, 4 * start), _setup.timeLimit());
    _fullTimeLimit = _setup.options.timeLimit.value_or(start > kShortTimeLimit ? _setup.timeLimit() : kUsualTimeLimit);
    setTimeLimit(_fullTimeLimit);
}

std::unique_ptr<Playthrough> Trials::follow(const Route& route) {
    ++_runs;
    if (_options.progress) _options.progress(std::min(_runs, _options.mostRuns));
    const int ahead = _runs == 1 ? 0 : std::min(raster::threadCount() - 1, kMostStartedAhead);
    while (std::ssize(_started) <= ahead)
        _started.push_back(
            std::async(std::launch::async, [setup = _setup] { return std::make_unique<Playthrough>(setup); }));
    std::unique_ptr<Playthrough> run = _started.front().get();
    _started.pop_front();
    run->play(route);
    return run;
}

bool Trials::confirmsHang(const Route& route) {
    if (_setup.timeLimit() < _fullTimeLimit) {
        setTimeLimit(_fullTimeLimit);
        const std::optional<Ending> ending = follow(route)->ending();
        _hasSlowFrames = !ending || ending->kind != Ending::Kind::Hang;
        if (_hasSlowFrames) return false;
    }
    if (!_hasSlowFrames) setTimeLimit(_shortTimeLimit);
    return true;
}

void Trials::setTimeLimit(double seconds) {
    _setup.options.timeLimit = seconds;
    _started.clear();
}

}  // namespace dailies::golden
