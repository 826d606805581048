#include "dailies/golden/report/results_folder.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <set>

#include "dailies/base/input_error.h"
#include "dailies/base/internal/files.h"
#include "dailies/golden/report/internal/folder_lock.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

/// Beyond this, browsers struggle.
constexpr size_t kPageBytes = size_t{100} << 20;
/// A page that grows test by test is written as often as there are tests.
constexpr size_t kGrowingPageBytes = size_t{8} << 20;

struct ReportFile {
    std::string_view name;
    std::string_view mark;  ///< Stands near the start of every such file that dailies has written.
};

constexpr ReportFile kJsonFile{"results.json", R"("rootId")"}, kJunitFile{"junit.xml", R"(name="dailies")"},
    kPageFile{"report.html", "<title>dailies</title>"};

bool mayReplace(const fs::path& path, std::string_view mark) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) return !fs::exists(path, error);
    constexpr size_t kHeadBytes = 16 << 10;  // The mark of results.json comes after a path.
    std::string head(kHeadBytes, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return head.find(mark) != std::string::npos || fs::is_empty(path, error);
}

}  // namespace

fs::path ResultsFolder::pagePath() const { return within(kPageFile.name); }

std::string ResultsFolder::relativePathOf(std::string_view test, File file) {
    constexpr std::array<std::string_view, kFiles.size()> kSuffixes = {"actual.png", "actual.trace", "expected.png",
                                                                       "diff.png", "nodes.json"};
    constexpr size_t kLongest = 80;
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    };
    std::string readable(test.substr(test.size() - std::min(test.size(), kLongest)));
    std::ranges::replace_if(readable, std::not_fn(isPlain), '_');
    return fmt::format("files/{}-{:016x}.{}", readable, XXH3_64bits(test.data(), test.size()),
                       kSuffixes[static_cast<size_t>(file)]);
}

fs::path ResultsFolder::within(const fs::path& relative) const {
    fs::path path = _path;
    std::error_code error;
    for (const fs::path& part : relative)
        if (fs::is_symlink(path /= part, error))
            throw InputError({path}, "is a link, which a results folder may not hold");
    return path;
}

Run ResultsFolder::load() const {
    const fs::path path = within(kJsonFile.name);
    std::error_code error;
    if (!fs::exists(path, error))
        throw InputError({_path}, fmt::format("is not a results folder: it has no {}", kJsonFile.name));
    return parseRun(readFile(path, limits::kDocumentBytes), path);
}

Run ResultsFolder::loadIfReadable() const {
    try {
        return load();
    } catch (const InputError&) {
        return {};
    }
}

bool ResultsFolder::lists(std::string_view test) const {
    return std::ranges::count(loadIfReadable().results, test, &Result::name) > 0;
}

std::optional<std::string> ResultsFolder::read(std::string_view test, File file) const {
    return readFileIfPresent(pathOf(test, file));
}

void ResultsFolder::prepare() const {
    for (const auto& [name, mark] : {kJsonFile, kJunitFile, kPageFile})
        if (const fs::path path = within(name); !mayReplace(path, mark))
            throw InputError({path}, "is not a report of dailies, and will not be replaced; choose another folder");
    const AtomicFile trial(within(kJsonFile.name));
}

void ResultsFolder::write(std::string_view test, File file, const std::optional<std::string>& bytes) const {
    std::error_code error;
    if (bytes)
        writeFile(pathOf(test, file), *bytes);
    else
        fs::remove(pathOf(test, file), error);
}

void ResultsFolder::save(const Run& run) const {
    prepare();
    const FolderLock lock(_path, FolderLock::Writing);
    replace(loadIfReadable(), run, kPageBytes);
}

void ResultsFolder::add(const Run& run) const {
    prepare();
    const FolderLock lock(_path, FolderLock::Writing);
    const Run earlier = loadIfReadable();
    Run both = run;
    // All the frames of a scene run together, but not all the goldens of a C++ source.
    const auto unitOf = [](const Result& result) -> std::string_view {
        return result.frame == Result::kFromCode ? result.name : result.scene;
    };
    std::set<std::string_view> superseded;
    for (const Result& result : run.results) superseded.insert(unitOf(result));
    for (const Result& result : earlier.results)
        if (earlier.root == run.root && !superseded.contains(unitOf(result))) both.results.push_back(result);
    both.sort();
    replace(earlier, both, kGrowingPageBytes);
}

void ResultsFolder::replace(const Run& earlier, const Run& run, size_t pageBytes) const {
    writeFile(within(kJsonFile.name), toJson(run));
    writeFile(within(kJunitFile.name), toJunit(run));
    writePage(run, *this, pageBytes);

    std::set<std::string_view> withFiles;
    for (const Result& result : run.results)
        if (!result.digest.empty()) withFiles.insert(result.name);
    for (const Result& result : earlier.results)
        if (!result.digest.empty() && !withFiles.contains(result.name))
            for (const File file : kFiles) write(result.name, file, std::nullopt);
}

}  // namespace dailies::golden
