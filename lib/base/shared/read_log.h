// Remembers which files a piece of work has read, so that none of them is then written over.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <map>
#include <utility>
#include <vector>

namespace dailies {

/// Records each `readFile` on its thread for as long as it lives. When logs nest, only the innermost records.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;

    /// Adds a file to this thread's log, if it has one. Call it for a file that another process read on its behalf.
    static void note(const std::filesystem::path& path);

    /// Any link to a file, and any spelling of its path, counts as that file.
    bool holds(const std::filesystem::path& path) const;
    /// Each file once, as it was first spelt.
    std::vector<std::filesystem::path> paths() const;

private:
    // Mutable, because `note` adds to the thread's log even if its owner declared it const.
    mutable std::map<std::pair<dev_t, ino_t>, std::filesystem::path> _files;
    ReadLog* _outer;
};

}  // namespace dailies
