// The kinds of input that a script can send.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "dailies/app/shared/field.h"

namespace dailies::app {

class Player;

/// What is to happen just before each frame, in the order in which it was added.
using Agenda = std::multimap<int, std::function<void(Player&)>>;

/// One use of a gesture.
struct Cue {
    Field value;
    int first = 1, last = 1;
    std::optional<int> finger;
    bool force = false;
};

struct Gesture {
    enum class Fingers { None, Moves, Lands };

    std::string_view key;
    std::string_view schema;  ///< Of the key's value.
    /// The default of "frames", for a gesture that takes time; it ends that many frames after it begins.
    std::optional<int> frames;
    Fingers fingers;
    /// Throws InputError if the value is not one for this gesture.
    void (*schedule)(Agenda& agenda, const Cue& cue);
};

std::span<const Gesture> gestures();

/// The "frame" of an entry.
int frameOf(const Field& entry);

}  // namespace dailies::app
