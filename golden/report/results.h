// What a test run found.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/compare/compare.h"

namespace dailies::golden {

enum class Status : uint8_t {
    Error,    ///< The scene, its settings or its golden cannot be read, or a file cannot be written.
    Crashed,  ///< A game crashed, hung or left early.
    Changed,  ///< In pixels, in order, or in both.
    Resized,
    Missing,   ///< There is no golden yet.
    Flagged,   ///< The frame matches, but the audit found a hazard.
    Obsolete,  ///< A golden that no scene has any more. Not a failure.
    Pruned,
    Updated,
    Passed,
};

/// In lower case.
std::string_view nameOf(Status status);
inline bool isFailure(Status status) { return status < Status::Obsolete; }

/// A cause of a change, or a hazard.
struct Remark {
    std::string kind, node, text;
    int64_t pixels = 0;
};

/// One frame of one scene.
struct Result {
    /// The frame of a golden that a C++ test names, as "SOURCE/NAME".
    static constexpr int kFromCode = 0;

    std::string name;   ///< "menus/title@30". Unique in its run.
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

    void addToMessage(const std::string& line) { message += (message.empty() ? "" : "\n") + line; }
};

/// One of `count` machines' parts of a suite.
struct Shard {
    int index = 1, count = 1;

    /// Reads "2/3". Throws InputError.
    static Shard parse(std::string_view text);
};

struct Run {
    std::string root;    ///< The absolute path of the folder that names start from.
    std::string rootId;  ///< Tells that folder from one of the same path on another machine.
    std::string suite;   ///< A hash of the names of the scenes of all shards.
    Shard shard;
    std::vector<Result> results;  ///< By name.

    size_t count(Status status) const;
    /// 2 if any result is an error, 1 if any other failed, and otherwise 0.
    int exitStatus() const;
    /// "2 changed, 1 missing, 40 passed"
    std::string summary() const;
    void sort();
};

std::string toJson(const Run& run);
/// Throws InputError.
Run parseRun(std::string json, const std::string& file);

}  // namespace dailies::golden
