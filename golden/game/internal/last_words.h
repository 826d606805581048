// What a game leaves when it ends: the stack of a crash or a hang, and the counts of a --coverage build.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dailies/base/problems.h"

namespace dailies::golden {

// In the game's process.

/// Has a fatal signal write the stack to the run's folder first. Handlers that are there already, such as a
/// sanitizer's, stay.
void recordStackOnCrash();
/// Ends the process without running the game's destructors, since its shutdown is not under test.
[[noreturn]] void leaveGame();

// In dailies.

/// Those that a game had not reported yet when it crashed.
std::vector<Problem> readLastProblems(const std::filesystem::path& runFolder);

struct CrashStack {
    std::string site;   ///< The innermost line of the game's own code, as "file:line". Empty if none is known.
    std::string calls;  ///< An indented line for each call, each after a line end.

    /// Both are empty if the game left no stack in its folder.
    static CrashStack read(const std::filesystem::path& runFolder);
};

}  // namespace dailies::golden
