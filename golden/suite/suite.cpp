#include "dailies/golden/suite/suite.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <set>

#include "dailies/app/shared/file_kinds.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/suite/internal/test_plan.h"
#include "dailies/golden/suite/settings.h"
#include "dailies/golden/trace/trace_text.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kGoldensFolder = "goldens";

/// The scenes among the `files` of one folder, and the settings files that belong to none of them.
/// Models and particle files are often assets, so here they count only if they have settings.
std::vector<std::string> scenesAmong(const fs::path& folder, const std::set<std::string>& files) {
    std::set<std::string> scenes, settings;
    for (const std::string& name : files) {
        if (isSceneFile(name)) scenes.insert(name);
        if (!isSettingsFile(name)) continue;
        settings.insert(name);
        const std::string owner = name.substr(0, name.size() - kSettingsSuffix.size());
        if (name.ends_with(kSettingsSuffix) && files.contains(owner)) scenes.insert(owner);
    }
    for (auto scene = scenes.begin(); scene != scenes.end() && !settings.empty(); ++scene)
        for (const fs::path own : settingsFilesOf(folder / *scene)) settings.erase(own.filename());
    scenes.merge(settings);
    return {scenes.begin(), scenes.end()};
}

bool isBuildFolder(const fs::path& folder) {
    std::error_code error;
    return fs::exists(folder / "CMakeCache.txt", error);
}

bool staysInside(const fs::path& relative) {
    return !relative.empty() && relative.is_relative() && relative.native().find('\0') == std::string::npos &&
           std::ranges::find(relative, "..") == relative.end();
}

/// "title@30" is frame 30 of "title".
std::pair<std::string, int> splitFrame(const std::string& name) {
    const size_t at = name.rfind('@');
    const int frame = at == std::string::npos ? 1 : parseNumber<int>(std::string_view(name).substr(at + 1)).value_or(1);
    return frame > 1 ? std::pair(name.substr(0, at), frame) : std::pair(name, 1);
}

/// Resolves links to folders. A linked scene stays where it is, with goldens of its own.
fs::path resolved(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error)) throw InputError({path}, "no such file or folder");
    return fs::is_directory(path) ? fs::canonical(path)
                                  : fs::canonical(fs::absolute(path).parent_path()) / path.filename();
}

fs::path folderHoldingAll(const std::vector<fs::path>& paths) {
    const auto holdsAll = [&](const fs::path& folder) {
        return std::ranges::all_of(paths,
                                   [&](const fs::path& path) { return staysInside(path.lexically_relative(folder)); });
    };
    if (holdsAll(fs::current_path())) return fs::current_path();
    fs::path folder = paths.front();
    while (!fs::is_directory(folder) || !holdsAll(folder)) folder = folder.parent_path();
    return folder;
}

