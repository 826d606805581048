#include "dailies/golden/suite/accept.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/suite/check.h"
#include "dailies/golden/suite/internal/golden_trace.h"
#include "dailies/golden/suite/suite.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

/// The results that one argument names. `run` is sorted by name.
std::vector<const Result*> resultsNamed(const std::string& name, const Run& run, const ResultsFolder& folder) {
    const auto exact = std::ranges::lower_bound(run.results, name, comesBefore, &Result::name);
    if (exact != run.results.end() && exact->name == name) {
        if (exact->leftAFrame()) return {&*exact};
        throw InputError({folder.path()}, fmt::format("{} left no frame to accept: its status is \"{}\"", quote(name),
                                                      nameOf(exact->status)));
    }
    std::vector<const Result*> matching;
    for (const Result& result : run.results)
        if (result.leftAFrame() && matchesWildcards(name, result.name)) matching.push_back(&result);
    if (!matching.empty()) return matching;
    if (name.find_first_of("*?") != std::string::npos)
        throw InputError({folder.path()}, "has no frame to accept whose test matches " + quote(name));
    std::vector<std::string_view> known;
    for (const Result& other : run.results) known.push_back(other.name);
    throw InputError({folder.path()}, "has no test called " + quote(name) + didYouMean(name, known));
}

std::vector<Result> chooseResults(Run& run, const std::vector<std::string>& names, const ResultsFolder& folder) {
    std::set<const Result*> named;
    for (const std::string& name : names)
        for (const Result* result : resultsNamed(name, run, folder)) named.insert(result);
    std::vector<Result> chosen;
    for (Result& result : run.results)
        if (names.empty() ? result.leftAFrame() : named.contains(&result)) chosen.push_back(std::move(result));
    return chosen;
}

bool hasScene(const fs::path& root, const Result& result) {
    std::error_code error;
    return fs::is_regular_file(root / result.scene, error);
}

fs::path rootOnThisMachine(const Run& run, const Result& example) {
    const bool isLocal = !run.rootId.empty() && emptyRun(run.root).rootId == run.rootId;
    return isLocal && !hasScene("", example) ? run.root : "";
}

struct SavedFrame {
    raster::Bitmap picture;
    GoldenTrace text;
};

SavedFrame loadSavedFrame(const ResultsFolder& folder, const Result& result) {
    const fs::path picture = folder.pathOf(result.name, ResultsFolder::File::Actual);
    const fs::path trace = folder.pathOf(result.name, ResultsFolder::File::Trace);
    SavedFrame frame{formats::decodePng(readFile(picture), picture), GoldenTrace::parse(readFile(trace), trace)};
    if (digestOf(frame.picture, frame.text.trace, frame.text.recordText()) != result.digest)
        throw InputError({picture}, "this picture or its trace is not the one that the run saved; run the tests again");
    return frame;
}

}  // namespace

std::vector<Accepted> acceptResults(const ResultsFolder& folder, const std::vector<std::string>& names,
                                    const fs::path& root) {
    Run run = folder.load();
    const std::vector<Result> chosen = chooseResults(run, names, folder);
    if (chosen.empty()) return {};
    const fs::path top = root.empty() ? rootOnThisMachine(run, chosen.front()) : root;

    // Frames are read once to check them and again to write them, rather than all held at once.
    std::set<fs::path> goldenFolders;
    for (const Result& result : chosen) {
        if (!result.objection.empty()) throw InputError({}, printable(result.name) + ": " + result.objection);
        const GoldenFiles golden = writableGoldenOf(result, top);
        golden.requireReplaceable();
        goldenFolders.insert(golden.picturePath().parent_path());
        if (!hasScene(top, result))
            throw InputError({top / result.scene},
                             "no such scene; accept from the folder that the tests ran in, or name it with --root");
        loadSavedFrame(folder, result);
    }
    std::ranges::for_each(goldenFolders, GoldenFiles::recover);
    std::vector<Accepted> accepted;
    for (const Result& result : chosen) {
        const GoldenFiles golden = goldenOf(result, top);
        const SavedFrame frame = loadSavedFrame(folder, result);
        const bool changed = updateGolden(golden, frame.picture, frame.text.trace, frame.text.recordText(),
                                          frame.text.seal.value_or(Seal()).draws);
        accepted.push_back({result.name, golden.picturePath(), changed});
    }
    return accepted;
}

}  // namespace dailies::golden
