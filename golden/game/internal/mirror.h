// A throwaway twin of a game's Resources folder.
#pragma once

#include <filesystem>

namespace dailies::golden {

/// Makes `twin` read like `original`, and take writes without passing them on: folders are made anew, and files
/// that a game might save over are copied. Artwork, folders of it and whatever exceeds a budget are only linked.
void mirrorFolder(const std::filesystem::path& original, const std::filesystem::path& twin);

}  // namespace dailies::golden