/// The names of a scene's tests. Nothing if they cannot be known, or it is skipped, so that it keeps all its goldens.
std::optional<std::set<std::string>> testsOf(const std::string& scene, const fs::path& root) {
    try {
        const TestSettings settings = readSettings(root / scene);
        if (settings.skip) return std::nullopt;
        std::set<std::string> names;
        for (const PlannedRun& run : planRuns(scene, root, settings))
            for (const PlannedRun::Stop& stop : run.stops)
                if (stop.isChecked) names.insert(stop.test);
        return names;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// "a@b@c" gives "a@b@c", "a@b" and "a": what the first test of its scene might be called.
std::vector<std::string> stemsOf(const std::string& name) {
    std::vector<std::string> stems{name};
    for (size_t at = 0; (at = stems.back().find_last_of("@/")) != std::string::npos && name[at] == '@';)
        stems.push_back(name.substr(0, at));
    return stems;
}

/// A folder called "goldens" may hold the pictures and traces of other tools too.
bool holdsTrace(const fs::path& path) {
    try {
        parseTrace(readFile(path), path);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Differs from machine to machine and from boot to boot, and cannot be guessed elsewhere.
std::string bootId() {
    std::string id;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> id;
    return id;
}

}  // namespace

GoldenFiles goldenOf(const Result& result, const fs::path& root) {
    const fs::path scene = result.scene, name = result.name;
    const std::string first = testName(result.scene);
    const auto [stem, frame] = splitFrame(result.name);
    const bool belongs = result.frame == Result::kFromCode ? name.parent_path() == scene
                         : stem == first && frame > 1      ? frame == result.frame
                                                           : std::ranges::count(stemsOf(result.name), first) > 0;
    if (!belongs || !staysInside(name) || !staysInside(scene) || !name.has_filename() || name.filename() == ".")
        throw InputError({},
                         fmt::format("{} is not a name for a golden of {}", quote(result.name), quote(result.scene)));
    const fs::path folder = root / scene.parent_path() / kGoldensFolder;
    return GoldenFiles(result.frame == Result::kFromCode ? folder / scene.filename() / name.filename()
                                                         : folder / name.filename());
}

GoldenFiles writableGoldenOf(const Result& result, const fs::path& root) {
    GoldenFiles golden = goldenOf(result, root);
    const fs::path folder = golden.picturePath().parent_path();
    std::error_code error;
    const fs::path top = fs::canonical(root / ".", error), real = fs::weakly_canonical(fs::absolute(folder), error);
    if (!error && !staysInside(real.lexically_relative(top)))
        throw InputError({folder},
                         fmt::format("a link leads it out of the root, {}; to write goldens there, give a --root that "
                                     "holds {} too",
                                     printable(top.native()), printable(real.native())));
    return golden;
}

Run emptyRun(const fs::path& root) {
    std::error_code error;
    Run run{.root = fs::canonical(root / ".", error)};
    if (struct stat status{}; ::stat(run.root.c_str(), &status) == 0) {
        const std::string identity = fmt::format("{} {} {}", bootId(), status.st_dev, status.st_ino);
        run.rootId = fmt::format("{:016x}", XXH3_64bits(identity.data(), identity.size()));
    }
    return run;
}

Suite::Suite(const std::vector<std::string>& paths, const fs::path& root) try {
    std::vector<fs::path> places;
    std::ranges::transform(paths, std::back_inserter(places), resolved);
    const fs::path top = root.empty() ? folderHoldingAll(places) : resolved(root);
    if (top != fs::current_path()) _root = top;
    for (const fs::path& place : places) {
        const fs::path relative = place.lexically_relative(top);
        if (!staysInside(relative)) throw InputError({place}, "is outside the root, " + printable(top.native()));
        if (fs::is_directory(place))
            addFolder(relative == "." ? "" : relative);
        else
            addNamed(relative);
    }
    const auto sortUniquely = [](auto& list) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    };
    sortUniquely(_scenes);
    sortUniquely(_goldenFolders);
    checkNames();
} catch (const fs::filesystem_error& error) {
    throw InputError({error.path1()}, "cannot read: " + lowerCase(error.code().message()));
}

/// Among scenes, a model is taken for an asset until it has a golden. Where there are only models, all are tests.
void Suite::addFolder(const fs::path& folder) {
    const ptrdiff_t before = std::ssize(_scenes);
    std::vector<std::string> models;
    search(folder, models);
    const bool hasScenes = std::any_of(_scenes.begin() + before, _scenes.end(), isSceneFile);
    for (const std::string& model : models) {
        const GoldenFiles golden(_root / fs::path(model).parent_path() / kGoldensFolder / fs::path(model).filename());
        if (std::error_code error; !hasScenes || fs::exists(golden.tracePath(), error)) _scenes.push_back(model);
    }
}

void Suite::search(const fs::path& folder, std::vector<std::string>& models) {
    std::set<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(_root / folder / ".")) {
        const std::string name = entry.path().filename();
        std::error_code error;
        if (name.starts_with('.')) continue;
        if (entry.is_directory(error)) {
            if (entry.is_symlink()) continue;  // It could go round for ever, or lead to a scene twice.
            if (name == kGoldensFolder)
                _goldenFolders.push_back(folder / name);
            else if (!isBuildFolder(entry))
                search(folder / name, models);
        } else {
            files.insert(name);
            if (app::isBareModel(name)) models.push_back(folder / name);
        }
    }
    for (const std::string& name : scenesAmong(_root / folder, files)) _scenes.push_back(folder / name);
}

/// A shell's wildcard may name settings along with their scenes, for which they then stand.
void Suite::addNamed(const fs::path& file) {
    const size_t before = _scenes.size();
    if (isSettingsFile(file.native())) {
        const std::string stem = file.native().substr(0, file.native().size() - kSettingsSuffix.size());
        std::vector<std::string_view> endings = sceneEndings();
        endings.insert(endings.end(), {"", ".json"});
        for (const std::string_view ending : endings) {
            const std::string scene = stem + std::string(ending);
            if (std::error_code error; fs::is_regular_file(_root / scene, error) &&
                                       std::ranges::count(settingsFilesOf(_root / scene), (_root / file).native()) > 0)
                _scenes.push_back(scene);
        }
    }
    if (_scenes.size() == before) _scenes.push_back(file);
}

void Suite::checkNames() const {
    std::map<std::string, std::string_view> owners;
    const auto clash = [&](const std::string& scene, std::string_view other) {
        throw InputError({_root / scene}, fmt::format("could have the same golden as {}; rename one", quote(other)));
    };
    for (const std::string& scene : _scenes)
        if (const auto [owner, isNew] = owners.emplace(testName(scene), scene); !isNew) clash(scene, owner->second);
    for (const std::string& scene : _scenes)
        if (const auto [stem, frame] = splitFrame(testName(scene)); frame > 1 && owners.contains(stem))
            clash(scene, owners[stem]);
    for (const std::string& scene : _scenes) {
        const std::string name = testName(scene);
        for (const std::string& stem : stemsOf(name)) {
            if (stem == name || !owners.contains(stem)) continue;
            for (const std::string& test : testsOf(std::string(owners[stem]), _root).value_or(std::set<std::string>()))
                if (std::ranges::count(stemsOf(test), name) > 0) clash(scene, owners[stem]);
        }
    }
}

std::vector<Result> Suite::obsoleteGoldens(const std::vector<Result>& results) const {
    std::map<std::string, std::string_view> owners;
    for (const std::string& scene : _scenes) owners.emplace(testName(scene), scene);
    // Settings with a slip in their name may list the very frames that now seem to have no scene.
    std::set<fs::path> inDoubt;
    for (const fs::path scene : _scenes)
        if (isSettingsFile(scene.native())) inDoubt.insert(scene.parent_path());
    std::map<std::string, std::optional<std::set<std::string>>> tests;
    const auto hasTest = [&](const std::string& scene, const std::string& name) {
        const auto [entry, isNew] = tests.try_emplace(scene);
        if (isNew) entry->second = testsOf(scene, _root);
        return !entry->second || entry->second->contains(name);
    };
    std::set<std::string_view> tested;
    for (const Result& result : results) tested.insert(result.name);
    std::vector<Result> obsolete;
    std::error_code error;
    for (const fs::path& folder : _goldenFolders) {
        if (inDoubt.contains(folder.parent_path())) continue;
        for (fs::directory_iterator entry(_root / folder, error), end; !error && entry != end; entry.increment(error)) {
            if (entry->path().extension() != ".trace" || entry->path().filename().native().starts_with('.')) continue;
            const std::string name = folder.parent_path() / entry->path().stem();
            if (tested.contains(name)) continue;
            const std::vector<std::string> stems = stemsOf(name);
            const auto stem = std::ranges::find_if(stems, [&](const std::string& one) { return owners.contains(one); });
            const bool hasScene = stem != stems.end();
            // A file that was not found as a scene may still be tested by name.
            const bool isWanted = hasScene ? hasTest(std::string(owners.at(*stem)), name)
                                           : std::ranges::any_of(stems, [&](const std::string& file) {
                                                 std::error_code ignored;
                                                 return fs::is_regular_file(_root / file, ignored);
                                             });
            if (isWanted || !holdsTrace(entry->path())) continue;
            // It is given the scene that would have had this golden.
            obsolete.push_back({.name = name, .scene = name + std::string(kSceneSuffix), .status = Status::Obsolete});
            obsolete.back().message = hasScene ? "its scene no longer lists this frame" : "its scene is gone";
        }
    }
    return obsolete;
}

}  // namespace dailies::golden
