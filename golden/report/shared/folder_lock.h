// Keeps other threads and processes out of a folder.
#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace dailies::golden {

/// Leaves no file behind, and ends with a killed process. Does nothing if there is no such folder.
class FolderLock {
public:
    enum Access { Reading = LOCK_SH, Writing = LOCK_EX };

    FolderLock(const std::filesystem::path& folder, Access access)
        : _descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        while (_descriptor >= 0 && ::flock(_descriptor, access) != 0 && errno == EINTR) continue;
    }
    ~FolderLock() {
        if (_descriptor < 0) return;
        ::flock(_descriptor, LOCK_UN);  // Closing is not enough while a child that is starting has a copy.
        ::close(_descriptor);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int _descriptor;
};

}  // namespace dailies::golden
