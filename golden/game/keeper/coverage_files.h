// The files in which a program that was built with --coverage keeps its counts.
#pragma once

#include <string>
#include <vector>

namespace dailies::golden {

/// Looks at each word of the command that names a program, so that one which is started through `env` or a debugger
/// is found too. Creates the files that are not there yet, and returns their paths.
std::vector<std::string> prepareCoverageFiles(const std::vector<std::string>& command);

}  // namespace dailies::golden
