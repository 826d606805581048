// What Assimp must be spared: files that it would misread, or read in part without a word.
#pragma once

#include <string>
#include <string_view>

namespace dailies::formats {

/// The same model as Assimp likes it spelt. `ending` is "stl", "ply", "dae" or "fbx". Throws InputError, naming `path`,
/// if the file is empty, cut short, or not of that format.
std::string tidiedForAssimp(std::string bytes, std::string_view ending, const std::string& path);

}  // namespace dailies::formats
