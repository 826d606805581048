// One entry of a script, read and checked.
#pragma once

#include <optional>
#include <string>

#include "dailies/app/script/internal/player.h"
#include "dailies/app/script/shared/gestures.h"

namespace dailies::app {

struct ScriptEntry {
    enum class Kind { WaitFor, Wait, Expect, Check, Gesture };
    static constexpr int kUsualLimit = 30 * 60;

    /// Throws InputError.
    static ScriptEntry read(const Field& field);

    /// The key and its value, such as `tap "play"`.
    std::string toString() const;
    /// For a gesture that begins at `first`.
    Cue cueAt(int first) const { return {value, first, first + frames, finger, force}; }

    Field value;
    Kind kind = Kind::Gesture;
    const Gesture* gesture = nullptr;
    std::optional<int> frame;
    int frames = 0;                ///< How long it waits, or how long after its first frame a gesture ends.
    int limit = kUsualLimit;       ///< The most frames to wait for its target.
    std::optional<Target> target;  ///< What it looks for, or puts a finger on.
    bool namesThings = false;
    std::optional<int> finger;
    bool force = false;
    bool gone = false;  ///< It wants its target not to be seen.
};

}  // namespace dailies::app
