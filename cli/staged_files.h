// Holds back outputs that would replace a file, until it is known that no scene reads that file.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

namespace dailies::cli {

/// Whatever has not been moved into place when this ends is thrown away.
class StagedFiles {
public:
    /// The files wait in a hidden folder inside `folder`.
    explicit StagedFiles(const std::filesystem::path& folder);
    ~StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;

    /// Where to write `target` for now, which is the target itself if nothing is there yet. Threads may call it at
    /// once.
    std::filesystem::path placeFor(const std::filesystem::path& target);

    bool holds(const std::filesystem::path& target) const { return _places.contains(target); }
    /// Moves a held file into place. Throws InputError.
    void commit(const std::filesystem::path& target) const;

private:
    std::filesystem::path _folder;
    std::mutex _mutex;
    std::map<std::filesystem::path, std::filesystem::path> _places;  ///< By target.
};

}  // namespace dailies::cli
