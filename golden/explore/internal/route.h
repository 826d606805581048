// A script as the explorer builds it: inputs, each with the wait that follows it.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace dailies::golden {

/// One thing that a player can do.
struct Move {
    /// In the order in which they are tried. A sight is a named thing that has no listener of its own.
    enum class Kind { Wait, Control, Sight, MainKey, OtherKey, Pixel, Swipe, Drag };

    Kind kind = Kind::Wait;
    /// Entries of a script without their braces, such as `"tap": [10, 20]`.
    std::vector<std::string> entries;
    /// Controls that are likely to do the same share one, such as the buttons of a list of levels.
    std::string family;
    std::string title;  ///< What a screen that it leads to could be called after it. May be empty.

    /// Whether it begins with a tap on a named thing, which waits by itself until that can be reached.
    bool waitsForItsTarget() const;
};

struct Step {
    Move move;
    int screen = -1;     ///< The one on which it began, if that is known.
    std::string anchor;  ///< A place to wait for after the move, as JSON. May be empty.
    int patience = 0;    ///< The most frames to wait for that.
    int frames = 0;      ///< To wait after that.
};

using Route = std::vector<Step>;

size_t countMoves(const Route& route);

/// The entries of the route's script, each a JSON object. A trial gives up on a tap much sooner than a test does.
std::vector<std::string> entriesOf(const Route& route, bool isTrial = false);

/// The same route without the waits that a tap on a name makes needless.
Route withoutWaitsBeforeTaps(Route route);

/// Leaves out the steps, and then the moves, without which `stillWorks` holds. It makes a bounded number of trials.
Route shrink(Route route, const std::function<bool(const Route&)>& stillWorks);

}  // namespace dailies::golden
