// Taps, drags and keys, and what to wait for and check between them: an input file, or part of a scene's timeline.
//
//     [{"frame": 10, "tap": [240, 160]}, {"frame": 20, "key": "SPACE"}]
//     [{"tap": {"text": "Play"}}, {"waitFor": "hud/score"}, {"wait": 60}, {"check": "playing"}]
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::app {

class Field;
class InputDevice;
class ScreenReader;

/// An entry of a script could not be carried out. The cause says why, and what was on the screen.
class ScriptFailure : public InputError {
public:
    ScriptFailure(Location location, std::string cause, int frame)
        : InputError(std::move(location), std::move(cause)), _frame(frame) {}

    /// The last frame that was drawn.
    int frame() const { return _frame; }

private:
    int _frame;
};

/// Where a script halts for its frame to be looked at.
struct ScriptStop {
    int frame = 1;
    std::string check;  ///< Its name. Empty at the end of the script.
};

/// The entry during which a frame is drawn.
struct ScriptStep {
    int number = 0;    ///< From 1; or 0 in a script that only has entries at fixed frames, and after the last entry.
    std::string text;  ///< Such as `tap "play"`.
};

/// Its owner calls `prepare`, `play` and `finish` for each frame in turn, and draws the frame before `finish`.
/// After a ScriptFailure the remaining entries are dropped, and others may be added.
class InputScript {
public:
    InputScript();
    InputScript(InputScript&&) noexcept;
    InputScript& operator=(InputScript&&) noexcept;
    ~InputScript();

    /// Reads a file that is a list, or that has one under "input", at its top or within "test".
    /// An empty path gives an empty script. Throws InputError, as do the three functions that follow.
    static InputScript read(const std::string& path);
    /// Adds the entries of a JSON list.
    void append(const std::string& json);
    /// Adds one entry of a list that is being read.
    void add(const Field& entry);
    /// Adds a gesture of a scene's timeline. It needs a frame, and happens whatever is in its way.
    void addToTimeline(const Field& entry);
    /// Has `happen` called at `frame`, after what was added for that frame before it.
    void addToTimeline(int frame, std::function<void()> happen);

    /// Whether any entry waits, looks or follows another, so that the script has an end to be played to.
    bool isOrdered() const;
    bool hasGestures() const;
    /// Whether any place is given by its path, text or texture.
    bool namesThings() const;
    std::vector<std::string> checks() const;

    /// Says where input goes and how the screen is read. Without this, both are the current Director's.
    void connect(std::unique_ptr<InputDevice> device, std::unique_ptr<ScreenReader> screen);
    ScreenReader& screen() const;

    /// Goes on through the entries that take no time, once `frame` has been drawn. Gives the next check, or the end,
    /// unless that needs more frames. Throws ScriptFailure.
    std::optional<ScriptStop> stopAt(int frame);
    /// Decides what happens in `frame`, passing over any checks of the frame before, and says whether the script will
    /// stop there. It may be called again for the same frame. Throws ScriptFailure.
    bool prepare(int frame);
    /// Sends the input that is due just before `frame`. Throws InputError if an entry with a frame names nothing.
    void play(int frame);
    /// Throws ScriptFailure if that input did not reach its target.
    void finish(int frame);

    /// Of the frame that was last prepared.
    const ScriptStep& step() const;

private:
    class Sequencer;
    std::unique_ptr<Sequencer> _sequencer;
};

}  // namespace dailies::app
