// Plays a game with no script, and finds its screens and its faults.
//
//     const golden::Exploration found = golden::explore(golden::readGameFile("quest.game.json"), {});
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/audit/audit.h"
#include "dailies/golden/game/game_setup.h"

namespace dailies::golden {

/// A screen that was reached, or something that went wrong.
struct Discovery {
    enum class Kind : uint8_t { Screen, Crash, Hang, Missing, Quit };

    Kind kind = Kind::Screen;
    std::string name;                 ///< Of lower-case letters, digits and hyphens. Two may have the same.
    std::vector<std::string> script;  ///< The entries that lead to it, each a JSON object.
    std::string message;              ///< What went wrong.
    std::vector<Hazard> hazards;      ///< Of a screen.
    /// What the game does without on the way, and a test must therefore know of.
    std::vector<std::string> knownMissing;
    std::string file;  ///< Its test, once that is written.

    bool isFault() const { return kind != Kind::Screen && kind != Kind::Quit; }
};

/// In lower case.
std::string_view nameOf(Discovery::Kind kind);

struct Exploration {
    std::vector<Discovery> discoveries;  ///< The screens first.
    /// The real seconds after which a frame counted as hung.
    double timeLimit = 0;
    /// Why a part of the game may have been missed. Each is a sentence.
    std::vector<std::string> shortfalls;
};

struct ExploreOptions {
    /// Work is limited by a count, and not by time, so that the result does not depend on the machine.
    int mostRuns = 2000;
    std::function<void(int runs)> progress;
};

/// The setup's script is not played. Its seed is that of the game and of the choices. Throws InputError.
Exploration explore(GameSetup setup, const ExploreOptions& options);

}  // namespace dailies::golden
