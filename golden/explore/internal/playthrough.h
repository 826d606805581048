// One run of a game that is being explored, with all that it has shown so far.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dailies/golden/explore/internal/route.h"
#include "dailies/golden/explore/shared/survey.h"
#include "dailies/golden/game/game_process.h"

namespace dailies::golden {

/// Why a run cannot go on.
struct Ending {
    enum class Kind { Stuck, Quit, Crash, Hang };

    Kind kind = Kind::Stuck;  ///< It is stuck if a step could not be carried out.
    std::string message;
    std::string identity;  ///< The same for two crashes in one place. Empty if the place is not known.
};

/// After an ending, the calls that play do nothing.
class Playthrough {
public:
    explicit Playthrough(const GameSetup& setup) : _game(setup) {}

    void play(const Step& step);
    /// All steps but the last are sent at once, so an ending among those leaves them all in `route()`.
    void play(const Route& route);
    /// Lengthens the last step.
    void wait(int frames);

    const std::optional<Ending>& ending() const { return _ending; }
    /// After a crash or a hang, its last step lasts a little beyond that.
    const Route& route() const { return _route; }
    /// The route that stops at a frame of its last wait.
    Route routeUntil(int frame) const;
    int frame() const { return _frame; }
    /// The frame after which the last step's wait began.
    int waitBegan() const { return _waitBegan; }

    const std::vector<Landmark>& landmarks() const { return _seen.landmarks; }
    /// From the last one before the latest move.
    std::span<const Glance> glances() const { return _seen.glances; }
    const Survey& survey() const { return _seen; }
    GameProcess& game() { return _game; }

private:
    void run(const Route& steps);

    GameProcess _game;
    Route _route;
    Survey _seen;
    int _frame = 0, _waitBegan = 0;
    std::optional<Ending> _ending;
};

}  // namespace dailies::golden
