#include "dailies/golden/report/results_folder.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/files.h"
#include "dailies/golden/report/internal/report_files.h"
#include "dailies/golden/report/shared/folder_lock.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

/// Decides the fate of each earlier result.
class Successor {
public:
    Successor(const Run& run, const Succession& succession) : _run(run), _succession(succession) {
        for (const Result& result : run.results) {
            _names.insert(result.name);
            if (!result.digest.empty()) _withFiles.insert(result.name);
        }
    }

    bool supersedes(const Result& earlier) const {
        return _names.contains(earlier.name) || _succession.rerun.contains(earlier.scene);
    }
    bool hasFilesFor(const Result& earlier) const { return _withFiles.contains(earlier.name); }

    /// A root that is gone was moved here, or was on the machine that the results came from.
    bool keeps(const Result& earlier, const fs::path& earlierRoot) const {
        const bool isHere = earlierRoot == _run.root || (!isThere(earlierRoot) && hasScene(earlier));
        if (!isHere || supersedes(earlier)) return false;
        if (_succession.share && !_succession.share->contains(earlier.scene)) return false;
        return _succession.keepsAll || (isFailure(earlier.status) && hasScene(earlier));
    }

    /// Those of these absolute paths that are still there and have not been tested again.
    std::vector<std::string> stillFailing(const std::vector<std::string>& scenes) const {
        std::set<std::string> left;
        for (const fs::path scene : scenes)
            if (!_succession.rerun.contains(scene.lexically_relative(_run.root)) && isThere(scene)) left.insert(scene);
        return {left.begin(), left.end()};
    }

private:
    static bool isThere(const fs::path& path) {
        std::error_code error;
        return fs::exists(path, error);
    }
    bool hasScene(const Result& result) const { return isThere(fs::path(_run.root) / result.scene); }

    const Run& _run;
    const Succession& _succession;
    std::set<std::string_view> _names, _withFiles;
};

}  // namespace

fs::path ResultsFolder::pagePath() const { return within(kPageReport.fileName); }

std::string ResultsFolder::relativePathOf(std::string_view test, File file) {
    constexpr std::array<std::string_view, kFiles.size()> kSuffixes = {"actual.png", "actual.trace", "expected.png",
                                                                       "diff.png",   "nodes.json",   "filmstrip.png"};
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
    const FolderLock lock(_path, FolderLock::Reading);
    return loadUnlocked();
}

Run ResultsFolder::loadUnlocked() const {
    const fs::path path = within(kJsonReport.fileName);
    std::error_code error;
    if (!fs::exists(path, error))
        throw InputError({_path}, fmt::format("is not a results folder: it has no {}", kJsonReport.fileName));
    return parseRun(readFile(path, SIZE_MAX), path);  // Whatever size dailies writes, it must read.
}

Run ResultsFolder::loadIfReadable() const {
    try {
        return loadUnlocked();
    } catch (const InputError&) {
        return {};
    }
}

Run ResultsFolder::loadToKeep() const {
    std::error_code absent;
    if (fs::file_size(within(kJsonReport.fileName), absent) == 0 || absent) return {};
    try {
        return loadUnlocked();
    } catch (const InputError& error) {
        throw InputError(error.location(),
                         error.cause() + "; nothing can be added to it, so remove it to start afresh");
    }
}

void ResultsFolder::requireReadable() const {
    const FolderLock lock(_path, FolderLock::Reading);
    if (!ReportEditor(*this).isUsable()) loadToKeep();
}

bool ResultsFolder::lists(std::string_view test) const {
    const FolderLock lock(_path, FolderLock::Reading);
    if (const ReportEditor editor(*this); editor.isUsable()) return !editor.resultsOf(ReportIndex::keyOf(test)).empty();
    return std::ranges::count(loadIfReadable().results, test, &Result::name) > 0;
}

std::optional<std::string> ResultsFolder::read(std::string_view test, File file) const {
    return readFileIfPresent(pathOf(test, file));
}

