// Calling listeners that may add or remove listeners, themselves too.
#pragma once

#include <algorithm>
#include <vector>

namespace dailies::world {

/// Calls `tell` with each of those that are on the list now, and are still on it when their turn comes.
template <class Listener, class Tell>
void tellEach(const std::vector<Listener*>& listeners, Tell tell) {
    for (Listener* listener : std::vector<Listener*>(listeners)) {
        if (std::ranges::find(listeners, listener) != listeners.end()) tell(*listener);
    }
}

}  // namespace dailies::world
