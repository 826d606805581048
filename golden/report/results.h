// What a test run found.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/compare/compare.h"
#include "dailies/golden/lines/source_line.h"

namespace dailies::golden {

enum class Status : uint8_t {
    Error,    ///< The scene, its settings or its golden cannot be read, or a file cannot be written.
    Crashed,  ///< A game crashed, hung or left early.
    Stopped,  ///< An entry of the script could not be carried out.
    Changed,  ///< In pixels, in order, or in the frames on the way.
    Resized,
    Missing,   ///< There is no golden yet.
    Flagged,   ///< The frame matches, but the audit found a hazard.
    Obsolete,  ///< A golden that no scene has any more. Not a failure.
    Pruned,
    Updated,
    Passed,
};

inline constexpr size_t kStatusCount = static_cast<size_t>(Status::Passed) + 1;

/// In lower case.
std::string_view nameOf(Status status);
inline bool isFailure(Status status) { return status < Status::Obsolete; }

/// A cause of a change, or a hazard.
struct Remark {
    std::string kind, node, text;
    int64_t pixels = 0;
    raster::PixelRect bounds;       ///< Encloses those pixels, if it is known where they are.
    std::vector<SourceLine> lines;  ///< The text names these too.

    // These are not stored.
    Lead lead;
    std::vector<std::string> alike;  ///< The other nodes that it speaks for.
};

/// One frame of one scene.
struct Result {
    /// The frame of a golden that a C++ test names, as "SOURCE/NAME".
    static constexpr int kFromCode = 0;
    /// Begins the message of a test that an earlier failure kept the run from reaching.
    static constexpr std::string_view kNotReached = "not reached: ";

    std::string name;   ///< "menus/title@30", or "play.game@menu" for a check. Unique in its run.
    std::string scene;  ///< Its file, or the source of a C++ test; from the run's root.
    int frame = 1;
    Status status = Status::Passed;
    std::string message;
    double milliseconds = 0;

    Difference difference;
    std::vector<Remark> findings, hazards;
    std::vector<std::string> orderDiff;  ///< Each line starts with a space, '-', '+' or '@'.
    /// Identifies the actual picture and trace in the results folder. Empty if they were not saved.
    std::string digest;
    /// Why the frame may not become the golden. Empty if it may.
    std::string objection;
    /// What a game printed since the result before, or the end of that if it is long.
    std::string log;

    int firstDifferingFrame = 0;  ///< Of those on the way to this one; 0 if none differs.
    std::vector<int> filmstrip;   ///< The frames that the filmstrip in the results folder shows.

    /// Whether the results folder has the frame itself, and not merely the screen on which a script stopped.
    bool leftAFrame() const { return !digest.empty() && status != Status::Stopped; }
    void addToMessage(const std::string& line) { message += (message.empty() ? "" : "\n") + line; }
};

/// The order of tests' names, in which numbers go by their value.
bool comesBefore(std::string_view name, std::string_view other);

/// By scene and then by frame, so that a cause is read before what follows from it.
std::vector<const Result*> inOrderOfPlay(const std::vector<Result>& results);

/// One of `count` machines' parts of a suite.
struct Shard {
    int index = 1, count = 1;

    /// Reads "2/3". Throws InputError.
    static Shard parse(std::string_view text);
};

/// The totals of any number of results.
struct Tally {
    std::array<uint64_t, kStatusCount> counts{};
    double milliseconds = 0;

    void add(const Result& result);
    void remove(const Result& result);

    size_t count(Status status) const { return counts[static_cast<size_t>(status)]; }
    size_t total() const;
    size_t failures() const;
    /// "2 changed, 1 missing, 40 passed"
    std::string summary() const;
};

struct Run {
    std::string root;    ///< The absolute path of the folder that names start from.
    std::string rootId;  ///< Tells that folder from one of the same path on another machine.
    std::string suite;   ///< A hash of the names of the scenes of all shards.
    Shard shard;
    std::vector<Result> results;  ///< By name.
    /// The absolute paths of scenes that failed earlier and are not among the results, being under another root or
    /// in another shard.
    std::vector<std::string> failedElsewhere;
    /// How many failures of earlier runs the results folder holds as well. This is not stored.
    size_t earlierFailures = 0;

    Tally tally() const;
    /// 2 if any result is an error, 1 if any other failed, and otherwise 0.
    int exitStatus() const;
    void sort();
};

std::string toJson(const Run& run);
/// Throws InputError.
Run parseRun(std::string json, const std::string& file);

}  // namespace dailies::golden