void ResultsFolder::prepare() const {
    for (const ReportFormat* format : kReportFormats) requireKind(within(format->fileName), format->kind);
    requireKind(within(kSummaryFileName), kSummaryKind);
    requireKind(within(ReportIndex::kFileName), ReportIndex::kKind);
    const AtomicFile trial(within(kJsonReport.fileName));
}

void ResultsFolder::write(std::string_view test, File file, const std::optional<std::string>& bytes) const {
    std::error_code error;
    if (bytes)
        writeFile(pathOf(test, file), *bytes);
    else
        fs::remove(pathOf(test, file), error);
}

void ResultsFolder::removeFilesOf(const Result& result) const {
    if (result.digest.empty()) return;
    for (const File file : kFiles) write(result.name, file, std::nullopt);
}

void ResultsFolder::save(const Run& run) const {
    prepare();
    const FolderLock lock(_path, FolderLock::Writing);
    const Run earlier = loadIfReadable();
    writeReports(run, *this);
    const Succession none;
    const Successor successor(run, none);
    for (const Result& result : earlier.results)
        if (!successor.hasFilesFor(result)) removeFilesOf(result);
}

size_t ResultsFolder::add(const Run& run, const Succession& succession) const {
    prepare();
    const FolderLock lock(_path, FolderLock::Writing);
    const std::optional<size_t> keptFailures = addInPlace(run, succession);
    return keptFailures ? *keptFailures : addAnew(run, succession);
}

std::optional<size_t> ResultsFolder::addInPlace(const Run& run, const Succession& succession) const {
    ReportEditor editor(*this);
    if (!editor.isUsable() || succession.share) return std::nullopt;
    // A run that is large next to the failures that it might keep has nothing to gain.
    if (!succession.keepsAll && editor.tally().failures() < 4 * run.results.size()) return std::nullopt;

    const Successor successor(run, succession);
    Run added = run;
    ReportEditor::Selection old;
    std::optional<Tally> tally;
    try {
        const Run earlier = editor.header();
        if (earlier.root != run.root) return std::nullopt;
        added.failedElsewhere = successor.stillFailing(earlier.failedElsewhere);
        std::set<uint64_t> keys;
        for (const Result& result : run.results) keys.insert(ReportIndex::keyOf(result));
        for (const std::string& scene : succession.rerun) keys.insert(ReportIndex::keyOf(scene));
        for (const uint64_t key : keys) old.merge(editor.resultsOf(key));
        std::erase_if(old, [&](const auto& entry) { return !successor.supersedes(entry.second); });
        if (!succession.keepsAll) old.merge(editor.resultsThatDidNotFail());
        tally = editor.replace(old, added);
    } catch (const InputError&) {
        return std::nullopt;  // The index does not describe these reports after all.
    }
    if (!tally) return std::nullopt;
    for (const auto& [slot, result] : old)
        if (!successor.hasFilesFor(result)) removeFilesOf(result);
    return tally->failures() - run.tally().failures();
}

size_t ResultsFolder::addAnew(const Run& run, const Succession& succession) const {
    const Successor successor(run, succession);
    Run earlier = succession.keepsAll ? loadToKeep() : loadIfReadable(), both = run;
    std::vector<Result> dropped;
    for (Result& result : earlier.results) {
        const bool isKept = successor.keeps(result, earlier.root);
        const bool isReplaced = earlier.root == run.root && successor.supersedes(result);
        if (!isKept && !isReplaced && isFailure(result.status) && result.frame != Result::kFromCode)
            earlier.failedElsewhere.push_back(fs::path(earlier.root) / result.scene);
        (isKept ? both.results : dropped).push_back(std::move(result));
    }
    both.failedElsewhere = successor.stillFailing(earlier.failedElsewhere);
    both.sort();
    writeReports(both, *this);
    for (const Result& result : dropped)
        if (!successor.hasFilesFor(result)) removeFilesOf(result);
    return both.tally().failures() - run.tally().failures();
}

}  // namespace dailies::golden
