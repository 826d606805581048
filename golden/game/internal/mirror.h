// A throwaway twin of a game's Resources folder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace dailies::golden {

struct MirrorBudget {
    size_t entries = 0;
    uintmax_t bytes = 0;
};

/// Copies `original` to `twin`, what is nearest the top first, so that no write to the twin can reach the original.
/// Links are followed. `.git` and CMake's build trees are left out. Returns false if the budget left out more.
bool mirrorFolder(const std::filesystem::path& original, const std::filesystem::path& twin, MirrorBudget budget);

}  // namespace dailies::golden
