#include "dailies/golden/suite/run.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "dailies/base/input_error.h"
#include "dailies/golden/suite/internal/scene_test.h"
#include "dailies/golden/suite/suite.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {
namespace {

bool passesFilters(const std::string& name, const std::vector<std::string>& filters) {
    const auto matches = [&](const std::string& filter) {
        return name.find(filter) != std::string::npos || matchesWildcards('*' + filter + '*', name);
    };
    return filters.empty() || std::ranges::any_of(filters, matches);
}

/// Settings that cannot be read are reported when the scene runs.
bool isSkipped(const std::filesystem::path& scene) {
    try {
        return readSettings(scene).skip;
    } catch (const InputError&) {
        return false;
    }
}

/// The scenes of all shards.
std::vector<std::string> chooseScenes(const Suite& suite, const RunOptions& options) {
    std::vector<std::string> scenes = suite.scenes();
    std::erase_if(scenes, [&](const std::string& scene) { return !passesFilters(scene, options.filters); });
    if (scenes.empty() && !suite.scenes().empty()) throw InputError({}, "no scene matches the filter");
    if (scenes.empty())
        throw InputError(
            {}, fmt::format("found no scenes in {}; looked for {}", fmt::join(options.paths, ", "), scenePatterns()));
    return scenes;
}

std::string hashOfNames(const std::vector<std::string>& names) {
    uint64_t hash = 0;
    for (const std::string& name : names) hash = XXH3_64bits_withSeed(name.data(), name.size(), hash);
    return fmt::format("{:016x}", hash);
}

/// Which scenes belong to this run's shard, and which of those are to be tested.
class Selection {
public:
    Selection(const Suite& suite, const RunOptions& options) : all(chooseScenes(suite, options)) {
        for (size_t i = options.shard.index - 1; i < all.size(); i += options.shard.count) share.insert(all[i]);
        wanted.assign(share.begin(), share.end());
        if (options.onlyFailed) narrowToFailures(suite, options);
    }

    std::vector<std::string> all;
    std::set<std::string> share;
    std::vector<std::string> wanted;
    size_t lastFailures = 0;  ///< With `onlyFailed`, how many the results hold in all.

private:
    void narrowToFailures(const Suite& suite, const RunOptions& options) {
        const Run last = ResultsFolder(options.out).load();
        const std::filesystem::path root = emptyRun(suite.root()).root;
        const bool sameShard = last.shard.index == options.shard.index && last.shard.count == options.shard.count;
        std::set<std::string> failed;
        for (const std::filesystem::path scene : last.failedElsewhere) failed.insert(scene.lexically_relative(root));
        bool anyIsOurs = std::ranges::any_of(all, [&](auto& scene) { return failed.contains(scene); });
        for (const Result& result : last.results) {
            // A name may be that of this machine's file under another root, or of another machine's under its own.
            const std::string rebased = (std::filesystem::path(last.root) / result.scene).lexically_relative(root);
            for (const std::string& scene : {result.scene, rebased}) {
                anyIsOurs |= std::ranges::binary_search(suite.scenes(), scene);
                if (isFailure(result.status)) failed.insert(scene);
                // A new scene or another filter deals the shards anew, but what failed here is still run here.
                if (sameShard && isFailure(result.status) && std::ranges::binary_search(all, scene))
                    share.insert(scene);
            }
        }
        if (last.root != root && !last.results.empty() && !anyIsOurs)
            throw InputError({options.out}, "holds the results of other scenes, under " + last.root);

        std::vector<std::string> failures;
        std::ranges::copy_if(share, std::back_inserter(failures), [&](auto& scene) { return failed.contains(scene); });
        // Another shard's results cannot show that this one passed.
        const bool isUnknown = failures.empty() && !sameShard && last.shard.count > 1 && options.shard.count > 1;
        if (!isUnknown) wanted = std::move(failures);
        lastFailures = last.tally().failures();
    }
};

/// Each scene has a context of its own, which belongs to a thread, so this cannot use oneTBB's tasks.
std::vector<Result> testInParallel(const std::vector<std::string>& scenes, const Suite& suite,
                                   const RunOptions& options) {
    std::vector<Result> results;
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    size_t done = 0;
    const auto work = [&] {
        for (size_t i = next++; i < scenes.size(); i = next++) {
            std::vector<Result> own = testScene(scenes[i], suite.root(), options);
            const std::lock_guard lock(mutex);
            std::ranges::move(own, std::back_inserter(results));
            if (options.progress) options.progress(++done, scenes.size());
        }
    };
    std::vector<std::jthread> workers(
        std::min<size_t>(options.jobs > 0 ? options.jobs : raster::threadCount(), scenes.size()));
    for (std::jthread& worker : workers) worker = std::jthread(work);
    workers.clear();
    return results;
}

/// Whether a golden is obsolete depends on the scenes that exist, never on those that this run chose.
void addObsolete(const Suite& suite, const RunOptions& options, Run& run) {
    if (options.shard.index != 1 || options.onlyFailed || !options.overrides.frames.empty()) return;
    for (Result& result : suite.obsoleteGoldens(run.results)) {
        if (!passesFilters(result.name, options.filters)) continue;
        if (options.prune) {
            goldenOf(result, suite.root()).remove();
            result.status = Status::Pruned;
        }
        run.results.push_back(std::move(result));
    }
}

Succession successionOf(const Selection& scenes, const RunOptions& options) {
    const bool isShard = options.shard.count > 1;
    // A shard's second try must leave all of the shard's results, for the merge.
    Succession succession{.keepsAll = options.append || (isShard && options.onlyFailed)};
    // A frame that is not the scene's own says nothing about those that are.
    if (options.overrides.frames.empty()) succession.rerun = {scenes.wanted.begin(), scenes.wanted.end()};
    if (isShard && !options.append) succession.share = scenes.share;
    return succession;
}

}  // namespace

std::vector<std::string> listScenes(const RunOptions& options) {
    const Suite suite(options.paths, options.root);
    std::vector<std::string> scenes = Selection(suite, options).wanted;
    std::erase_if(scenes, [&](const std::string& scene) { return isSkipped(suite.root() / scene); });
    return scenes;
}

Run runTests(const RunOptions& options) {
    const Suite suite(options.paths, options.root);
    const Selection scenes(suite, options);
    Run run = emptyRun(suite.root());
    run.suite = hashOfNames(scenes.all);
    run.shard = options.shard;
    if (scenes.wanted.empty() && options.shard.count == 1) {
        run.earlierFailures = scenes.lastFailures;
        return run;
    }
    // With --append, as under CTest, the scenes of other runs count too.
    if (!options.append &&
        std::ranges::all_of(scenes.all, [&](auto& scene) { return isSkipped(suite.root() / scene); }))
        throw InputError({}, "every scene that was found is set to be skipped");

    const ResultsFolder folder(options.out);
    folder.prepare();
    if (options.append) folder.requireReadable();
    if (options.onMismatch == OnMismatch::Update)
        for (const auto& goldens : suite.goldenFolders()) GoldenFiles::recover(suite.root() / goldens);
    run.results = testInParallel(scenes.wanted, suite, options);
    addObsolete(suite, options, run);
    run.sort();
    run.earlierFailures = folder.add(run, successionOf(scenes, options));
    return run;
}

}  // namespace dailies::golden
