#include "scene_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "dailies/app/shared/file_kinds.h"
#include "dailies/base/shared/text.h"

namespace dailies::cli {
namespace {

namespace fs = std::filesystem;

bool isFolder(const fs::path& path) {
    std::error_code unknown;
    return fs::is_directory(path, unknown);
}

void searchFolder(const fs::path& folder, std::vector<fs::path>& found) {
    const std::set<fs::directory_entry> entries(fs::directory_iterator(folder), {});
    for (const fs::directory_entry& entry : entries) {
        if (entry.path().filename().native().starts_with('.')) continue;
        if (isFolder(entry)) {
            if (!entry.is_symlink()) searchFolder(entry, found);
        } else if (const app::FileKind* kind = app::kindOf(entry.path());
                   kind != nullptr && kind->usually != app::FileKind::Usually::Asset) {
            found.push_back(entry);
        }
    }
}

/// Resolves links to folders. A linked file keeps its own name.
fs::path placeOf(const fs::path& path) {
    if (isFolder(path)) return fs::canonical(path);
    return fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
}

fs::path commonFolderOf(const std::vector<std::string>& paths) {
    fs::path common;
    for (const fs::path path : paths) {
        const fs::path folder = isFolder(path) ? placeOf(path) : placeOf(path).parent_path();
        if (common.empty()) common = folder;
        while (std::ranges::mismatch(common, folder).in1 != common.end()) common = common.parent_path();
    }
    return common;
}

}  // namespace

std::vector<SceneFile> findSceneFiles(const std::vector<std::string>& paths) try {
    std::vector<fs::path> found;
    for (const std::string& path : paths) isFolder(path) ? searchFolder(path, found) : found.push_back(path);
    if (found.empty()) throw InputError({}, fmt::format("found no scenes or models in {}", fmt::join(paths, ", ")));

    const fs::path top = commonFolderOf(paths);
    std::vector<SceneFile> files;
    std::set<std::string> names;
    for (const fs::path& path : found)
        if (const auto [name, isNew] = names.insert(placeOf(path).lexically_relative(top)); isNew)
            files.push_back({path, *name});
    return files;
} catch (const fs::filesystem_error& error) {
    throw InputError({error.path1()}, "cannot read: " + lowerCase(error.code().message()));
}

}  // namespace dailies::cli
