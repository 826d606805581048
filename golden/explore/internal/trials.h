// Starts the runs of an exploration, and keeps their count.
#pragma once

#include <deque>
#include <future>
#include <memory>

#include "dailies/golden/explore/explore.h"
#include "dailies/golden/explore/internal/playthrough.h"

namespace dailies::golden {

/// Every hang costs its whole time limit, so once the game has hung, runs get a short one.
class Trials {
public:
    Trials(GameSetup setup, ExploreOptions options);

    /// A new run that has followed the route, as far as it could.
    std::unique_ptr<Playthrough> follow(const Route& route);
    /// Whether a route that has just hung is sure to. If it was only slow, later runs get the full limit again.
    bool confirmsHang(const Route& route);

    /// Shrinking goes on past this, so that what has been found is still reported well.
    bool areUsedUp() const { return _runs >= _options.mostRuns; }
    double fullTimeLimit() const { return _fullTimeLimit; }

private:
    void setTimeLimit(double seconds);

    GameSetup _setup;
    ExploreOptions _options;
    double _fullTimeLimit = 0, _shortTimeLimit = 0;
    bool _hasSlowFrames = false;
    int _runs = 0;
    /// Every run starts alike, so the next ones load while this one plays.
    std::deque<std::future<std::unique_ptr<Playthrough>>> _started;
};

}  // namespace dailies::golden
