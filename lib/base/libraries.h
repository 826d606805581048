// The outside libraries that have decided pixels in this context. Goldens record their versions.
#pragma once

#include <map>
#include <string>

namespace dailies {

/// Call when a library's output may reach the frame: `noteLibrary("FreeType", "2.12.1")`.
void noteLibrary(const std::string& name, const std::string& version);

/// Records the hash of a file that an asset names, in the place of a version. If another file of that name has a
/// different hash, this one is recorded as "name[2]", and so on.
void noteFile(const std::string& name, const std::string& hash);

/// Versions by name.
std::map<std::string, std::string> librariesUsed();

}  // namespace dailies
