// Where dailies is installed, so that it finds its other parts wherever it has been moved.
#pragma once

#include <filesystem>

namespace dailies {

/// The folder that holds libdailies.
const std::filesystem::path& libraryFolder();

/// Loads a module from that folder for good, and gives its function `name`. Throws std::runtime_error.
void* functionOfModule(const char* module, const char* name);

}  // namespace dailies
