// The screens that have been found, each with the shortest route to it.
#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <string>
#include <vector>

#include "dailies/golden/explore/internal/screen_keys.h"
#include "dailies/golden/explore/internal/trials.h"

namespace dailies::golden {

struct Screen {
    std::vector<Landmark> landmarks;
    ScreenKey key;
    Novelty novelty;
    Route route;
    std::vector<Move> moves;
    Discovery discovery;
    bool isDuplicate = false;  ///< It differed from an earlier one only by what later proved fleeting.
};

/// The entries of `knownMissing` that cover all that a run has done without, other than `except`.
std::vector<std::string> knownMissingOf(GameProcess& game, const std::set<std::string>& except = {});

/// Screens are known by their numbers, and -1 stands for none.
class ScreenAtlas {
public:
    explicit ScreenAtlas(Trials& trials) : _trials(trials) {}

    const std::deque<Screen>& screens() const { return _screens; }
    /// Whether screens were left out, as there were too many or a second run did not show them.
    bool hasTooMany() const { return _hasTooMany; }
    bool hasUnrepeatable() const { return _hasUnrepeatable; }

    /// The known screen that is most like what the run shows, unless that is something new.
    int screenShownBy(const Playthrough& run) const;
    /// For how many frames the run has shown what it shows now.
    int framesUnchanged(const Playthrough& run) const;
    /// Adds the screens that the run has shown during its last step, and takes over any shorter way to a known one.
    void study(const Playthrough& run);

    /// A shorter route for which `stillWorks` holds. The known route to a screen may replace all steps before that.
    Route shorten(const Route& route, const std::function<bool(const Route&)>& stillWorks) const;

private:
    /// A stretch of glances that show one screen.
    struct Stay {
        std::span<const Glance> glances;
        ScreenKey key;
    };

    /// Against the first `count` screens.
    Novelty noveltyOf(const ScreenKey& key, size_t count = SIZE_MAX) const;
    int find(const ScreenKey& key) const;
    ScreenKey keyAt(const Glance& glance, const Playthrough& run) const;
    void renewKeys();
    std::vector<Stay> staysOf(const Playthrough& run) const;
    const Glance& calmestOf(const Stay& stay, const Playthrough& run) const;
    bool hasRoomFor(const ScreenKey& key) const;
    /// The landmarks of `screen` that the screen before it lacks.
    std::vector<Landmark> arrivalsOn(const Screen& screen, const std::vector<Landmark>& before) const;
    /// Finds the best script for the screen, starting from its route, and looks at the screen with that.
    bool settle(Screen& screen, const std::vector<Landmark>& arrivals, int framesShown);
    bool shows(const Playthrough& run, const Screen& screen) const;

    Trials& _trials;
    ScreenKeys _keys;
    std::deque<Screen> _screens;
    std::vector<ScreenKey> _unrepeatable;
    bool _hasTooMany = false, _hasUnrepeatable = false;
};

}  // namespace dailies::golden
