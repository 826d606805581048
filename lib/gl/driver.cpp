#include "dailies/gl/driver.h"

#include <cstdlib>
#include <filesystem>

#include "dailies/platform/shared/library_folder.h"

namespace dailies::gl {

std::optional<std::map<std::string, std::string>> driverEnvironment() {
    const auto folder = libraryFolder() / "dailies-egl";
    if (!std::filesystem::exists(folder / "libEGL_dailies.so")) return std::nullopt;

    // The vendor file names the library without a path, so that an install can be moved.
    std::string searched = folder;
    if (const char* others = std::getenv("LD_LIBRARY_PATH"); others != nullptr && *others != '\0')
        searched += ':' + std::string(others);
    return {{{"__EGL_VENDOR_LIBRARY_FILENAMES", folder / "vendor.json"}, {"LD_LIBRARY_PATH", searched}}};
}

}  // namespace dailies::gl
