// Finds a file by a name that was written on another system.
#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies {
namespace {

namespace fs = std::filesystem;

/// A key that is equal for names that differ only in letter case, or in how their accents are composed.
std::string foldedName(const std::string& name) {
    constexpr auto kFold = static_cast<utf8proc_option_t>(UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str()), 0, &folded, kFold);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
    return length < 0 ? lowerCase(name) : std::string(folded, folded + length);
}

/// Adds the folder's entry of exactly that name to `found`, or failing that, every entry with the same folded name.
void addEntriesNamed(const fs::path& folder, const fs::path& name, std::vector<fs::path>& found) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return found.push_back(folder / name);
    const std::string wanted = foldedName(name);
    for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end; entry.increment(error)) {
        const fs::path candidate = entry->path().filename();
        if (foldedName(candidate) == wanted) found.push_back(folder / candidate);
    }
}

/// Turns backslashes into slashes, and reduces a path on a Windows drive to its file name. Such a path comes from the
/// author's machine, so the file can only be found beside the one that names it.
fs::path portablePath(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const size_t colon = name.find(":/");
    if (colon == 1 || (colon != std::string::npos && colon > 1 && name[colon - 2] == '/'))
        name.erase(colon - 1, name.rfind('/') - colon + 2);
    return name;
}

}  // namespace

std::optional<fs::path> findInFolder(const fs::path& folder, std::string_view name) {
    if (name.empty() || name.find('\0') != std::string_view::npos) return std::nullopt;
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;

    // Without a bound, symbolic links could double the number of matches with each part of the path.
    constexpr size_t kMostMatches = 16;
    const fs::path path = portablePath(std::string(name));
    if (path.empty()) return std::nullopt;
    std::vector<fs::path> matches{folder};
    for (const fs::path& part : path) {
        for (const fs::path& parent : std::exchange(matches, {})) addEntriesNamed(parent, part, matches);
        if (matches.empty()) return std::nullopt;
        if (matches.size() > kMostMatches) break;
    }
    if (matches.size() == 1) return matches.front();
    std::ranges::sort(matches);
    throw InputError({std::string(name)},
                     fmt::format("could mean {} or {}; spell it as one of them, or rename the other",
                                 quote(matches[0].native()), quote(matches[1].native())));
}

}  // namespace dailies
