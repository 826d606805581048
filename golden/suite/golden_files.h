// One golden on disk: a picture and a trace that only ever change together.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace dailies::golden {

/// Safe among threads and processes. Every failure throws InputError.
///
/// Two files cannot be renamed in one step, so `write` stages the picture, stages the trace, renames the picture and
/// renames the trace. A staged trace with no staged picture is therefore the real one, and `read` takes it as such.
class GoldenFiles {
public:
    struct Contents {
        std::optional<std::string> picture, trace;
    };

    /// "goldens/title" stands for goldens/title.png and goldens/title.trace.
    explicit GoldenFiles(const std::filesystem::path& stem);

    const std::filesystem::path& picturePath() const { return _picture; }
    const std::filesystem::path& tracePath() const { return _trace; }

    Contents read() const;
    /// Leaves alone a file that already has these bytes. Returns whether either changed.
    bool write(const std::string& picture, const std::string& trace) const;
    void remove() const;

    /// Completes or undoes whatever writes to the goldens in `folder` were cut off, and removes their leftovers.
    static void recover(const std::filesystem::path& folder);

private:
    bool isTraceOverdue() const;
    void settle() const;

    std::filesystem::path _picture, _trace, _stagedPicture, _stagedTrace;
};

}  // namespace dailies::golden
