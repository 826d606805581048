// What a script can find out about the screen between two frames.
#pragma once

#include <string>
#include <vector>

#include "dailies/math/vec2.h"

namespace dailies::app {

/// Something that listens for a finger or the mouse.
struct Tappable {
    enum class Kind {
        Control,   ///< A menu item, a widget or a control of the engine.
        Listener,  ///< A node with a listener of the game's own, which may answer to more than the node's rectangle.
        Anywhere,  ///< A listener that belongs to no node.
    };

    Kind kind = Kind::Control;
    std::string path, type;
    std::string text, texture;  ///< The first that it shows, if any.
    std::string place;          ///< As JSON: the way to name it in a script that is likeliest to survive a change.
    int x = 0, y = 0;           ///< Where a tap on it would land, in pixels from the top left.
    std::string obstacle;       ///< Why it cannot be tapped now, such as "is disabled". Empty if it can.
};

struct ScreenContents {
    std::string scene;  ///< Its name, or else its class.
    bool isInTransition = false;
    bool hearsKeys = false;
    std::vector<std::string> texts;   ///< Those that can be seen, each once.
    std::vector<Tappable> tappables;  ///< In the order of the tree.
};

/// A thing on the screen, as a script names it.
struct Target {
    enum class Kind { Path, Text, Texture };

    Kind kind = Kind::Path;
    std::string name;
    int nth = 0;  ///< Which of several to take, from 1. With 0 there must be only one.

    /// As a script would have it, in JSON.
    std::string toString() const;
};

/// The outcome of looking for a target.
struct Sighting {
    enum class Kind {
        Found,
        Doubtful,  ///< A listener in front of it may take the touch, which only trying can tell.
        Obstructed,
        Ambiguous,
        Absent,
    };

    Kind kind = Kind::Absent;
    cocos2d::Vec2 pixel;  ///< From the top left.
    std::string reason;   ///< A sentence, unless it was found.
};

class ScreenReader {
public:
    enum class Purpose {
        Aim,    ///< It only has to exist.
        See,    ///< The player must be able to see it. Any of several will do.
        Touch,  ///< A finger must be able to reach it.
    };

    virtual ~ScreenReader() = default;

    virtual Sighting find(const Target& target, Purpose purpose) = 0;
    /// Once a finger has gone down on the last target that was found to touch: a sentence if something else took it.
    virtual std::string interception() const { return {}; }
    virtual bool isInTransition() const { return false; }
    virtual ScreenContents contents() = 0;
};

}  // namespace dailies::app
