// The input that a GameSetup names.
#pragma once

#include <filesystem>

#include "dailies/app/input_script.h"

namespace dailies::golden {

/// Reads an input file, or the list under a game file's "input". An empty path gives no input. Throws InputError.
app::InputScript readGameInput(const std::filesystem::path& path);

}  // namespace dailies::golden
