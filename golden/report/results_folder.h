// Where a run leaves its reports, and the pictures of what failed.
//
//     results.json  junit.xml  report.html  summary.md, and results.index once they are large
//     files/menus_title-1f3a9c0e5b7d2468.actual.png  .actual.trace  .expected.png  .diff.png  .nodes.json
//     and .filmstrip.png
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "dailies/golden/report/results.h"

namespace dailies::golden {

/// What becomes of the results in a folder when another run is added. A result always gives way to one of its name.
struct Succession {
    /// The scenes that were tested in full, none of whose earlier results stay.
    std::set<std::string> rerun;
    /// Otherwise only failures stay, and only those whose scene still exists.
    bool keepsAll = true;
    /// A shard's scenes. Its folder holds no others, which a merge would find twice.
    std::optional<std::set<std::string>> share;
};

/// The folder may have come from anywhere, so no name in it becomes a path as it stands, and no link is followed.
/// Every failure throws InputError.
class ResultsFolder {
public:
    enum class File { Actual, Trace, Expected, Diff, Nodes, Filmstrip };
    static constexpr std::array<File, 6> kFiles = {File::Actual, File::Trace, File::Expected,
                                                   File::Diff,   File::Nodes, File::Filmstrip};
    static constexpr const char* kDefaultPath = "dailies-results";

    explicit ResultsFolder(std::filesystem::path path) : _path(std::move(path)) {}

    const std::filesystem::path& path() const { return _path; }
    /// The path of a file in the folder. Throws if a link is on the way.
    std::filesystem::path within(const std::filesystem::path& relative) const;
    std::filesystem::path pagePath() const;
    /// From the folder; safe as a URL.
    static std::string relativePathOf(std::string_view test, File file);
    std::filesystem::path pathOf(std::string_view test, File file) const { return within(relativePathOf(test, file)); }

    Run load() const;
    /// Whether the run that is there has a result of this C++ test.
    bool lists(std::string_view test) const;
    std::optional<std::string> read(std::string_view test, File file) const;

    /// Makes the folder, and fails now if it cannot be written, or if a report would replace somebody else's file.
    void prepare() const;
    /// With no bytes, removes the file.
    void write(std::string_view test, File file, const std::optional<std::string>& bytes) const;
    /// Writes all the reports in place of those of any earlier run, whose files it removes.
    void save(const Run& run) const;
    /// The same, but keeps earlier results, and returns how many of those are failures. Many processes may do so at
    /// once, and each pays only for the results that it adds and replaces.
    size_t add(const Run& run, const Succession& succession = {}) const;
    /// Throws if there are results that cannot be read, and which `add` therefore could not keep.
    void requireReadable() const;

private:
    Run loadUnlocked() const;
    Run loadIfReadable() const;
    /// No results at all are an empty run, but damaged ones are an error.
    Run loadToKeep() const;
    void removeFilesOf(const Result& result) const;
    std::optional<size_t> addInPlace(const Run& run, const Succession& succession) const;
    size_t addAnew(const Run& run, const Succession& succession) const;

    std::filesystem::path _path;
};

}  // namespace dailies::golden
