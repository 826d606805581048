// Reading, writing and finding files. Throughout dailies, a file's bytes are held in a std::string.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "dailies/base/limits.h"

namespace dailies {

/// Throws MissingFile if there is no such file, and InputError if it cannot be read or is larger than `limit`.
std::string readFile(const std::filesystem::path& path, size_t limit = limits::kFileBytes);
/// Reads a file as `readFile` does, and converts it to UTF-8 with `decodeText`.
std::string readTextFile(const std::filesystem::path& path, size_t limit = limits::kFileBytes);
/// As `readFile`, but a missing file is no error.
std::optional<std::string> readFileIfPresent(const std::filesystem::path& path);

/// Writes a file under a temporary name and then renames it, so that a reader sees either the whole old file or the
/// whole new one. Creates any folders that are missing. Every failure throws InputError.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    /// Leaves nothing behind unless committed.
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    /// Waits until what was written would survive a power cut.
    void sync();
    void commit();

    /// Whether this is a temporary name, such as a killed process may leave.
    static bool isTemporary(const std::filesystem::path& path);

private:
    [[noreturn]] void fail() const;

    std::filesystem::path _path, _temporary;
    int _descriptor = -1;
};

/// Replaces the file in one step, through an AtomicFile.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// The file name of an absolute path, whose folders differ from machine to machine. A relative path stays as it is.
inline std::string portableName(const std::string& path) {
    return path.starts_with('/') ? path.substr(path.rfind('/') + 1) : path;
}

/// Finds the file or folder `name` from `folder`, as Windows and macOS would. Backslashes count as slashes, and if
/// there is no exact match, letter case and the composition of accents are ignored. `name` may be absolute. Throws
/// InputError if that leaves more than one match.
std::optional<std::filesystem::path> findInFolder(const std::filesystem::path& folder, std::string_view name);

/// Finds `name` as `findInFolder` does, starting from the folder that holds `file`.
inline std::optional<std::filesystem::path> findBeside(const std::filesystem::path& file, std::string_view name) {
    return findInFolder(file.parent_path(), name);
}

}  // namespace dailies
