// Where things lie in a run: the throwaway folder, and the descriptors that a game starts with.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>

namespace dailies::golden {

inline constexpr int kFolderDescriptor = 200, kChannelDescriptor = 201;
/// The run's folder as the game names it. Its real name differs in each run, and would reach traces and the heap.
inline constexpr const char* kFolderInGame = "/proc/self/fd/200";
/// Asks a game that hangs to record its stack and end. The keeper passes it on.
inline constexpr int kHangSignal = SIGQUIT;
/// The keeper sets this for a program that was built with --coverage.
inline constexpr const char* kCoverageVariable = "DAILIES_GAME_COVERAGE";

// These are relative to the run's folder.

inline constexpr const char* kStatusFile = "status";
inline constexpr const char* kOpenLog = "opened";
inline constexpr const char* kStackFile = "stack";
inline constexpr const char* kHomeFolder = "home";
inline constexpr const char* kTemporaryFolder = "tmp";

/// The copy of an assets folder; the first is `Resources`. They lie deep, so that a game may write a few levels above.
inline std::filesystem::path twinFolder(size_t index) {
    return index == 0 ? "1/2/3/Resources" : "1/2/3/assets" + std::to_string(index + 1);
}

}  // namespace dailies::golden
