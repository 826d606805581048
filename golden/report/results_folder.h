// Where a run leaves its reports, and the pictures of what failed.
//
//     results.json  junit.xml  report.html
//     files/menus_title-1f3a9c0e5b7d2468.actual.png  .actual.trace  .expected.png  .diff.png  .nodes.json
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "dailies/golden/report/results.h"

namespace dailies::golden {

/// The folder may have come from anywhere, so no name in it becomes a path as it stands, and no link is followed.
/// Every failure throws InputError.
class ResultsFolder {
public:
    enum class File { Actual, Trace, Expected, Diff, Nodes };
    static constexpr std::array<File, 5> kFiles = {File::Actual, File::Trace, File::Expected, File::Diff, File::Nodes};
    static constexpr const char* kDefaultPath = "dailies-results";

    explicit ResultsFolder(std::filesystem::path path) : _path(std::move(path)) {}

    const std::filesystem::path& path() const { return _path; }
    std::filesystem::path pagePath() const;
    /// From the folder; safe as a URL.
    static std::string relativePathOf(std::string_view test, File file);
    std::filesystem::path pathOf(std::string_view test, File file) const { return within(relativePathOf(test, file)); }

    Run load() const;
    /// Whether the run that is there has a result of this name.
    bool lists(std::string_view test) const;
    std::optional<std::string> read(std::string_view test, File file) const;

    /// Makes the folder, and fails now if it cannot be written, or if a report would replace somebody else's file.
    void prepare() const;
    /// With no bytes, removes the file.
    void write(std::string_view test, File file, const std::optional<std::string>& bytes) const;
    /// Writes all three reports in place of those of any earlier run, whose files it removes.
    void save(const Run& run) const;
    /// The same, but keeps earlier results of other tests under the same root. Many processes may do so at once.
    void add(const Run& run) const;

private:
    std::filesystem::path within(const std::filesystem::path& relative) const;
    Run loadIfReadable() const;
    void replace(const Run& earlier, const Run& run, size_t pageBytes) const;

    std::filesystem::path _path;
};

}  // namespace dailies::golden
