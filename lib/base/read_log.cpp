#include "dailies/base/shared/read_log.h"

namespace dailies {
namespace {

thread_local ReadLog* currentReadLog = nullptr;

}  // namespace

ReadLog::ReadLog() : _outer(std::exchange(currentReadLog, this)) {}

ReadLog::~ReadLog() { currentReadLog = _outer; }

void ReadLog::note(const std::filesystem::path& path) {
    if (struct stat file{}; currentReadLog != nullptr && ::stat(path.c_str(), &file) == 0)
        currentReadLog->_files.try_emplace({file.st_dev, file.st_ino}, path);
}

bool ReadLog::holds(const std::filesystem::path& path) const {
    struct stat file {};
    return ::stat(path.c_str(), &file) == 0 && _files.contains({file.st_dev, file.st_ino});
}

std::vector<std::filesystem::path> ReadLog::paths() const {
    std::vector<std::filesystem::path> all;
    all.reserve(_files.size());
    for (const auto& [identity, path] : _files) all.push_back(path);
    return all;
}

}  // namespace dailies
