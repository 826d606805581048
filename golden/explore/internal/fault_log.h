// The crashes, hangs, missing assets and exits that have been met, each once and with a short script.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "dailies/golden/explore/internal/screen_atlas.h"

namespace dailies::golden {

class FaultLog {
public:
    FaultLog(Trials& trials, const ScreenAtlas& atlas) : _trials(trials), _atlas(atlas) {}

    /// Notes what has gone wrong in the run, unless that is known.
    void study(Playthrough& run);
    /// By kind, and then as they were met.
    std::vector<Discovery> take() &&;

private:
    void noteMissingAssets(Playthrough& run);
    void noteEnding(const Route& route, const Ending& ending);
    std::string nameFor(Discovery::Kind kind, const Route& route) const;
    Route shorten(Route route, const std::function<bool(const Route&)>& stillFails) const;

    Trials& _trials;
    const ScreenAtlas& _atlas;
    std::vector<Discovery> _faults;
    std::set<std::string> _noted;  // The identities of faults.
    std::set<int> _doomed;         // Screens on which the game ends with no move.
};

}  // namespace dailies::golden
