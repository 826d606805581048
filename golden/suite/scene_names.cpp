#include "dailies/golden/suite/scene_names.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

#include "dailies/app/shared/file_kinds.h"
#include "dailies/base/shared/text.h"

namespace dailies::golden {
namespace {

constexpr std::string_view kGameSuffix = ".game.json";

/// Empty for a file that is no scene by its name.
std::string_view sceneEndingOf(std::string_view path) {
    static const std::vector<std::string_view> endings = sceneEndings();
    const auto found = std::ranges::find_if(endings, [&](auto ending) { return endsWithIgnoringCase(path, ending); });
    return found == endings.end() ? "" : *found;
}

}  // namespace

std::vector<std::string_view> sceneEndings() {
    std::vector<std::string_view> endings;
    for (const app::FileKind& kind : app::fileKinds())
        if (kind.usually == app::FileKind::Usually::Scene) endings.push_back(kind.ending);
    endings.push_back(kGameSuffix);
    return endings;
}

std::string scenePatterns() { return fmt::format("*{}", fmt::join(sceneEndings(), ", *")); }

bool isSceneFile(std::string_view path) { return !sceneEndingOf(path).empty(); }

bool isSettingsFile(std::string_view path) { return endsWithIgnoringCase(path, kSettingsSuffix); }

std::string testName(const std::string& scene, int frame) {
    std::string name = scene;
    if (endsWithIgnoringCase(name, kSceneSuffix))
        name.resize(name.size() - kSceneSuffix.size());
    else if (endsWithIgnoringCase(name, kGameSuffix))
        name.resize(name.rfind('.'));
    return frame == 1 ? name : fmt::format("{}@{}", name, frame);
}

bool matchesWildcards(const std::string& pattern, const std::string& name) {
    return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

std::vector<std::string> settingsFilesOf(const std::string& scene) {
    const auto isThere = [](const std::string& path) {
        std::error_code error;
        return std::filesystem::exists(std::filesystem::symlink_status(path, error));
    };
    std::vector<std::string> files{testName(scene), scene};
    const std::string stem = scene.substr(0, scene.size() - sceneEndingOf(scene).size());
    if (stem != files.front() && !isThere(stem + std::string(kSceneSuffix))) files.insert(files.begin(), stem);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    for (std::string& file : files) file += kSettingsSuffix;
    std::erase_if(files, [&](const std::string& file) { return !isThere(file); });
    return files;
}

}  // namespace dailies::golden
